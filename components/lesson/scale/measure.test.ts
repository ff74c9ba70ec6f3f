import { describe, expect, it } from 'vitest';
import { IN_NODE } from '@/playground/content/in-node';
import { STRATEGIES } from '@/playground/content/scenarios/tools-at-scale';
import { measure } from './measure';

const made = new Map();
function at(strategy, size) {
  const key = strategy + size;
  if (!made.has(key)) made.set(key, measure(strategy, size, IN_NODE));
  return made.get(key);
}

describe.each([5, 500])('with %d tools', (size) => {
  it.each(STRATEGIES)('%s does the job', async (strategy) => {
    const { answer } = await at(strategy, size);
    expect(answer).toBe('Write to accounts@pine.example. Pine Trading owes €9046 on invoice 1173.');
  });
});

// What the lesson tells the reader to find.
it('makes search dearer than the full list at 5 tools, and far cheaper at 500', async () => {
  expect((await at('search', 5)).total).toBeGreaterThan((await at('list', 5)).total);
  expect((await at('search', 500)).total).toBeLessThan((await at('list', 500)).total / 20);
});

it('takes two more turns for a search than for the full list', async () => {
  expect((await at('search', 5)).turns).toHaveLength((await at('list', 5)).turns.length + 2);
});

it('makes the full list of 500 tools almost all definitions', async () => {
  const { parts, total } = await at('list', 500);
  expect(parts.definitions / total).toBeGreaterThan(0.95);
});

it('keeps the definitions of search and code fixed, while those of skills grow slowly', async () => {
  const growth = async (strategy) =>
    (await at(strategy, 500)).turns[0].definitions - (await at(strategy, 5)).turns[0].definitions;
  expect([await growth('search'), await growth('code')]).toEqual([0, 0]);
  expect(await growth('skill')).toBeGreaterThan(0);
  expect(await growth('skill')).toBeLessThan((await growth('list')) / 10);
});

it('keeps the long result out of the context only in code mode', async () => {
  const isSmall = async (strategy) => (await at(strategy, 500)).turns.at(-1).results < 500;
  expect(await Promise.all(STRATEGIES.map(isSmall))).toEqual([false, false, true, false]);
});

it('gives no figures for a run that did not do the job', async () => {
  await expect(measure('skill', 0, IN_NODE)).rejects.toThrow(/skill/);
});
