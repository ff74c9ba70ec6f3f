import type { RunEvent } from '../../trace/events';
import { extensionsInUse } from '../../trace/extensions/in-use';
import type { Trace } from '../../trace/trace';
import { readOnce, type TraceReader } from '../../trace/trace-reader';
import type { Fold } from '../explain/step';
import { stepAt } from '../explain/step-of';

/** The events from `start` to `end`, which are `count` requests that told nothing new. */
export interface Folded extends Fold {
  start: number;
  end: number;
  count: number;
}

/** Finds each request that may fold, with its response and whatever belongs to it. */
class Repeats implements TraceReader {
  readonly all: Folded[] = [];
  readonly #trace: Trace;

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  note(event: RunEvent, end: number): void {
    const step = stepAt(this.#trace, end);
    if (!step?.fold || step.line === 'request') return;
    const { fold } = step;
    const last = this.all.at(-1);
    if (last?.end === end - 1 && last.key === fold.key) {
      last.end = end;
      return;
    }

    const start = event.type === 'wire' ? this.#trace.requestFor(event, end)?.position : undefined;
    if (start === undefined || this.#trace.answerTo(start) !== end) return;
    for (let position = start; position < end; position++)
      if (stepAt(this.#trace, position)?.fold?.key !== fold.key) return;
    this.all.push({ ...fold, start, end, count: 1 });
  }
}

const readRepeats = readOnce((trace) => new Repeats(trace));

/**
 * The stretches of a trace that the diagram draws as one row each. The first of some repeats is
 * left as an example, and so is any that has an event for which `mustShow` holds.
 */
export function foldsIn(trace: Trace, mustShow: (position: number) => boolean): Folded[] {
  if (extensionsInUse(trace).length === 0) return [];
  const folds: Folded[] = [];
  readRepeats(trace).all.forEach((repeat, at, all) => {
    const { start, end, key } = repeat;
    const follows = (other?: Folded): boolean => other?.end === start - 1 && other.key === key;
    if (!follows(all[at - 1])) return;
    for (let position = start; position <= end; position++) if (mustShow(position)) return;

    const last = folds.at(-1);
    if (last && follows(last)) Object.assign(last, { end, count: last.count + 1 });
    else folds.push({ ...repeat });
  });
  return folds;
}

/** The rows of a diagram: one for each event, but for each fold one in all. */
interface Rows {
  total: number;
  /** An event's position, or a fold. */
  at(index: number): number | Folded | undefined;
  /** The row that has the event, or else the last one before it. */
  indexOf(position: number): number;
}

export function foldedRows(length: number, folds: readonly Folded[]): Rows {
  const indexOf = (position: number): number =>
    folds.reduce(
      (index, { start, end }) => index - Math.max(0, Math.min(position, end) - start),
      position,
    );
  return {
    total: indexOf(length),
    indexOf,
    at(index) {
      let position = index;
      for (const fold of folds) {
        if (position === fold.start) return fold;
        if (position > fold.start) position += fold.end - fold.start;
      }
      return position < length ? position : undefined;
    },
  };
}

export function chosenRows(positions: readonly number[]): Rows {
  return {
    total: positions.length,
    at: (index) => positions[index],
    indexOf: (position) => positions.findLastIndex((each) => each <= position),
  };
}
