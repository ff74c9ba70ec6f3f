import { CLIENT_SITE, originOf } from '../../engine/web/addresses';
import { makeToken } from '../../engine/web/make-token';
import type { Scenario } from '../../trace/scenario';
import { todos } from '../samples/todos/sample';

const answerFromElsewhere = new URLSearchParams({
  code: 'made-up-code-from-elsewhere',
  state: 'made-up-state-1',
  iss: 'https://id.elsewhere.example',
});

const WRONG_AUDIENCE = 'wrong-audience';
const token = makeToken(WRONG_AUDIENCE, {
  aud: `${originOf('calendar')}/mcp`,
  scope: 'todos:read',
});

export const SIGNING_IN: readonly Scenario[] = [
  {
    id: 'sign-in',
    title: 'Signing in',
    summary:
      'The server wants a token. Follow OAuth from the 401 to the retry, and again when a tool needs more than you approved.',
    servers: [{ name: 'todos', sample: 'todos', transport: 'http' }],
    transport: 'http',
    prompt: todos.script.prompt,
    notes: [
      {
        at: 'request:tools/list',
        say: 'The token goes in `Authorization` with every request, since no session remembers it.',
      },
      {
        at: 'request:tools/call',
        about: 'list_todos',
        say: '`todos:read` is enough for this tool.',
      },
      {
        at: 'request:tools/call',
        about: 'add_todo',
        say: 'You allowed the call, but that was between you and the host. The token’s `scope` still only reads.',
      },
      { at: 'tool-result', about: 'add_todo', say: 'The model saw neither the 403 nor any token.' },
    ],
  },
  {
    id: 'wrong-issuer',
    title: 'A code from the wrong issuer',
    summary:
      'The redirect is altered on the wire: the browser comes back with the right `state`, and another authorization server’s code.',
    servers: [{ name: 'todos', sample: 'todos', transport: 'http' }],
    transport: 'http',
    moves: [
      {
        before: { at: 'oauth:code' },
        make: {
          type: 'edit',
          headers: [
            { path: ['location'], value: `${CLIENT_SITE}/oauth/callback/?${answerFromElsewhere}` },
          ],
        },
      },
    ],
    notes: [
      { at: 'oauth:issuer-metadata', say: 'Remember this `issuer`, as the client does.' },
      { at: 'oauth:callback', say: 'Here `state` is right, and `iss` is not.' },
      { at: 'failure', say: 'The client did not send the code to any token endpoint.' },
    ],
  },
  {
    id: WRONG_AUDIENCE,
    title: 'A token for another server',
    summary:
      'A request is given a token that has a valid signature and the right scope, and has not expired. But it was issued for a different server.',
    servers: [{ name: 'todos', sample: 'todos', transport: 'http' }],
    transport: 'http',
    moves: [
      {
        before: { at: 'request:server/discover' },
        make: { type: 'edit', headers: [{ path: ['authorization'], value: `Bearer ${token}` }] },
      },
    ],
    notes: [
      {
        at: 'request:server/discover',
        say: 'The added token is from the issuer that this server trusts. Its audience is `calendar.example`.',
      },
      { at: 'oauth:bad-token', say: 'Only the audience was wrong, and that is enough.' },
      { at: 'oauth:retry', say: 'This token’s audience is `todos.example`.' },
    ],
  },
];
