// Lesson 7 has these beside the scenarios of the extension itself.
import type { Scenario } from '../../trace/scenario';
import { backup } from '../samples/backup/sample';
import { betweenPolls, rendering, TASKS } from './tasks';

const MINUTE = 60_000;

const backingUp: Pick<Scenario, 'servers' | 'transport' | 'prompt'> = {
  servers: [{ name: 'backup', sample: 'backup', transport: 'http' }],
  transport: 'http',
  prompt: backup.script.prompt,
};

export const LONG_JOBS: readonly Scenario[] = [
  {
    id: 'call-timeout',
    title: 'A call that takes too long',
    summary: 'A backup needs 75 seconds. The host hears nothing for 60, and stops waiting.',
    ...backingUp,
    notes: [{ at: 'request:tools/call', say: 'Its `_meta` has no `progressToken`.' }],
  },
  {
    id: 'call-other-replica',
    title: 'A call stays with its replica',
    summary: 'New requests go to another replica while a plain call is open.',
    ...backingUp,
    client: { wantsProgress: true },
    moves: [
      {
        before: { at: 'notification:notifications/progress' },
        make: { type: 'reroute', server: 'backup' },
      },
    ],
    notes: [{ at: 'change', say: 'The open stream still leads to the first replica.' }],
  },
  ...TASKS,
  {
    id: 'task-undeclared',
    title: 'A client without tasks',
    summary: 'The same film, for a client that does not declare the extension.',
    ...rendering('studio'),
    servers: [{ name: 'studio', sample: 'studio' }],
    notes: [{ at: 'request:tools/call', say: 'Its `clientCapabilities` have no `extensions`.' }],
  },
  {
    id: 'task-later',
    title: 'A task waits for its client',
    summary: 'Ten minutes pass between two polls.',
    ...rendering('studio'),
    moves: betweenPolls({ type: 'move-clock', by: 10 * MINUTE }),
    notes: [{ at: 'change', say: 'No request is open, so no request can time out.' }],
  },
  {
    id: 'task-expired',
    title: 'A task expires',
    summary: 'The server keeps a task for 30 minutes, and 31 pass between two polls.',
    ...rendering('studio'),
    moves: betweenPolls({ type: 'move-clock', by: 31 * MINUTE }),
    notes: [{ at: 'tasks:created', say: '`ttlMs` counts from `createdAt`.' }],
  },
];
