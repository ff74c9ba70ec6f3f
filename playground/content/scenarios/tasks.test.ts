import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { foldsIn } from '../../analysis/diagram/folds';
import { explainStep } from '../../analysis/explain/explain-step';
import { explainField, fieldsIn } from '../../analysis/explain/fields';
import { isMoment } from '../../analysis/explain/step';
import { positionOf, stepAt } from '../../analysis/explain/step-of';
import { whatFailed } from '../../analysis/explain/what-failed';
import { exhibitOf } from '../../analysis/present/exhibit-of';
import { checkTrace } from '../../analysis/rules/check';
import { compare } from '../../engine/player/compare';
import { Cursor } from '../../engine/player/cursor';
import { advance } from '../../engine/run/advance';
import { importTrace } from '../../files/import/import-trace';
import { readLink, writeLink } from '../../files/share/link';
import { asShared, scenarioOf, share } from '../../files/share/shared-run';
import { writeTraceFile } from '../../files/share/trace-file';
import { follow } from '../../testing/inline-server';
import {
  eventsOf,
  lastReply,
  messages,
  played,
  requests,
  scenario,
  start,
  topics,
} from '../../testing/runs';
import { holdTopic } from '../../testing/stepping';
import { tour } from '../../testing/tours';
import { Trace } from '../../trace/trace';
import { IN_NODE } from '../in-node';
import { TASKS } from './tasks';

const READY = 'It is ready: Tides (1080p).mp4';
const titles = ({ trace }) => trace.events.map((event, at) => explainStep(trace, event, at).title);
const cancel = (server) => ({ type: 'extension', extension: 'tasks', server, what: 'cancel' });

async function reopen(link) {
  const shared = await readLink(link);
  const run = await start(scenarioOf(shared));
  await advance(run, asShared(shared));
  return run;
}

it.each([
  ['task', 'stdio', READY, 'The task is completed'],
  ['cancelled-task', 'http', 'The user cancelled the task.', 'The task is cancelled'],
  ['task-cut-stream', 'http', READY, 'The connection is lost, but not the task'],
  ['task-restarted-client', 'http', READY, 'You restart the client'],
  ['task-restarted-client', 'stdio', 'does not know the task', 'The task died with its process'],
  ['task-other-replica', 'http', 'result is lost', 'The other replica does not know the task'],
  ['task-shared-store', 'http', 'It is ready: Tides.mp4', 'The task is completed'],
])('%s over %s ends as it says', async (id, transport, reply, title) => {
  const run = await played(scenario(id, { transport }));
  expect(lastReply(run)).toContain(reply);
  expect(titles(run)).toContain(title);
  expect(requests(run, 'tools/call')).toHaveLength(1);
  expect(checkTrace(run.trace.events)).toEqual([]);
});

describe.each(TASKS)('$id', (each) => {
  it('has a step for each note', async () => {
    const { trace } = await played(each);
    const steps = trace.events.map((_, position) => stepAt(trace, position));
    expect(each.notes.filter((note) => !steps.some((step) => isMoment(step, note)))).toEqual([]);
  });

  it('opens from a link, and from an exported trace, as it was', async () => {
    const run = await played(each);
    const { trace } = run.masked;
    const linked = await reopen(await writeLink(share({ ...run, trace, cursor: 0 })));
    expect(linked.trace.events).toEqual(run.trace.events);
    expect(importTrace(writeTraceFile(trace)).events).toEqual(run.trace.events);
  });
});

it('opens a link of version 1, whose run goes as it did', async () => {
  const file = new URL('../../files/share/testing/version-1-tasks.json', import.meta.url);
  for (const { link, steps, reply } of JSON.parse(readFileSync(file, 'utf8'))) {
    const run = await reopen(link);
    expect([topics(run).join(' '), lastReply(run)]).toEqual([steps, reply]);
  }
});

it('draws each poll’s status, and folds the polls that tell nothing new', async () => {
  const { trace } = await played(scenario('task'));
  const answers = trace.events
    .map((_, position) => stepAt(trace, position))
    .filter(({ topic, line }) => topic.startsWith('tasks:') && line === 'response');
  expect(answers.map(({ label }) => label).join(' ')).toBe(
    'task working working working working input_required working completed',
  );
  expect(foldsIn(trace, () => false)).toMatchObject([{ noun: 'poll', count: 2 }]);
});

it.each([
  ['tasks:created', ['resultType', 'taskId']],
  ['request:tasks/get', ['method', 'taskId']],
  ['tasks:working', ['status', 'statusMessage']],
  ['tasks:input_required', ['status', 'inputRequests']],
  ['request:tasks/update', ['taskId', 'inputResponses']],
  ['tasks:completed', ['status', 'content']],
])('marks on the slide of %s the fields %j', async (at, fields) => {
  const { trace } = await played(scenario('task'));
  const room = { rows: 12, columns: 72 };
  const { lines } = exhibitOf(scenario('task'), trace, positionOf(trace, { at }), room);
  const textWhere = (fits) => lines.filter(fits).map(({ name = '', text }) => name + text);
  const marked = textWhere(({ isMarked }) => isMarked).join('\n');
  for (const field of fields) expect(marked).toContain(`"${field}"`);
  expect(marked).not.toContain('createdAt');
});

it('explains ttlMs and resultType as a task’s only in a task', async () => {
  const all = messages(await played(scenario('task')));
  const textOf = (fits, ...path) => explainField(path, fieldsIn(all.find(fits))).text;
  expect(textOf(({ result }) => result?.tools, 'result', 'ttlMs')).toContain('fresh');
  expect(textOf(({ result }) => result?.taskId, 'result', 'ttlMs')).toContain('keeps the task');
  expect(textOf(({ result }) => result?.result, 'result', 'resultType')).toContain('the poll');
});

it('keeps a cancellation through a switch of transport', async () => {
  const run = await start(scenario('task'));
  await holdTopic(run, 'tasks:wait-again');
  await follow(run, cancel('studio'));
  const cursor = new Cursor(run, IN_NODE, () => undefined);
  onTestFinished(() => cursor.run.dispose());

  expect(await cursor.vary(scenario('task', { transport: 'http' }))).toEqual([]);
  expect(topics(cursor.run)).toEqual(topics(run));
});

it('compares a task with the plain call of 2025-11-25, and with itself over HTTP', async () => {
  const view = { scenario: scenario('task'), decisions: [] };
  const eras = await compare(view, 'era', IN_NODE);
  expect(eras.sides.map(lastReply)).toEqual([READY, READY]);
  expect(eras.sides.map((side) => requests(side, 'tasks/get').length)).toEqual([7, 0]);

  const { rows } = await compare(view, 'transport', IN_NODE);
  expect(rows.filter(([left, right]) => !left || !right)).toEqual([]);
});

it('lets the other replica cancel a task, and the first one stop', async () => {
  const run = await start(scenario('task-shared-store'));
  await holdTopic(run, 'tasks:working');
  await run.step();
  await run.step();
  await follow(run, cancel('farm'), { type: 'move-clock', by: 10_000 });
  const { taskId } = requests(run, 'tasks/cancel')[0].params;
  const poll = { type: 'request', server: 'farm', method: 'tasks/get', params: { taskId } };
  await follow(
    run,
    { type: 'reroute', server: 'farm' },
    poll,
    { type: 'restart', server: 'farm' },
    poll,
  );

  expect(eventsOf(run, 'change').map(({ what }) => what)).toEqual([
    ...['reroute', 'clock', 'reroute', 'restart'],
  ]);
  const statuses = messages(run, 'server').flatMap(({ result }) => result?.status ?? []);
  expect(statuses.slice(-3)).toEqual(Array(3).fill('cancelled'));
});

it('reads the tasks in another host’s log', async () => {
  const lines = messages(await tour('chores', 'stdio')).map((each) => JSON.stringify(each));
  const trace = new Trace(importTrace(lines.join('\n')).events);
  expect(topics({ trace })).toEqual(
    expect.arrayContaining(['tasks:created', 'tasks:input_required', 'tasks:completed']),
  );
  expect(checkTrace(trace.events)).toEqual([]);
  expect(whatFailed(trace)).toMatchObject([{ why: expect.stringMatching(/^The task failed/) }]);
});

it('leaves the tasks of 2025-11-25 as they were', async () => {
  await played(scenario('task'));
  const poll = { jsonrpc: '2.0', id: 1, method: 'tasks/get', params: { taskId: 't' } };
  const answer = { jsonrpc: '2.0', id: 1, result: { taskId: 't', status: 'working', ttl: 9 } };
  const trace = new Trace(
    importTrace([poll, answer].map((each) => JSON.stringify(each)).join('\n')).events,
  );
  expect(topics({ trace }).slice(-2)).toEqual(['request:tasks/get', 'result:tasks/get']);
  expect([poll, answer].flatMap(fieldsIn)).toEqual([]);
  expect(checkTrace(trace.events).filter(({ rule }) => rule.id.startsWith('task-'))).toEqual([]);
});
