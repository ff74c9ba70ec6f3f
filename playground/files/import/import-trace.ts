import { count } from '../../analysis/explain/phrasing';
import { isObject, parseJson, pick, pickText } from '../../protocol/json';
import { EVENT_SCHEMAS, stampSchema, type RunEvent, type TraceEvent } from '../../trace/events';
import { LIMITS } from '../../trace/limits';
import { isRecording } from './recording/format';
import { readRecording } from './recording/read-recording';
import { isHar, readHar } from './http/read-har';
import { checkCount, checkDepth, ImportError, type Imported } from './imported';
import { readLog } from './read-log';
import { withoutFence } from './without-fence';

const FORMAT = 'building-with-mcp/trace';
const OWN_FILE = /^\s*\{\s*"format"\s*:\s*"building-with-mcp/;
const HAR = /^\s*\{\s*"log"\s*:\s*\{\s*"(?:version|creator|entries)"/;

/** Reads an exported trace, a HAR file or a log. Throws an `ImportError` that names the cause. */
export function importTrace(file: string): Imported {
  const text = withoutFence(file);
  if (isRecording(text)) return readRecording(text);
  const whole = parseJson(text);
  const format = pickText(whole, 'format');
  if (format === FORMAT) return readTraceFile(whole);
  if (format === 'building-with-mcp/deck')
    throw new ImportError(
      'It is a deck. Drop it on /present/ to play it, or on /decks/ to edit it.',
    );
  if (format?.startsWith('building-with-mcp/')) {
    throw new ImportError(
      `It is one of this site’s other files (${format.slice(0, 60)}), not a trace.`,
    );
  }
  if (isHar(whole)) return readHar(whole);
  if (whole === undefined && (OWN_FILE.test(text) || HAR.test(text))) {
    throw new ImportError(
      /\][\s,}]*\}$/.test(text.trimEnd().slice(-100))
        ? `It is damaged: ${syntaxErrorIn(text)}`
        : 'It is cut short.',
    );
  }

  if (Array.isArray(whole) && whole.every(isObject)) {
    checkCount(whole.length);
    checkDepth(whole, 'It', 2);
    return readLog(whole.map((record) => JSON.stringify(record)).join('\n'));
  }
  return readLog(text);
}

/** A quick look, for a caller that also takes other kinds of text. */
export function mayBeLog(text: string): boolean {
  return HAR.test(text) || /"jsonrpc\\?"\s*:|\] (?:Message from \w+|Connection state): /.test(text);
}

function syntaxErrorIn(text: string): string {
  try {
    JSON.parse(text);
    return '';
  } catch (error) {
    return (error as SyntaxError).message;
  }
}

const VERSION = 1;
const REFERENCES = ['question', 'action', 'request', 'response'];

/** Reads the JSON that Export trace writes. */
export function readTraceFile(file: unknown): Imported {
  const version = pick(file, 'version');
  if (typeof version === 'number' && version > VERSION) {
    throw new ImportError(
      `It was made by a newer version of this site: it is in format ${version}, and this one reads format ${VERSION}.`,
    );
  }
  if (version !== VERSION) throw new ImportError('It is damaged: its version is not valid.');
  const entries = pick(file, 'events');
  if (!Array.isArray(entries)) throw new ImportError('It is damaged: it has no list of events.');
  if (entries.length === 0) throw new ImportError('It is a trace with no events.');
  checkCount(entries.length, LIMITS.importEvents);

  const events: TraceEvent[] = [];
  const positions = new Map<number, number>();
  for (const [index, entry] of entries.entries()) {
    const event = readEvent(entry, index, positions);
    if (!event) continue;
    const time = pick(entry, 'time');
    positions.set(index, events.length);
    events.push({ ...event, time: typeof time === 'number' ? time : (events.at(-1)?.time ?? 0) });
  }

  if (events.length === 0) throw new ImportError('It has no event of a type that this site knows.');
  const skipped = entries.length - events.length;
  const remark = `Left out, as this site does not know the type: ${count(skipped, 'event')}.`;
  return { events, remarks: skipped > 0 ? [remark] : [] };
}

/** `positions` says where the events before it have gone, since unknown ones are left out. */
function readEvent(
  entry: unknown,
  index: number,
  positions: ReadonlyMap<number, number>,
): RunEvent | undefined {
  const place = `events[${index}]`;
  const type = pickText(entry, 'type');
  if (!isObject(entry) || !type) throw new ImportError(`It is damaged: ${place} has no type.`);
  if (!Object.hasOwn(EVENT_SCHEMAS, type)) return undefined;
  checkDepth(entry, place, 2);

  const error =
    EVENT_SCHEMAS[type as RunEvent['type']].safeParse(entry).error ??
    stampSchema.safeParse(entry).error;
  if (error) {
    const field = [place, ...(error.issues[0]?.path ?? [])].join('.').slice(0, 100);
    throw new ImportError(`It is damaged: ${field} is missing or not valid.`);
  }

  // The entry itself goes on, since zod's copy would put a message's fields in another order.
  const event = { ...entry };
  for (const field of REFERENCES) {
    const target = event[field];
    if (typeof target !== 'number') continue;
    event[field] = positions.get(target);
    if (event[field] === undefined) {
      throw new ImportError(`It is damaged: ${place}.${field} names no earlier event.`);
    }
  }
  return event as unknown as RunEvent;
}
