import { describe, expect, it } from 'vitest';
import { actionState } from '../../../../analysis/explain/action-state';
import { whatFailed } from '../../../../analysis/explain/what-failed';
import { historyOf } from '../../../../analysis/history/history';
import { readRow } from '../../../../analysis/history/read-row';
import { checkTrace } from '../../../../analysis/rules/check';
import { follow } from '../../../../testing/inline-server';
import {
  eventsOf,
  lastReply,
  messages,
  play,
  playThrough,
  requests,
  scenario,
  start,
  topics,
  TRANSPORTS,
} from '../../../../testing/runs';
import { finish, holdTopic } from '../../../../testing/stepping';
import { ask, call, submit, tour, wait } from '../../../../testing/tours';
import { LIMITS } from '../../../../trace/limits';
import { talkTo } from '../../../model/real/testing/talk';
import { advance } from '../../../run/advance';
import { answering } from '../../../run/courses';

const cancel = (server = 'studio', task?) =>
  ({ type: 'extension', extension: 'tasks', server, what: 'cancel', task }) as const;
const render = (title = 'Tides') => call('studio', 'render_film', { title });
const waits = (run) => eventsOf(run, 'extension').flatMap(({ ms }) => ms ?? []);
const told = (run) => eventsOf(run, 'tool-result').at(-1);

function outcomes({ trace }) {
  return trace.events.flatMap((event, position) => {
    if (event.type !== 'action') return [];
    const state = actionState(trace, { event, position });
    return state.failure?.text ?? state.result?.content?.[0]?.text ?? state.is;
  });
}

function callRows({ masked: { trace } }) {
  return historyOf(trace)
    .rows.filter(({ is }) => is === 'call')
    .map((row) => readRow(trace, row, false))
    .filter(({ method }) => method === 'tools/call')
    .map(({ status, duration }) => [status.text, duration?.milliseconds]);
}

/** The SDK's extension, over a store whose polls give what `poll` makes of their number `n`. */
function scripted(poll: string, { first = '{}', tool = '{}', transport = 'stdio' } = {}) {
  const source = `
    import { McpServer } from '@modelcontextprotocol/server';
    import { TasksExtension } from '@modelcontextprotocol/server/ext/tasks';
    import * as z from 'zod';
    const now = new Date().toISOString();
    const task = { taskId: 't', status: 'working', createdAt: now, lastUpdatedAt: now, ttlMs: null };
    const done = { status: 'completed', result: { content: [{ type: 'text', text: 'done' }] } };
    const form = { method: 'elicitation/create', params: { message: '?', requestedSchema: { type: 'object', properties: {} } } };
    const asks = (inputRequests) => ({ status: 'input_required', inputRequests });
    let polls = 0;
    let isCancelled = false;
    const store = {
      create: async () => ({ ...task, ...${first} }),
      get: async () => ({ ...task, ...((n) => ${poll})(++polls) }),
      update: async () => true,
      cancel: async () => (isCancelled = true),
    };
    export default () => {
      const tasks = new TasksExtension(store);
      const server = new McpServer({ name: 'test', version: '1' }, { extensions: [tasks] });
      server.registerTool('render_film', ${tool}, (context) => tasks.create(context));
      return server;
    };`;
  const [spec] = scenario('task').servers;
  return scenario('task', { transport, servers: [{ ...spec, source }] });
}

describe.each(TRANSPORTS)('over %s', (transport) => {
  const main = scenario('task', { transport });

  it('gives the model the result of a task, after its question', async () => {
    const run = await play(main, [{ type: 'allow' }, submit({ quality: '4K' })]);
    expect(lastReply(run)).toBe('It is ready: Tides (4K).mp4');
    expect(requests(run, 'tools/call')).toHaveLength(1);
    expect(requests(run, 'tasks/update')).toMatchObject([
      { params: { inputResponses: { quality: { content: { quality: '4K' } } } } },
    ]);
    const polls = eventsOf(run, 'wire').filter(({ message }) => message?.method === 'tasks/get');
    expect(polls.map(({ time }) => time / 1000)).toEqual([2, 4, 6, 8, 10, 12, 14]);
    expect(checkTrace(run.trace.events)).toEqual([]);
  });

  it('shows each call by hand its real result, status and duration', async () => {
    const run = await tour('chores', transport);
    expect(outcomes(run)).toEqual([
      'Hello, Ada!',
      'That took 5 s.',
      'The printer has no paper.',
      'The task failed. Error -32603: Error: The database is down.',
      'notes.txt would be kept.',
      'Sent to Kim.',
      'Finished, for Kim.',
    ]);
    expect(callRows(run)).toEqual([
      ['ok', 0],
      ['completed', 5000],
      ['isError', 1000],
      ['failed', 1000],
      ['completed', 2000],
      ['completed', 2000],
      ['completed', 1000],
    ]);
    expect(whatFailed(run.trace)).toMatchObject([{ why: expect.stringContaining('database') }]);
    expect(checkTrace(run.trace.events)).toEqual([]);
  });

  it('cancels between two polls with tasks/cancel, which is no failure', async () => {
    const run = await start(scenario('sample-studio', { transport }));
    await playThrough(run, []);
    await run.decide(render());
    await holdTopic(run, 'tasks:wait-again');
    const from = run.trace.length;
    await run.decide(cancel());
    await expect(run.decide(cancel())).rejects.toThrow('cancelled already');
    await advance(run);

    expect(topics(run).slice(from).join(' ')).toBe(
      'tasks:cancel request:tasks/cancel result:tasks/cancel request:tasks/get tasks:cancelled failure',
    );
    expect([outcomes(run), callRows(run)]).toEqual([
      ['The user cancelled the task.'],
      [['cancelled', 4000]],
    ]);
    expect([whatFailed(run.trace), checkTrace(run.trace.events)]).toEqual([[], []]);
    await expect(run.decide(cancel())).rejects.toThrow('not running');
  });

  it.each(['request:tasks/get', 'tasks:working', 'input-request', 'request:tasks/update'])(
    'cancels while %s is held, and leaves no question open',
    async (topic) => {
      const run = await start(main);
      await holdTopic(run, topic);
      await run.decide(cancel());
      await advance(run);
      expect(told(run)).toMatchObject({ text: 'The user cancelled the task.', isError: true });
      expect([run.trace.openQuestions(), checkTrace(run.trace.events)]).toEqual([[], []]);
    },
  );

  it('polls again after a poll that got no answer', async () => {
    const run = await start(main);
    await holdTopic(run, 'tasks:working');
    await run.decide({ type: 'drop' });
    await finish(run);
    expect(topics(run)).toContain('tasks:retry');
    expect(lastReply(run)).toBe('It is ready: Tides (1080p).mp4');
    expect(checkTrace(run.trace.events)).toEqual([]);
  });

  it('tells the model that a task has expired', async () => {
    const run = await start(main);
    await holdTopic(run, 'tasks:wait-again');
    await follow(run, wait(31));
    expect(told(run).text).toMatch(/^The task has expired: the server kept it for 30 min\./);
    expect(whatFailed(run.trace)).toHaveLength(1);
  });

  it('gets no task, and takes none, where it has not declared the extension', async () => {
    const servers = [{ name: 'studio', sample: 'studio' }];
    const plain = await play({ ...main, servers });
    expect(lastReply(plain)).toBe('It is ready: Tides (1080p).mp4');
    expect(topics(plain).join()).not.toContain('tasks');

    const run = await start({ ...main, servers });
    await holdTopic(run, 'result:tools/call');
    const fields = { resultType: 'task', taskId: 't', status: 'working' };
    const message = Object.entries(fields).map(([key, value]) => ({
      path: ['result', key],
      value,
    }));
    await follow(run, { type: 'edit', message });
    expect(told(run).text).toContain("Unsupported result type 'task'");
    expect(requests(run, 'tasks/get')).toEqual([]);
  });
});

it('names the task in Mcp-Name', async () => {
  const run = await play(scenario('task', { transport: 'http' }));
  const { taskId } = messages(run).find(({ result }) => result?.taskId).result;
  const named = eventsOf(run, 'wire')
    .filter(({ message }) => message?.method?.startsWith('tasks/'))
    .map(({ request }) => request.headers['mcp-name']);
  expect(named).toEqual(Array(8).fill(taskId));
});

it('follows two tasks at once, and cancels the one that was named', async () => {
  const run = await play(scenario('sample-studio'), []);
  await run.decide(render('One'));
  await run.decide(render('Two'));
  await holdTopic(run, 'tasks:wait-again');
  await follow(run, cancel('studio', 1));
  expect(outcomes(run)).toEqual(['The user cancelled the task.', '{"file":"Two (1080p).mp4"}']);
});

it('polls by hand, and shows the whole answer', async () => {
  const run = await tour('studio', 'stdio');
  const { taskId } = requests(run, 'tasks/get')[0].params;
  await playThrough(run, [ask('studio', 'tasks/get', { taskId })]);
  const position = run.trace.events.findLastIndex(({ type }) => type === 'action');
  const { result } = actionState(run.trace, { event: run.trace.events[position], position });
  expect(result).toMatchObject({ taskId, status: 'completed' });
});

it('leaves the time at a question out of the duration', async () => {
  const run = await tour('studio', 'stdio', [render(), wait(5), submit()]);
  expect(callRows(run)).toEqual([['completed', 14_000]]);
});

it('keeps pollIntervalMs within bounds, as it changes', async () => {
  const asked = '[0, -5, 1e12, 1500, "soon"]';
  const run = await play(scripted(`n > 5 ? done : { pollIntervalMs: ${asked}[n - 1] }`));
  expect(waits(run)).toEqual([1000, 250, 250, 60_000, 1500, 1000]);
  expect(told(run).text).toBe('done');
});

it('cancels a task that never ends, at the limit', async () => {
  const run = await play(scripted('({})'));
  expect(requests(run, 'tasks/get')).toHaveLength(LIMITS.taskPolls);
  expect(requests(run, 'tasks/cancel')).toHaveLength(1);
  expect(told(run).text).toBe(`The task had not ended at the limit of ${LIMITS.taskPolls} polls.`);
  expect(whatFailed(run.trace)).toMatchObject([{ why: told(run).text }]);
});

it('asks once for each key, and answers it once', async () => {
  const run = await play(scripted('n < 4 ? asks({ a: form }) : n < 6 ? asks({ b: form }) : done'));
  expect(eventsOf(run, 'input-request')).toHaveLength(2);
  const keys = requests(run, 'tasks/update').map(({ params }) =>
    Object.keys(params.inputResponses),
  );
  expect(keys).toEqual([['a'], ['b']]);
});

it('sends a lost answer again, without asking again', async () => {
  const run = await start(scenario('task'));
  await holdTopic(run, 'request:tasks/update');
  await follow(run, { type: 'drop' });
  expect(eventsOf(run, 'input-request')).toHaveLength(1);
  expect(lastReply(run)).toBe('It is ready: Tides (1080p).mp4');
});

it('backs off while polls fail, and then gives up', async () => {
  const run = await play(scripted('{ throw new Error("Down") }'));
  expect(waits(run)).toEqual([1000, 1000, 2000, 4000, 8000]);
  expect(told(run).text).toBe('The task could not be followed. Error -32603: Down');
});

it.each([
  [
    '({ status: "cancelled", statusMessage: "No quota." })',
    'The server cancelled the task. No quota.',
  ],
  ['({ status: "failed", error: { code: 7, message: "No." } })', 'The task failed. Error 7: No.'],
  ['({ status: "completed", result: { content: 7 } })', 'what it holds is not a tool’s result'],
  ['({ status: "paused" })', 'The server gave the task no known status.'],
  ['asks({ a: null })', 'The task has a question with no method.'],
  ['asks({ a: { method: "roots/list" } })', 'roots/list, which this client did not declare'],
  ['process.exit(3)', 'The server has exited, with code 3.'],
])('tells the model plainly of %s', async (poll, words) => {
  const run = await play(scripted(poll));
  expect(told(run)).toMatchObject({ isError: true, text: expect.stringContaining(words) });
  expect(requests(run, 'tasks/get')).toHaveLength(1);
});

it('checks the result against outputSchema', async () => {
  const poll = '({ ...done, result: { content: [], structuredContent: { n: "one" } } })';
  const run = await play(scripted(poll, { tool: '{ outputSchema: z.object({ n: z.number() }) }' }));
  expect(told(run).text).toContain("does not fit the tool's outputSchema");
  expect(checkTrace(run.trace.events).map(({ rule }) => rule.id)).toContain(
    'structured-content-fits',
  );
});

it.each([
  ['isCancelled ? done : {}', 'done'],
  ['({})', 'The user cancelled the task. The server has not confirmed that the work has stopped.'],
])('takes cancelling to be cooperative: %s', async (poll, text) => {
  const run = await start(scripted(poll));
  await holdTopic(run, 'tasks:wait');
  await follow(run, cancel());
  expect(told(run).text).toBe(text);
});

it('stops when its server is removed', async () => {
  const run = await start(scenario('task'));
  await holdTopic(run, 'tasks:wait-again');
  await follow(run, { type: 'remove-server', server: 'studio' });
  expect(told(run).text).toBe('The task could not be followed. studio was removed.');
});

it('cancels the task of a real model’s prompt that is cancelled', async () => {
  const turns = [{ calls: [['studio__render_film', { title: 'Tides' }]] }];
  const { run, received } = await talkTo('gemini', turns, { scenario: scenario('sample-studio') });
  await run.decide({ type: 'prompt', text: 'Go', model: 'real' });
  await advance(run, {
    ...answering(() => ({ type: 'allow' })),
    until: () => topics(run).includes('tasks:follow'),
  });
  await follow(run, { type: 'cancel-prompt' });

  expect(requests(run, 'tasks/cancel')).toHaveLength(1);
  expect(topics(run)).toContain('tasks:cancelled');
  expect(run.trace.events.at(-1)).toMatchObject({ type: 'failure', ending: 'cancelled' });
  expect(received).toHaveLength(1);
});
