import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { record } from '../../content/record';
import { foldedRows, foldsIn } from './folds';

const nothing = () => false;

describe('the polls of a task', () => {
  it('fold, apart from the first of a kind and any that brings news', async () => {
    const trace = await record('task');
    const folds = foldsIn(trace, nothing);
    const isFolded = (at) => folds.some(({ start, end }) => start <= at && at <= end);
    const polls = trace.events.flatMap(({ message }, at) =>
      message?.result?.status && message.result.resultType === 'complete'
        ? [{ at, news: `${message.result.status} ${message.result.statusMessage}` }]
        : [],
    );

    expect(folds.length).toBeGreaterThan(0);
    expect(polls.filter(({ at }) => isFolded(at))).toHaveLength(
      folds.reduce((sum, { count }) => sum + count, 0),
    );
    polls.forEach(({ at, news }, index) => {
      if (news !== polls[index - 1]?.news) expect(isFolded(at), news).toBe(false);
    });
  });

  it('never hide an event that must be shown', async () => {
    const trace = await record('task');
    const [{ start, end }] = foldsIn(trace, nothing);
    for (let at = start; at <= end; at++) {
      const folds = foldsIn(trace, (position) => position === at);
      expect(folds.filter((fold) => fold.start <= at && at <= fold.end)).toEqual([]);
    }
  });
});

it('gives every event one row, of its own or a fold’s', () => {
  const stretches = fc.array(fc.tuple(fc.nat(3), fc.nat(4)), { maxLength: 5 });
  fc.assert(
    fc.property(stretches, fc.nat(3), (pairs, tail) => {
      const [expected, folds] = [[], []];
      let length = 0;
      const addEvents = (count) => Array.from({ length: count }, () => expected.push(length++));
      for (const [before, more] of pairs) {
        addEvents(before);
        folds.push({ start: length, end: length + more });
        expected.push(folds.at(-1));
        length += more + 1;
      }
      addEvents(tail);

      const rows = foldedRows(length, folds);
      expect(Array.from({ length: rows.total }, (_, index) => rows.at(index))).toEqual(expected);
      expected.forEach((row, index) => {
        for (let at = row.start ?? row; at <= (row.end ?? row); at++)
          expect(rows.indexOf(at)).toBe(index);
      });
    }),
    { seed: 1 },
  );
});
