import { expect, it } from 'vitest';
import { record } from '../../content/record';
import { findScenario } from '../../content/scenarios';
import { positionOf } from '../explain/step-of';
import { exhibitOf } from './exhibit-of';

it.each([7, 9, 14])('marks what was edited beside a deck’s marks, in %i rows', async (rows) => {
  const trace = await record('unsigned-state');
  const position = positionOf(trace, { at: 'retry' });
  const emphasis = { mark: ['seat'], notes: 'Look at the seat.' };
  const room = { rows, columns: 72 };
  const { lines } = exhibitOf(findScenario('unsigned-state'), trace, position, room, emphasis);

  const marked = lines.filter(({ isMarked }) => isMarked);
  expect(marked.map(({ name }) => name)).toEqual(['"seat": ', '"requestState": ']);
  expect(marked.flatMap(({ text, stress }) => (stress ? text.slice(...stress) : []))).toEqual([
    '1',
  ]);
});
