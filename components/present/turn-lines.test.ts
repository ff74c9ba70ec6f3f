import { expect, it } from 'vitest';
import { record } from '@/playground/content/record';
import { turnLines } from './turn-lines';

it('gives each turn a line, and marks their sum', async () => {
  const lines = turnLines((await record('scale-search')).events);
  const tokensIn = ({ text }) => Number(/[\d,]+/.exec(text)[0].replace(',', ''));
  const [turns, last] = [lines.slice(0, -1), lines.at(-1)];

  expect(turns.map(({ name }) => name)).toEqual([1, 2, 3, 4, 5].map((at) => `Turn ${at}: `));
  expect(turns[0].text).toMatch(/definitions \d+, results 0$/);
  expect(last).toMatchObject({ text: expect.stringContaining('in 5 turns'), isMarked: true });
  expect(tokensIn(last)).toBe(turns.reduce((sum, line) => sum + tokensIn(line), 0));
});
