import type { DebugFile } from '../../../schema';
import { todos } from '../../../../playground/content/samples/todos/sample';

export default {
  title: 'Signed in, and still refused',
  symptom:
    'I sign in, I press Allow, and then the app says 401. I have tried five times. My password is right, so the to-do server must be broken.',
  background: 'A host connects to a remote to-do server, which needs a token.',
  run: { server: 'todos', sample: 'todos', transport: 'http', prompt: todos.script.prompt },
  first: 'oauth:token',
  culprit: 'authorization-server',
  explanation:
    'The client asked for a token for `https://todos.example/mcp`. The answer is a 200, but the token’s audience, `aud`, is another address. The authorization server ignored `resource`. MCP does not forbid that, but such a token is useless here: the to-do server MUST accept only tokens that were issued for it.',
  spec: 'basic/authorization/index#token-handling',
  notFirst: {
    'oauth:challenge':
      'Every sign-in begins with a 401. The request had no token yet, and the header says where to get one.',
    'oauth:exchange':
      'The form has the code, the verifier and the right `resource`. The client asked for the right thing.',
    'oauth:bad-token':
      'The problem becomes visible here, but the server is right to refuse. Read its reason, and then look at what it was given.',
    'oauth:retry':
      'The client sends the token exactly as it received it, in the right header. A client is not expected to look inside a token.',
    'oauth:resource-metadata':
      '`resource` is the address that the client connected to, and the authorization server that it names does answer.',
    'oauth:authorize': 'The `scope` and the `resource` are the ones that the server named.',
    'oauth:token 2': 'This token is no good, but it is not the first token in the run.',
    'oauth:bad-token 2':
      'The client gives up after this refusal, but the same refusal came once before. Look earlier.',
  },
  notAtFault: {
    server:
      'The to-do server has to check every token. If it accepted this one, it would have a security hole.',
    client:
      'The client put the right `resource` in both of its requests, and sent the token unchanged.',
    configuration:
      'This choice means the settings of the to-do server, and those are right: its metadata names the address that the client connected to. If you suspect a setting of another party, name that party.',
  },
  fix: {
    summary:
      'Remove the fixed audience, so that each token is issued for the `resource` that was requested.',
    file: 'authorization-server.json',
    edits: [['\n  "audience": "https://api.accounts.example"\n', '']],
  },
  takeaway:
    'After a 401 with a token, decode the token. Never fix it by turning off the audience check.',
} satisfies DebugFile;
