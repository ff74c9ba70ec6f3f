import type { Span } from './span';

/**
 * The start of a record from Rich, with which Python's SDK logs. Its time is left blank if the
 * record before had the same.
 */
const RICH_RECORD =
  /^(?:\[[^\]\n]{1,30}\] | {1,24})?(?:DEBUG {3}|INFO {4}|WARNING |ERROR {3}|CRITICAL) /;
/** Where it was logged from, at the right edge of its first line. */
const ORIGIN = / \S{1,80}:\d+ *$/;

/** The narrowest margin: that of a level with no time before it. */
export const RICH_MARGIN = ' '.repeat(9);

/** A traceback's frame or a table, whose lines fill the column without being wrapped. */
const BOX = /^[\u2500-\u257F]/;

/**
 * A record of Rich's as it was logged: without the blanks that line it up in a terminal, unwrapped,
 * and with its origin after the sentence. Any other text is left alone.
 */
export function withoutMargins(text: string): string {
  const [lead] = RICH_RECORD.exec(text) ?? [];
  if (!lead) return text;
  const margin = ' '.repeat(lead.length);
  const [first = '', ...rest] = text.split('\n');
  const pieces = rest.map((line) =>
    (line.startsWith(margin) ? line.slice(margin.length) : line).trimEnd(),
  );
  const tidy = (line: string): string => line.trim().replace(/ {3,}/g, '  ');
  // Only the origin shows where the column ends.
  const [origin = ''] = ORIGIN.exec(first) ?? [];
  if (!origin.includes('.py:')) return [tidy(first), ...pieces].join('\n');

  const column = first.slice(lead.length, -origin.length);
  let last = column.trimEnd();
  let said = tidy(lead + last);
  let joined = 0;
  for (const piece of pieces) {
    const [word = ''] = piece.split(' ', 1);
    // A word that would have fitted on the line before was put on a new one by its author.
    if (word === '' || BOX.test(word) || last.length + word.length < column.length) break;
    said += jointAfter(last, column.length) + piece;
    last = piece;
    joined++;
  }
  return [`${said}  ${origin.trim()}`, ...pieces.slice(joined)].join('\n');
}

/** Only a word that fills the whole column is cut. */
function jointAfter(piece: string, width: number): string {
  return piece.length >= width && !piece.includes(' ') ? '' : ' ';
}

interface Unwrapped {
  text: string;
  /** Where a part of `text` is in the text as it was written. */
  placeOf: (span: Span) => Span;
}

/**
 * Rich wraps a message to a narrow column, which cuts a long secret in pieces, or parts one from
 * its name. This puts each message on a line of its own again, if any was wrapped.
 */
export function unwrapped(written: string): Unwrapped | undefined {
  if (!written.includes(`\n${RICH_MARGIN}`)) return undefined;
  /** Where each piece starts, in the new text and in the old. */
  const pieces: [now: number, before: number][] = [];
  let [text, joint, isWrapped] = ['', '', false];
  let column: { margin: string; width: number } | undefined;

  for (const { 0: line, index } of written.matchAll(/^.*$/gm)) {
    const [lead] = RICH_RECORD.exec(line) ?? [];
    const body = lead ? line.replace(ORIGIN, '') : line;
    if (lead) column = { margin: ' '.repeat(lead.length), width: body.length - lead.length };
    else if (column && line.startsWith(column.margin)) isWrapped = true;
    else column = undefined;
    if (!column) continue;

    const piece = body.slice(column.margin.length).trimEnd();
    text += lead ? '\n' : joint;
    pieces.push([text.length, index + column.margin.length]);
    text += piece;
    joint = jointAfter(piece, column.width);
  }

  function before(at: number): number {
    const [now = 0, then = 0] = pieces.findLast(([start]) => start <= at) ?? [];
    return then + at - now;
  }
  const placeOf = ({ start, end }: Span): Span => ({
    start: before(start),
    end: before(end - 1) + 1,
  });
  return isWrapped ? { text, placeOf } : undefined;
}
