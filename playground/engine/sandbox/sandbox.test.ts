import { describe, expect, it } from 'vitest';
import { eventsOf, play, scenario, topics, TRANSPORTS } from '../../testing/runs';

const SERVER = `
import { McpServer } from '@modelcontextprotocol/server';
export default () => new McpServer({ name: 'test', version: '1' });`;

const playSource = (source, changes) =>
  play(
    scenario('one-call', {
      prompt: undefined,
      servers: [{ name: 'test', sample: 'weather', source }],
      ...changes,
    }),
  );
const logOf = (run) =>
  eventsOf(run, 'log')
    .map(({ text }) => text)
    .join('');

describe.each(TRANSPORTS)('over %s', (transport) => {
  it('an uncaught error is logged with its line, and the process exits with 1', async () => {
    const run = await playSource(`\n\nthrow new RangeError('too far');${SERVER}`, { transport });
    expect(logOf(run)).toBe('RangeError: too far\n    at server.ts:3\n');
    expect(eventsOf(run, 'exit')).toMatchObject([{ code: 1 }]);
    expect(topics(run).at(-1)).toBe('failure');
  });

  it('time is virtual, and input waits for a slow start', async () => {
    const run = await playSource(
      `await new Promise((resolve) => setTimeout(resolve, 45_000));
       console.error(new Date().toISOString(), Date.now() % 1e5, performance.now());${SERVER}`,
      { transport },
    );
    expect(logOf(run)).toBe('2026-07-28T09:00:45.000Z 45000 45000\n');
    expect(topics(run).at(-1)).toBe('result:server/discover');
  });
});

it('a program finds nothing that an earlier one left in its globals', async () => {
  const source = `console.error(typeof left, Math.left); globalThis.left = Math.left = 1;${SERVER}`;
  for (let time = 0; time < 2; time++) {
    const run = await playSource(source);
    expect(logOf(run)).toBe('undefined undefined\n');
    run.dispose();
    run.dispose();
  }
});

it('randomness follows the seed', async () => {
  const source = `console.error(Math.random(), crypto.randomUUID(), [...crypto.getRandomValues(new Uint32Array(2))]);${SERVER}`;
  const [first, again, other] = await Promise.all(
    ['a', 'a', 'b'].map(async (seed) => logOf(await playSource(source, { seed })).split(' ')),
  );
  expect(again).toEqual(first);
  expect(other.filter((value) => first.includes(value))).toEqual([]);
});

it('`Math.random` can repeat under a seed of its own, while `crypto` does not', async () => {
  const source = `console.error(crypto.randomUUID(), Math.random(), Math.random());${SERVER}`;
  const servers = [{ name: 'test', source, mathSeed: 'known' }];
  const [[uuid, ...numbers], [otherUuid, ...again]] = await Promise.all(
    ['a', 'b'].map(async (seed) => logOf(await playSource(source, { seed, servers })).split(' ')),
  );
  expect(again).toEqual(numbers);
  expect(new Set(numbers.map(Number)).size).toBe(2);
  expect(otherUuid).not.toBe(uuid);
});

it('timers fire in order, repeat, and can be cleared', async () => {
  const run = await playSource(`
    const seen = [];
    const repeating = setInterval(() => seen.push('tick') === 3 && clearInterval(repeating), 10);
    clearTimeout(setTimeout(() => seen.push('never'), 5));
    setTimeout((word) => seen.push(word), 15, 'once');
    await new Promise((resolve) => setTimeout(resolve, 100));
    console.error(seen.join());${SERVER}`);
  expect(logOf(run)).toBe('tick,once,tick\n');
});

it('says what is wrong with a file that exports no factory', async () => {
  expect(logOf(await playSource('export const server = 1;'))).toContain(
    'must default-export a function',
  );
});

it('names an import that its package does not have', async () => {
  const source = `import { memorySkillFiles } from '@modelcontextprotocol/server';
    memorySkillFiles({});`;
  expect(logOf(await playSource(source))).toMatch(
    /"@modelcontextprotocol\/server" has no export called memorySkillFiles\.\s+at .*server\.ts:2/,
  );
});
