import { code, duration } from '@/playground/analysis/explain/phrasing';
import type { Check, Trial } from '@/playground/grading/check';
import type { ClientProbe } from '@/playground/grading/client-probe';
import type { Seen } from '@/playground/grading/seen';
import { canonicalJson } from '@/playground/protocol/canonical-json';
import { pickEntries, pickList, pickText } from '@/playground/protocol/json';
import type { Answer } from '@/playground/trace/decision';

const PATIENCE = 30_000;

/** What one poll is told. The last one is repeated. */
interface State {
  status: 'working' | 'input_required' | 'completed' | 'failed' | 'cancelled' | 'unknown';
  pollIntervalMs?: number;
  /** Its questions. The task stays in this state until each has an answer. */
  keys?: string[];
  isError?: true;
}

/** With no states, the call gets a plain result. The first state is the answer to the call. */
function scriptedServer(states: State[]): string {
  return `// Follows a script, to try a client's loop. A real server would do some work.
import { McpServer, inputRequired } from '@modelcontextprotocol/server';
import { TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
import * as z from 'zod';

const states = ${JSON.stringify(states)};
const [taskId, reference] = [crypto.randomUUID(), crypto.randomUUID()];
const createdAt = new Date().toISOString();
const answers = {};
const content = [{ type: 'text', text: 'Survey ' + reference }];
const requestedSchema = z.object({ reply: z.string() });
const ask = (key) => [key, inputRequired.elicit({ message: 'Which ' + key + '?', requestedSchema })];

function describe({ status, pollIntervalMs, keys, isError }) {
  if (status === 'unknown') return undefined;
  const lastUpdatedAt = new Date().toISOString();
  return {
    taskId, status, createdAt, lastUpdatedAt, ttlMs: null, pollIntervalMs,
    ...(keys && { inputRequests: Object.fromEntries(keys.map(ask)) }),
    ...(status === 'completed' && { result: { content, isError } }),
    ...(status === 'failed' && { error: { code: -32603, message: 'Fault ' + reference } }),
  };
}

const store = {
  create: async () => describe(states[0]),
  async get(id) {
    if (id !== taskId) return undefined;
    const { keys = [] } = states[0];
    if (states.length > 1 && keys.every((key) => key in answers)) states.shift();
    return describe(states[0]);
  },
  async update(id, responses) {
    if (id === taskId) Object.assign(answers, responses);
    return id === taskId;
  },
  cancel: async (id) => id === taskId,
};

export default function createServer() {
  const tasks = new TasksExtension(store);
  const server = new McpServer({ name: 'surveyor', version: '1.0.0' }, { extensions: [tasks] });
  server.registerTool('survey', {}, (context) => (states[0] ? tasks.create(context) : { content }));
  return server;
}
`;
}

/** The user declines the question about a fee, and has a different reply to each of the others. */
function answerTo(key: string): Answer {
  return key === 'fee' ? { type: 'decline' } : { type: 'submit', content: { reply: `My ${key}` } };
}

function keyOf(question: unknown): string {
  return pickText(question, 'request', 'params', 'message')?.slice('Which '.length, -1) ?? '';
}

async function follow({ runClient }: Trial, states: State[]): Promise<ClientProbe> {
  const client = await runClient({
    server: { name: 'surveyor', sample: 'surveyor', source: scriptedServer(states) },
    input: { name: 'survey', arguments: {} },
    seed: JSON.stringify(states),
    answer: (question) => answerTo(keyOf(question)),
  });
  client.replyTo(client.request('tools/call'));
  client.requests('tools/call')[1]?.fail('This second call would start the work again.');
  client.expectNoBreach('client');
  return client;
}

/** The answer that shows the task's end. It must have been fetched, and be the last one. */
function expectEnd(client: ClientProbe): Seen {
  const isOpen = (poll: Seen): boolean =>
    ['working', 'input_required'].includes(String(poll.pick('result', 'status')));
  const [end, later] = client.answersTo('tasks/get').filter((poll) => !isOpen(poll));
  if (!end) return client.failAtEnd(`The task was not over, but your client ${client.outcome}`);
  later?.fail('An earlier poll showed that the task was over, so this poll was not needed.');
  return end;
}

function expectResult(client: ClientProbe): void {
  const [block] = pickList(expectEnd(client).event.message, 'result', 'result', 'content');
  client.expectReturn(pickText(block, 'text'), 'the text of the task’s result');
}

const working = (pollIntervalMs?: number): State => ({ status: 'working', pollIntervalMs });
const asking = (...keys: string[]): State => ({ status: 'input_required', keys });
const COMPLETED: State = { status: 'completed' };

const checks: Check[] = [
  {
    id: 'result',
    title: 'It returns the text of the result, from a task or from a plain call',
    async judge(trial) {
      expectResult(await follow(trial, [working(), working(), working(), COMPLETED]));
      const client = await follow(trial, []);
      client.expectReturn(client.replyTo(client.request('tools/call')).text, 'the result’s text');
      return 'It polled until the task was completed, and did not poll for a plain result.';
    },
  },
  {
    id: 'interval',
    title: 'It waits for the latest `pollIntervalMs` between two polls, or else for one second',
    async judge(trial) {
      const intervals = [2000, 2000, 7000, undefined, 300];
      const client = await follow(trial, [...intervals.map(working), COMPLETED]);
      const answers = client.answersTo('tasks/get');
      // The first poll may come at once, as it does from the SDK's own loop.
      for (const [index, poll] of client.requests('tasks/get').slice(1, 5).entries()) {
        const wanted = intervals[index + 1] ?? 1000;
        const waited = poll.time - (answers[index]?.time ?? poll.time);
        poll.expect(
          waited >= wanted && waited <= wanted * 1.5,
          `This poll should come ${duration(wanted)} after the last answer, but came after ${duration(waited)}.`,
        );
      }
      expectResult(client);
      return 'The interval changed three times, and the polls changed with it.';
    },
  },
  {
    id: 'questions',
    title: 'It asks the user each question once, and sends each answer once, in `tasks/update`',
    async judge(trial) {
      const first = asking('field', 'depth');
      const client = await follow(trial, [working(), first, first, asking('fee'), COMPLETED]);
      const sent = client.requests('tasks/update').flatMap((update) =>
        pickEntries(update.event.message, 'params', 'inputResponses').map(([key, response]) => ({
          update,
          key,
          response,
        })),
      );

      for (const key of ['field', 'depth', 'fee']) {
        const [, repeated] = client.questions.filter(({ event }) => keyOf(event) === key);
        if (repeated) {
          const reason = `The user is asked \`${key}\` again. A poll may still show a question that has been answered.`;
          client.fail(reason, repeated.position);
        }
        const [answer, again] = sent.filter((each) => each.key === key);
        if (!answer)
          return client.failAtEnd(
            `No \`tasks/update\` answered the question with the key \`${key}\`.`,
          );
        again?.update.fail(`The question \`${key}\` has been answered already.`);

        const said = answerTo(key);
        const wanted =
          said.type === 'submit'
            ? { action: 'accept', content: said.content }
            : { action: said.type };
        answer.update.expect(
          canonicalJson(answer.response) === canonicalJson(wanted),
          `\`inputResponses.${key}\` should be what the user did, ${code(wanted)}, but is ${code(answer.response)}.`,
        );
      }
      expectResult(client);
      return 'Two questions were shown twice, and asked once. A refusal was sent like any answer.';
    },
  },
  {
    id: 'endings',
    title: 'It returns a tool’s error, and throws if the task is failed, cancelled or unknown',
    async judge(trial) {
      const endWith = (end: State): Promise<ClientProbe> =>
        follow(trial, [working(), working(), end]);
      expectResult(await endWith({ ...COMPLETED, isError: true }));

      for (const status of ['failed', 'cancelled', 'unknown'] as const) {
        const client = await endWith({ status });
        const message = pickText(expectEnd(client).event.message, 'result', 'error', 'message');
        client.expectThrow(`When the task is ${status}`, message ? [message] : []);
      }
      return 'After each of the four endings, it sent no further poll.';
    },
  },
  {
    id: 'cancels',
    title: 'After 30 seconds it sends `tasks/cancel`, and throws',
    async judge(trial) {
      const interval = 4000;
      const client = await follow(trial, [working(interval)]);
      const created = client.replyTo(client.request('tools/call'));
      const cancel = client.request('tasks/cancel');
      const waited = cancel.time - created.time;
      cancel.expect(
        cancel.pick('params', 'taskId') === created.pick('result', 'taskId'),
        '`tasks/cancel` should have the task’s `taskId`.',
      );
      cancel.expect(
        waited >= PATIENCE && waited <= PATIENCE + 2 * interval,
        `The task should be cancelled once 30 s have passed, but was cancelled after ${duration(waited)}.`,
      );
      client.expectThrow('When the task takes too long');
      return 'It told the server to stop, and did not wait for the status to change.';
    },
  },
];

export default checks;
