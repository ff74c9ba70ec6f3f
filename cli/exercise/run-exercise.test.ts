import path from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { applyEdits } from '@/lessons/apply-edits';
import { EXERCISES } from '@/lessons/testing/exercises';
import { readLink } from '@/playground/files/share/link';
import { createFolder } from '@/scripts/testing/create-folder';
import { inThisProcess } from '../testing/check';
import { writeProgram } from '../testing/programs';
import { runExercise } from './run-exercise';

vi.setConfig({ testTimeout: 120_000 });
afterEach(() => vi.unstubAllEnvs());

const exercise = (...args: string[]) => inThisProcess(runExercise, args);
const filesOf = (id: string) => EXERCISES.find((each) => each.id === id);
const programOf = (source: string, options?) => writeProgram(createFolder({}), source, options);
const scriptOf = (text: string) => [
  process.execPath,
  path.join(createFolder({ 'server.mjs': text }), 'server.mjs'),
];

async function grades(id: string, command: string[]) {
  const { code, printed } = await exercise(id, '--json', '--', ...command);
  const report = JSON.parse(printed);
  return { code, printed, ...report, outcomes: report.checks.map(({ outcome }) => outcome) };
}

/** A server with no SDK, which answers every call with what `result` makes of its text. */
const handwritten = (result: string) =>
  scriptOf(`
    import { createInterface } from 'node:readline';
    const hints = { resultType: 'complete', ttlMs: 0, cacheScope: 'public' };
    const inputSchema = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] };
    for await (const line of createInterface({ input: process.stdin })) {
      const { id, method, params } = JSON.parse(line);
      const text = String(params.arguments?.text.match(/\\S+/g)?.length ?? 0);
      const result = {
        'server/discover': { ...hints, supportedVersions: ['2026-07-28'], capabilities: { tools: {} } },
        'tools/list': { ...hints, tools: [{ name: 'count_words', description: 'Counts.', inputSchema }] },
        'tools/call': ${result},
      }[method];
      console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
    }`);

describe('without a command', () => {
  it('lists every exercise, and says why some can only be done in the page', async () => {
    const { exercises } = JSON.parse((await exercise('--json')).printed);
    expect(exercises.map(({ id }) => id).sort()).toEqual(EXERCISES.map(({ id }) => id).sort());
    expect(exercises.filter(({ gradable }) => gradable).map(({ id }) => id)).toEqual([
      ...['first-tool', 'structured-result', 'helpful-error', 'resource-template', 'clean-stdout'],
      ...['confirm-delete', 'migrate-a-server', 'tool-with-view'],
    ]);
    const { code, printed } = await exercise();
    expect(code).toBe(0);
    expect(printed).toMatch(
      /confirm-delete +Lesson 3 +Confirm before deleting \(needs 2026-07-28\)/,
    );
    expect(printed).toMatch(/sound-handles +Lesson 3 +The checks move the sandbox’s clock/);
  });

  it('prints a task, with what the starter would have given', async () => {
    const { code, printed } = await exercise('helpful-error');
    expect(code).toBe(0);
    expect(printed).toContain('A1 and B2 are taken');
    expect(printed).toContain('/lessons/building-a-server/#exercise-helpful-error');
  });
});

it.for([
  [['first-tol', '--', 'node'], /There is no exercise "first-tol". The exercises are: first-tool,/],
  [['--', 'node', 'server.js'], /Name the exercise before the --/],
  [['retry-loop', '--', 'node'], /can only be done in the page. It is a client/],
  [['first-tool', '--', 'no-such-program'], /There is no program called "no-such-program"/],
])('refuses %j with exit code 2', async ([args, cause]) => {
  const { code, error, printed } = await exercise('--json', ...args);
  expect([code, error]).toEqual([2, expect.stringMatching(cause)]);
  expect(JSON.parse(printed).error).toMatch(cause);
});

describe.for([
  'resource-template',
  'clean-stdout',
  'confirm-delete',
  'migrate-a-server',
  'tool-with-view',
])('%s', (id) => {
  it('is passed by its solution as a process', async () => {
    const { code, checks } = await grades(id, programOf(filesOf(id).solution));
    expect(checks.filter(({ outcome }) => outcome !== 'passed')).toEqual([]);
    expect(code).toBe(0);
  });

  it('is failed by its starter as a process', async () => {
    const { code, outcomes } = await grades(id, programOf(filesOf(id).starter));
    expect([code, outcomes.includes('skipped')]).toEqual([1, false]);
  });
});

it('quotes the message that failed a check, and links to it', async () => {
  const wrong = applyEdits(filesOf('first-tool').solution, [
    ['text.match(/\\S+/g)?.length ?? 0', "text.split(' ').length"],
  ]);
  const { code, printed } = await exercise('first-tool', '--', ...programOf(wrong));
  expect(code).toBe(1);
  expect(printed).toMatch(/FAILED .*extra white space.*\n.*should give 2, but got “7”.\n/);
  expect(printed).toMatch(/ {2}\| .*"text":" ?two words ".*\n {2}\| .*"text":"7"/);
  expect(printed).toMatch(/A first tool: 2 of 3 checks passed.$/);

  const [, fragment] = /Link 1: http:\/\/127.0.0.1:4726\/playground\/#(\S+)/.exec(printed);
  const { events, cursor } = await readLink(fragment);
  expect(events[cursor - 1].message.result.content[0].text).toBe('7');
  expect(printed).toContain(`At step ${cursor} of link 1:`);
});

it('accepts an older SDK, unless the exercise is about this revision', async () => {
  const older = programOf(filesOf('helpful-error').solution, { sdk: 1 });
  expect((await grades('helpful-error', older)).code).toBe(0);

  const { code, checks } = await grades('confirm-delete', older);
  expect(code).toBe(1);
  expect(checks[0].reason).toMatch(/about 2026-07-28, and your program speaks 2025-11-25/);
  expect(checks[1].outcome).toBe('skipped');
});

it('accepts a server with no SDK, but not a result that a client would refuse', async () => {
  const content = "content: [{ type: 'text', text }]";
  const right = await grades('first-tool', handwritten(`{ resultType: 'complete', ${content} }`));
  expect(right.code).toBe(0);

  for (const [result, cause] of [
    [`{ ${content} }`, /resultType/],
    ["{ resultType: 'complete', content: [{ text }] }", /A client refuses this result/],
  ]) {
    const { outcomes, checks } = await grades('first-tool', handwritten(result));
    expect(outcomes).toEqual(['passed', 'failed', 'failed']);
    expect(checks[1].reason).toMatch(cause);
  }
});

it('says once why a program does not start, and keeps its output as text', async () => {
  const broken = scriptOf(
    'console.error("\\u001b[2J\\n::error::No module named mcp"); process.exit(3)',
  );
  const { code, printed } = await exercise('first-tool', '--', ...broken);
  expect(code).toBe(1);
  expect(printed).toMatch(/FAILED .*\n.*exited.*\n {2}\| ::error::No module named mcp\n/);
  expect(printed.match(/SKIPPED/g)).toHaveLength(2);
  expect(printed).not.toContain('\u001b');
});

it('masks a secret of the environment in the verdict, the message and the link', async () => {
  const secret = 'c0ffee5ca1ab1e0ddba11f00dfacade7';
  vi.stubEnv('WORDS_API_KEY', secret);
  const text = "'No: ' + process.env.WORDS_API_KEY";
  const leaky = handwritten(
    `{ resultType: 'complete', content: [{ type: 'text', text: ${text} }] }`,
  );
  const { printed, checks } = await grades('first-tool', leaky);
  expect(checks[1].reason).toMatch(/but got “No: masked-\d+”/);
  const linked = await readLink(checks[1].link.split('#')[1]);
  expect(printed + JSON.stringify(linked)).not.toContain(secret.slice(0, 8));
});
