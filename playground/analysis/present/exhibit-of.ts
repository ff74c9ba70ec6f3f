import { isObject, parseJson, pick } from '../../protocol/json';
import { inReadingOrder } from '../../protocol/message';
import type { EventOf, RunEvent, WireEvent } from '../../trace/events';
import type { Scenario } from '../../trace/scenario';
import type { Trace } from '../../trace/trace';
import { formBodyOf, wireText } from '../../trace/wire-text';
import { editOf } from '../explain/edit-of';
import { extensionMessageIn } from '../explain/extensions';
import { parameterGroups } from '../explain/web/parameters';
import {
  cut,
  cutTo,
  fieldNames,
  fitJson,
  hasField,
  heightOf,
  type Line,
  type Room,
} from './fit-json';
import { keyFields } from './key-fields';

/** What a slide shows of one event: lines of code, or somebody's words. */
export type Exhibit = { lines: Line[] } | { quote: string };

/** A header or a parameter. One with no value is a heading, such as a request's first line. */
type Entry = readonly [name: string, value?: string];

export function exhibitOf(
  scenario: Scenario,
  trace: Trace,
  position: number,
  room: Room,
  mark?: readonly string[],
): Exhibit | undefined {
  const selected = trace.events[position];
  const event = selected?.type === 'tamper' ? selected.original : selected;
  if (!selected || !event) return undefined;
  const quote = quoteOf(event);
  // As a quote, JSON would wrap only at its few spaces, and so overflow the slide.
  if (quote && typeof parseJson(quote) === 'object') return { lines: runOn(quote, room) };
  if (quote !== undefined) return { quote: cut(quote.trim(), room.rows * room.columns * 0.45) };

  const edit = selected.type === 'wire' ? editOf(trace, selected, position) : undefined;
  const json = edit ? fromTheChange(jsonOf(event), edit.original.message) : jsonOf(event);
  const isOnWeb = event.type === 'wire' || event.type === 'browser';
  const [entries, headers] = isOnWeb ? [entriesOf(event), headersOf(event)] : [[], []];
  const isAmong = (names: readonly string[], [name, value]: Entry): boolean =>
    value !== undefined && names.some((each) => each.toLowerCase() === name.toLowerCase());
  const names =
    mark ??
    keyFields(scenario, trace, selected, position).find(
      (guess) =>
        hasField(json, guess) || [...entries, ...headers].some((entry) => isAmong(guess, entry)),
    ) ??
    [];

  // A body has first claim on the room, so beside one, only the headers that matter are shown.
  const isBodiless = json === undefined && entries.length <= 1;
  const head = [...entries, ...headers.filter((entry) => isBodiless || isAmong(names, entry))].map(
    (entry): Line => {
      const [name, value] = entry;
      if (value === undefined) return { indent: 0, name: cut(name, room.columns), text: '' };
      const label = `${cut(name, 36)}: `;
      const text = cut(value, room.columns - label.length - 2);
      return { indent: 2, name: label, text, isMarked: isAmong(names, entry) };
    },
  );

  const rest = { ...room, rows: Math.max(3, room.rows - heightOf(head, room.columns)) };
  const body = json === undefined ? textOf(event, rest) : fitJson(json, names, rest);
  const lines = cutTo([...head, ...body], room);
  return lines.length > 0 ? { lines } : undefined;
}

/** The fields, headers and parameters that can be marked at a step, the outermost first. */
export function markableNames(trace: Trace, position: number): string[] {
  const selected = trace.events[position];
  const event = selected?.type === 'tamper' ? selected.original : selected;
  if (!event || quoteOf(event) !== undefined) return [];
  const isOnWeb = event.type === 'wire' || event.type === 'browser';
  const entries = isOnWeb ? [...entriesOf(event), ...headersOf(event)] : [];
  const names = entries.flatMap(([name, value]) => (value === undefined ? [] : name));
  return [...new Set([...fieldNames(jsonOf(event)), ...names])];
}

function quoteOf(event: RunEvent): string | undefined {
  if (event.type === 'consent' && !event.isWithdrawn) return event.allowed ? 'Allow' : 'Deny';
  if (event.type === 'connect') return event.target;
  if (event.type === 'page') return event.lines.join('\n');
  return 'text' in event ? event.text : undefined;
}

function jsonOf(event: RunEvent): unknown {
  if (event.type === 'wire') return inReadingOrder(event.message);
  if (event.type === 'extension') return inReadingOrder(extensionMessageIn(event));
  if (event.type === 'definitions') return event.tools.map(({ definition }) => definition);
  if (event.type === 'tool-call') return { name: event.name, arguments: event.arguments };
  if (event.type === 'consent-request') return { name: event.tool, arguments: event.arguments };
  if (event.type === 'input-request') return event.request;
  if (event.type === 'action') return { method: event.method, params: event.params };
  if (event.type !== 'input' || event.isWithdrawn) return undefined;
  return { action: event.action, ...(event.content && { content: event.content }) };
}

function entriesOf(event: WireEvent | EventOf<'browser'>): Entry[] {
  const groups = parameterGroups(event).flatMap(({ title, parameters }): Entry[] => [
    [title],
    ...parameters.map(([name, value = '']): Entry => [name, value]),
  ]);
  if (event.type === 'browser') return groups;
  const { request, response, peer } = event;
  if (response) return [[`HTTP ${response.status}`], ...groups];
  return request && !peer ? [[`${request.method} ${request.url}`], ...groups] : groups;
}

function headersOf(event: WireEvent | EventOf<'browser'>): Entry[] {
  if (event.type === 'browser') return [];
  const headers = Object.entries((event.request ?? event.response)?.headers ?? {});
  // These two headers are already shown above, split into their parameters.
  return headers.filter(([name]) => name !== 'location' && name !== 'www-authenticate');
}

function textOf(event: RunEvent, room: Room): Line[] {
  const isText = event.type === 'wire' && !formBodyOf(event);
  return runOn(isText ? wireText(event) : '', room);
}

/** A text as one line of code, which wraps over the rows that there are. */
function runOn(text: string, { rows, columns }: Room): Line[] {
  const line = cut(text.trim(), (rows - 1) * columns).replace(/\s+/g, ' ');
  return line ? [{ indent: 0, text: line }] : [];
}

/** How many characters are kept before the first one that differs. */
const LEAD = 12;

/** An edited value, in which each changed string begins near its change, since a slide cuts ends off. */
function fromTheChange(edited: unknown, original: unknown): unknown {
  if (isObject(edited)) {
    return Object.fromEntries(
      Object.entries(edited).map(([key, value]) => [
        key,
        fromTheChange(value, pick(original, key)),
      ]),
    );
  }
  if (typeof edited !== 'string' || typeof original !== 'string' || edited === original) {
    return edited;
  }
  let same = 0;
  while (edited[same] === original[same]) same++;
  return same > 2 * LEAD ? `…${cut(edited.slice(same - LEAD), 3 * LEAD)}` : edited;
}
