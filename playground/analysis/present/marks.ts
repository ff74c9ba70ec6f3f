import type { Trace } from '../../trace/trace';
import { markableNames } from './exhibit-of';

export { markableNames };

/** Those of these names that mark nothing at a step. */
export function unknownMarks(trace: Trace, position: number, mark: readonly string[]): string[] {
  const known = markableNames(trace, position);
  return mark.filter((name) => !known.includes(name));
}
