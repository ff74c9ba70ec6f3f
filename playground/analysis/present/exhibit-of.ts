import { parseJson } from '../../protocol/json';
import type { Scenario } from '../../trace/scenario';
import type { Trace } from '../../trace/trace';
import { count } from '../explain/phrasing';
import { noteFor } from '../explain/step';
import { stepOf } from '../explain/step-of';
import { contentsAt, type Entry } from './contents-at';
import { isContainer, spanOf } from './fields';
import { fitJson } from './fit-json';
import { keyFields, type Emphasis } from './key-fields';
import { cut, wrap, type Line, type Room, type Span } from './lines';
import { namedIn, type Found } from './marks';

/** What a slide shows of one event: rows of code, or somebody's words. */
export type Exhibit = { lines: Line[] } | { quote: string; stress?: Span };

/** More than a slide holds in its smallest type. */
const LONGEST_TEXT = 3_000;
/** However long the head is, a body gets this many rows. */
const ROWS_FOR_BODY = 3;

export function exhibitOf(
  scenario: Scenario,
  trace: Trace,
  position: number,
  room: Room,
  emphasis: Emphasis = {},
): Exhibit | undefined {
  const event = trace.events[position];
  const contents = contentsAt(trace, position);
  if (!event || !contents) return undefined;
  const { quote, entries, json, text } = contents;

  const words = namedIn(emphasis.notes ?? noteFor(scenario, stepOf(trace, event, position)));
  const stressIn = (said: string): Span | undefined =>
    words.map((each) => spanOf(each, said)).find(Boolean);
  const runOn = (said: string, rows: number): Line[] => {
    const line = cut(said, LONGEST_TEXT).replace(/\s+/g, ' ');
    return wrap({ indent: 0, text: line, stress: stressIn(line) }, room.columns, rows);
  };
  if (quote !== undefined) {
    // JSON has too few spaces to be set as prose.
    const hasJson = [quote, ...quote.split('\n', 20)].some((part) => isContainer(parseJson(part)));
    if (hasJson) return { lines: runOn(quote, room.rows) };
    const shown = cut(quote, LONGEST_TEXT);
    return { quote: shown, stress: stressIn(shown) };
  }

  const { marked, named } = keyFields({ scenario, trace, event, position, contents }, emphasis);
  const hasBody = json !== undefined || Boolean(text);
  const headRoom = { ...room, rows: Math.max(2, room.rows - (hasBody ? ROWS_FOR_BODY : 0)) };
  const head = headOf(entries, marked, named, headRoom, hasBody ? 2 : 4);

  const rows = Math.max(1, room.rows - head.length);
  if (json === undefined) return { lines: [...head, ...(text ? runOn(text, rows) : [])] };
  const focus = {
    marked: marked.map(({ fields }) => fields),
    named: named.map(({ fields }) => fields),
  };
  return { lines: [...head, ...fitJson(json, focus, { ...room, rows })] };
}

/** The first line, the parameters and the headers. A value takes at most `most` rows. */
function headOf(all: Entry[], marked: Found[], named: Found[], room: Room, most: number): Line[] {
  const among = (found: Found[], entry: Entry): Found['entries'][number] | undefined =>
    found.flatMap(({ entries }) => entries).find((each) => each.entry === entry);
  const isWanted = (entry: Entry): boolean => among([...marked, ...named], entry) !== undefined;

  function rowsOf(entry: Entry, rows: number): Line[] {
    const { name, value, remark } = entry;
    const tail = remark && `  (${remark})`;
    if (value === undefined) return wrap({ indent: 0, text: name, tail }, room.columns, rows);
    const mark = among(marked, entry);
    const line = { indent: 2, name: `${cut(name, 36)}: `, text: value, tail };
    return wrap(
      { ...line, isMarked: mark !== undefined, stress: mark?.stress },
      room.columns,
      rows,
    );
  }

  const entries = all.filter((entry) => !entry.isExtra || isWanted(entry));
  for (let rows = most; rows > 0; rows--) {
    const lines = entries.flatMap((entry) => rowsOf(entry, rows));
    if (lines.length <= room.rows) return lines;
  }

  const rank = (entry: Entry): number => (entry.value === undefined || isWanted(entry) ? 0 : 1);
  const kept = new Set(entries.toSorted((a, b) => rank(a) - rank(b)).slice(0, room.rows - 1));
  return [
    ...entries.filter((entry) => kept.has(entry)).flatMap((entry) => rowsOf(entry, 1)),
    { indent: 2, text: '', tail: `… ${count(entries.length - kept.size, 'line')} left out` },
  ];
}
