import path from 'node:path';
import { expect, it } from 'vitest';
import { DECLARED } from '@/playground/analysis/rules/extensions/tasks/testing/messages';
import { request } from '@/playground/analysis/rules/testing/messages';
import { postHeaders } from '@/playground/engine/wire/raw-call';
import { startHttp } from '../../sample/testing/processes';
import { checkLive } from '../../testing/check';
import { sample } from '../../testing/live-runs';

const SAMPLE = [path.join(import.meta.dirname, '../../bin.js'), 'sample'];
const inMode = (mode, ...flags) => checkLive(...flags, '--', ...sample('tasks.mjs', mode));
const rulesIn = ({ findings }) => findings.map(({ rule }) => rule);
const methodsIn = ({ events }) => events.flatMap(({ message }) => message?.method ?? []);

it.each(['stdio', 'http'])(
  'follows the SDK’s tasks to their ends over %s, and finds no fault',
  async (transport) => {
    const target =
      transport === 'stdio'
        ? ['--', process.execPath, ...SAMPLE, 'chores']
        : ['--url', (await startHttp([...SAMPLE, 'chores', '--http', '0'])).url.href];
    const calls = ['slow_compute={"seconds":0}', 'confirm_delete'];
    const report = await checkLive(...calls.flatMap((call) => ['--call', call]), ...target);

    expect(report).toMatchObject({ code: 0, failures: [], findings: [] });
    expect(report.calls).toMatchObject([
      { tool: 'slow_compute', result: { content: [{ text: 'That took 0 s.' }] } },
      { tool: 'confirm_delete', result: { content: [{ text: 'notes.txt would be kept.' }] } },
    ]);
    expect(report.text).toContain('slow_compute returned:\n  | That took 0 s.');
    expect(report.text).toContain('`slow_compute` ran as a task, with 1 poll. Its end: completed.');
    expect(report.text).toContain('It asked for input, and was answered with `cancel`.');
    expect(report.text).toMatch(/rules applied, those of 2026-07-28 and Tasks\.$/);
  },
  60_000,
);

it('probes with two polls, and says that it saw no task', async () => {
  const report = await inMode('ok');
  expect(report).toMatchObject({ code: 0, failures: [], findings: [], calls: [] });
  expect(methodsIn(report).filter((method) => /^t(asks|ools\/call)/.test(method))).toEqual([
    'tasks/get',
    'tasks/get',
  ]);
  expect(report.text).toContain('No call became a task, so none was judged.');
});

it('finds what only the probes show', async () => {
  const report = await inMode('careless', '--call', 't');
  expect([report.code, rulesIn(report)]).toEqual([
    1,
    ['task-unknown-refused', 'task-undeclared-refused'],
  ]);
  expect(report.text).toContain('in the answer to the probe with an unknown task');
});

it('follows a task from a server that had not announced the extension', async () => {
  const { calls } = await inMode('unannounced', '--call', 't');
  expect(calls).toMatchObject([{ result: { content: [{ text: 'No paper.' }] } }]);
});

it.each([
  ['failed', [], /^tools\/call t: The task failed\. Error -32603: The disk is full\.$/],
  ['tool-error-failed', ['task-tool-error-completed'], /The task failed/],
])('fails a task that is %s', async (mode, rules, why) => {
  const report = await inMode(mode, '--call', 't');
  const failure = { method: 'tools/call', message: expect.stringMatching(why) };
  expect(report).toMatchObject({ code: 1, failures: [failure], calls: [] });
  expect(rulesIn(report)).toEqual(rules);
});

it('cancels a task that never ends, at three times --timeout', async () => {
  const report = await inMode('endless', '--timeout', '2', '--call', 't');
  expect(report).toMatchObject({
    code: 1,
    failures: [{ message: 'tools/call t: The task had not ended at the limit of 6 seconds.' }],
  });
  expect(methodsIn(report)).toContain('tasks/cancel');
}, 60_000);

it('finds a task of one process through another, which shares its store', async () => {
  const first = await startHttp([...SAMPLE, 'farm', '--http', '0']);
  process.env.STORE_URL = /STORE_URL=(\S+)/.exec(first.log)[1];
  const second = await startHttp([...SAMPLE, 'farm', '--http', '0']).finally(
    () => delete process.env.STORE_URL,
  );
  const started = await send(first.url, 'tools/call', {
    name: 'render_film',
    arguments: { title: 'A' },
  });
  const { taskId } = started;

  expect(await send(second.url, 'tasks/get', { taskId })).toMatchObject({ taskId });
}, 60_000);

async function send(url, method, params) {
  const message = request(1, method, { ...params, ...DECLARED });
  const init = { method: 'POST', headers: postHeaders(message), body: JSON.stringify(message) };
  return (await (await fetch(url, init)).json()).result;
}
