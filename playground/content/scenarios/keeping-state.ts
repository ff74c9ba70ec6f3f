import type { Move, Scenario } from '../../trace/scenario';
import { backup } from '../samples/backup/sample';
import { cloakroom } from '../samples/cloakroom/sample';
import { pickATeapot } from '../samples/shop/sample';
import { ask, passMinutes } from './moves';

function callAs(user: string, tool: string): Move {
  const value = `Bearer made-up-token-of-${user}`;
  return {
    before: { at: 'request:tools/call', about: tool },
    make: { type: 'edit', headers: [{ path: ['authorization'], value }] },
  };
}

export const KEEPING_STATE: readonly Scenario[] = [
  {
    id: 'expired-handle',
    title: 'A handle that has expired',
    summary:
      'A cart lasts 30 minutes, and an hour goes by. The model reads the error and starts a new cart.',
    servers: [{ name: 'shop', sample: 'shop' }],
    transport: 'stdio',
    prompt: pickATeapot.prompt,
    moves: [{ before: { at: 'tool-call', about: 'add_item' }, ...passMinutes(60) }],
    notes: [
      {
        at: 'result:tools/list',
        say: 'The description of `create_cart` gives the lifetime, `30 minutes`, where the model can read it.',
      },
      { at: 'change', say: 'You went to lunch. The handle is still in the model’s context.' },
      {
        at: 'tool-error',
        say: 'The error names the tool to call, and that is all the model needs.',
      },
    ],
  },
  {
    id: 'borrowed-handle',
    title: 'Somebody else’s handle',
    summary:
      'Ada leaves a coat, and her ticket comes back under Bob’s token. The right handle is not enough.',
    servers: [{ name: 'cloakroom', sample: 'cloakroom', transport: 'http' }],
    transport: 'http',
    prompt: cloakroom.script.prompt,
    moves: [callAs('ada', 'leave_coat'), callAs('bob', 'fetch_coat')],
    notes: [
      {
        at: 'tamper',
        say: 'To act as two people with one client, the scenario puts a token on each call.',
      },
      {
        at: 'request:tools/call',
        about: 'leave_coat',
        say: 'The token is Ada’s, so the coat is recorded as hers.',
      },
      {
        at: 'request:tools/call',
        about: 'fetch_coat',
        say: 'The ticket is right, but the token is Bob’s.',
      },
      {
        at: 'result:tools/call',
        about: 'fetch_coat',
        say: 'A made-up ticket gets the same words, so Bob does not even learn that this ticket is real.',
      },
    ],
  },
  {
    id: 'cancelled-job',
    title: 'Cancelling a long call',
    summary:
      'You stop a backup after the first of three folders. The form of the cancellation depends on the transport.',
    servers: [{ name: 'backup', sample: 'backup' }],
    transport: 'stdio',
    client: { wantsProgress: true },
    prompt: backup.script.prompt,
    moves: [
      { before: { at: 'notification:notifications/progress' }, make: { type: 'cancel-request' } },
      { make: { type: 'move-clock', by: 60 * 1000 } },
    ],
    notes: [
      {
        at: 'change',
        about: 'backup',
        say: 'The scenario does this for you, just as the first folder is done.',
      },
      {
        at: 'notification:notifications/progress',
        say: 'This was already on its way when you cancelled. Two messages can pass each other, and both sides must handle that.',
      },
      {
        at: 'log',
        say: 'The handler saw its signal, and left two folders uncopied. No response follows.',
      },
    ],
  },
  {
    id: 'changing-list',
    title: 'A list that goes stale',
    summary:
      'A cafe’s tools come in pages and stay fresh for five minutes. Then the client subscribes, and the menu changes.',
    servers: [{ name: 'cafe', sample: 'cafe' }],
    transport: 'http',
    moves: [
      ask('cafe', 'tools/list'),
      passMinutes(8),
      ask('cafe', 'tools/list'),
      ask('cafe', 'subscriptions/listen', { notifications: { toolsListChanged: true } }),
      passMinutes(2),
    ],
    notes: [
      {
        at: 'result:tools/list',
        say: 'Each page has its own `ttlMs`. Only the last has no `nextCursor`.',
      },
      {
        at: 'request:subscriptions/listen',
        say: 'The client asks about one kind of change, and the server must not report other kinds.',
      },
      {
        at: 'notification:notifications/tools/list_changed',
        say: 'The host’s copy had three minutes left. It is stale now.',
      },
    ],
  },
  {
    id: 'asking-for-roots',
    title: 'Asking for roots (deprecated)',
    summary:
      'A server asks which folders you work in. The answer is a list, and puts no limit on the server.',
    servers: [{ name: 'scribe', sample: 'scribe' }],
    transport: 'stdio',
    client: { capabilities: { roots: {} } },
    moves: [ask('scribe', 'tools/call', { name: 'list_folders', arguments: {} })],
    notes: [
      { at: 'input-required', say: '`roots/list` travels where `elicitation/create` would.' },
      {
        at: 'retry',
        say: 'Roots are only some URIs in a message. An argument could have carried them in one round.',
      },
    ],
  },
];
