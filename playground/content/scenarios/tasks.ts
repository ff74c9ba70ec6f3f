import type { Decision } from '../../trace/decision';
import type { Scenario } from '../../trace/scenario';
import { studio } from '../samples/studio/sample';

/** The model has a film rendered, over HTTP unless `transport` is left to the learner. */
export function rendering(
  name: string,
  transport?: 'http',
): Pick<Scenario, 'servers' | 'transport' | 'prompt'> {
  const server = { name, sample: name, extensions: studio.extensions };
  return {
    servers: [{ ...server, ...(transport && { transport }) }],
    transport: 'http',
    prompt: studio.script.prompt,
  };
}

export const betweenPolls = (make: Decision): Scenario['moves'] => [
  { before: { at: 'tasks:wait-again' }, make },
];

export const TASKS: readonly Scenario[] = [
  {
    id: 'task',
    title: 'A call that becomes a task',
    summary: 'A film takes too long for one request. The host polls, and passes on a question.',
    ...rendering('studio'),
    transport: 'stdio',
    notes: [
      { at: 'result:server/discover', say: 'Under `extensions`, this one says that it has tasks.' },
      {
        at: 'request:tools/call',
        say: 'Under `extensions` it declares tasks too, but it asks for none.',
      },
      { at: 'tasks:wait', say: 'You could cancel the task now.' },
    ],
  },
  {
    id: 'cancelled-task',
    title: 'Cancelling a task',
    summary: 'You stop a film between two polls. That takes a request of its own.',
    ...rendering('studio'),
    moves: betweenPolls({
      type: 'extension',
      extension: 'tasks',
      server: 'studio',
      what: 'cancel',
    }),
    notes: [{ at: 'tasks:cancel', say: 'The scenario does this for you.' }],
  },
  {
    id: 'task-cut-stream',
    title: 'A task outlives a cut stream',
    summary: 'The answer to a poll is lost. The work goes on, and so does the polling.',
    ...rendering('studio', 'http'),
    moves: [{ before: { at: 'tasks:working' }, make: { type: 'cut' } }],
    notes: [{ at: 'tool-result', say: 'It never hears of the cut.' }],
  },
  {
    id: 'task-restarted-client',
    title: 'A task outlives its client',
    summary: 'The client restarts between two polls. Then try it over stdio.',
    ...rendering('studio'),
    moves: betweenPolls({ type: 'restart-client', server: 'studio' }),
    notes: [{ at: 'change', say: 'The host still has the task’s id, and will poll with it.' }],
  },
  {
    id: 'task-other-replica',
    title: 'A task that one replica has',
    summary: 'The task is in one process’s memory, and a poll reaches another.',
    ...rendering('studio', 'http'),
    moves: betweenPolls({ type: 'reroute', server: 'studio' }),
    notes: [{ at: 'error:-32602', say: 'The next scenario has such a store.' }],
  },
  {
    id: 'task-shared-store',
    title: 'A task that any replica can find',
    summary: 'The same change of replica, with the task in a store that both can reach.',
    ...rendering('farm', 'http'),
    moves: betweenPolls({ type: 'reroute', server: 'farm' }),
    notes: [{ at: 'change', say: 'The first one keeps working, and writes to the store.' }],
  },
];
