import { structuredPatch } from 'diff';

interface DifferenceRow {
  kind: 'same' | 'added' | 'removed';
  /** The line's number in the edited text. A removed line has none. */
  line: number | undefined;
  text: string;
}

/** Comparing takes time that grows with the square of this. */
export const MAX_CHANGED_LINES = 2000;

/** Each changed passage with the lines around it, or `undefined` if too many lines differ. */
export function differenceRows(original: string, edited: string): DifferenceRow[][] | undefined {
  const options = { context: 3, stripTrailingCr: true, maxEditLength: MAX_CHANGED_LINES };
  const patch = structuredPatch('', '', original, edited, undefined, undefined, options);

  return patch?.hunks.map(({ lines, newStart }) => {
    let next = newStart;
    // A backslash starts the remark "No newline at end of file".
    const code = lines.filter((line) => !line.startsWith('\\'));
    return code.map((line): DifferenceRow => {
      const text = line.slice(1);
      if (line.startsWith('-')) return { kind: 'removed', line: undefined, text };
      return { kind: line.startsWith('+') ? 'added' : 'same', line: next++, text };
    });
  });
}
