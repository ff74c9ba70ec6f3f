import type { DebugFile } from '../../../schema';
import { todos } from '../../../../playground/content/samples/todos/sample';

export default {
  title: 'The sign-in page that never opens',
  symptom:
    'We went live today, and nobody can sign in. No page opens, and the app complains about PKCE. It all worked on staging. Does our login provider not support PKCE?',
  background: 'A host connects to a remote to-do server, which needs a token.',
  run: { server: 'todos', sample: 'todos', transport: 'http', prompt: todos.script.prompt },
  first: 'oauth:challenge',
  culprit: 'configuration',
  explanation:
    'A 401 is normal here, but its `resource_metadata` points to the staging host, which the user cannot reach. The server builds that address from `ORIGIN`, which was copied from staging. The client then guessed where to sign in, and guessed wrong.',
  spec: 'basic/authorization/authorization-server-discovery#protected-resource-metadata-discovery-requirements',
  notFirst: {
    'request:server/discover':
      'The first request has no token, because the client cannot know yet that it needs one.',
    'oauth:find-resource':
      'This request gets no answer, but the client did not invent its address. Where did the address come from?',
    'oauth:refused 2':
      'The client gives up after this refusal. But look at the address that it asked: is that really the login provider?',
    'oauth:find-issuer':
      'The client asks in the wrong place, but it is only guessing, because an earlier step failed.',
    'oauth:refused':
      'The diagram puts this in the authorization server’s lane, because the client took it for one. Check which host was asked, and why.',
    'oauth:find-issuer 2':
      'This is the client’s second guess. It has to guess because an earlier step failed.',
  },
  notAtFault: {
    server: 'The same code works on staging. What differs between the two places?',
    client:
      'The client first went where it was told to go, and guessed only when that failed. It is right not to sign in when it cannot confirm PKCE.',
    'authorization-server':
      'The real authorization server never got a request. Check the host in each address.',
  },
  fix: {
    summary: 'Set `ORIGIN` to the address that users connect to.',
    file: 'env.json',
    edits: [['staging.todos.example', 'todos.example']],
  },
  takeaway:
    'The last error of a sign-in often names the wrong party. Follow the addresses from the first 401.',
} satisfies DebugFile;
