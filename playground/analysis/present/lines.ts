/** From where to where in a text. */
export type Span = readonly [start: number, end: number];

/** A line of a slide. It reads as `lead`, `name`, `text`, and then `tail`, which is punctuation. */
export interface Line {
  indent: number;
  lead?: string;
  name?: string;
  text: string;
  tail?: string;
  isMarked?: boolean;
  /** The part of `text` to look at. */
  stress?: Span;
}

/** The size of the place on the slide, in characters. */
export interface Room {
  rows: number;
  columns: number;
}

/** A longer run of characters is a token or a blob, and may be broken anywhere. */
const LONGEST_WORD = 40;
/** How many characters are kept before a stressed part, when a text's start has to go. */
const LEAD = 12;
/** These take about two columns. */
const WIDE = /[\u2e80-\u{10ffff}]/u;

/**
 * Breaks a line between its words, into at most `most` rows. `…` stands for what does not fit.
 * The browser is left no breaking to do, so the rows that are counted are those that are drawn.
 */
export function wrap(line: Line, columns: number, most: number): Line[] {
  const rows = rowsOf(line, columns, most);
  const { text, stress } = line;
  if (!stress || stress[0] <= 2 * LEAD || rows.some((row) => row.stress)) return rows;

  const from = stress[0] - LEAD;
  const opening = text.startsWith('"') ? '"…' : '…';
  const later = { text: opening + text.slice(from), stress: moved(stress, opening.length - from) };
  return rowsOf({ ...line, ...later }, columns, most);
}

export function lengthOf({ indent, lead = '', name = '', text, tail = '' }: Line): number {
  return indent + (lead + name + text + tail).length;
}

export function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, Math.max(1, length - 1))}…` : text;
}

function rowsOf(line: Line, columns: number, most: number): Line[] {
  const { indent, lead = '', name = '', text, tail = '', isMarked, stress } = line;
  const hanging = indent + lead.length + (name ? 2 : 0);
  const longest = Math.min(LONGEST_WORD, columns - hanging);
  const rows: Line[] = [];

  for (let start = 0; ;) {
    const head = rows.length === 0 ? { indent, lead, name } : { indent: hanging };
    const width = columns - lengthOf({ ...head, text: '' });
    const upTo = (end: number): Line => ({
      ...head,
      text: text.slice(start, end),
      isMarked,
      ...(stress && stress[0] < end && stress[1] > start && { stress: moved(stress, -start) }),
    });

    const isWhole = reach(text, start, width - tail.length) === text.length;
    if (isWhole) return [...rows, { ...upTo(text.length), tail }];

    if (rows.length + 1 >= most) {
      const ending = text.endsWith('"') ? '…"' : '…';
      const limit = reach(text, start, width - tail.length - ending.length);
      const end = breakBefore(text, start, limit, longest);
      const last = upTo(end > start + 1 ? end : limit);
      return [...rows, { ...last, text: last.text.trimEnd() + ending, tail }];
    }

    const limit = reach(text, start, width);
    // If only the punctuation is left over, the last word goes with it.
    const gap = breakBefore(text, start, Math.min(limit, text.length - 1), longest);
    const end = limit === text.length && gap <= start ? limit : gap;
    rows.push(upTo(end));
    start = end;
  }
}

/** How far a text gets from `start` in so many columns. */
function reach(text: string, start: number, columns: number): number {
  let [end, left] = [start, columns];
  for (const character of text.slice(start, start + Math.max(0, columns) + 1)) {
    left -= WIDE.test(character) ? 2 : 1;
    if (left < 0) break;
    end += character.length;
  }
  return end;
}

/** Where the word that lies across `limit` begins. An address has no spaces, but it has parts. */
function breakBefore(text: string, start: number, limit: number, longest: number): number {
  for (const gap of [/ /, /[ ,;/&?=]/]) {
    let [from, to] = [limit, limit];
    while (from > start && !gap.test(text.charAt(from - 1))) from--;
    while (to - from <= longest && to < text.length && !gap.test(text.charAt(to))) to++;
    if (to - from < longest) return from;
  }
  return limit;
}

function moved([start, end]: Span, by: number): Span {
  return [Math.max(0, start + by), end + by];
}
