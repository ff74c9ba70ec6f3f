import { PROTOCOL_VERSION } from '../../protocol/revisions';
import type { WireEvent } from '../../trace/events';
import type { Trace } from '../../trace/trace';
import { code, count } from '../explain/phrasing';
import { CHANGES, type Change, type ChangeId } from './changes';
import { Era } from './era';
import { Sightings, type Evidence } from './sightings';

/** What one older server must change, as far as its traffic shows. */
export interface Migration {
  server: string;
  items: MigrationItem[];
  /** What the traffic cannot show, in sentences. Backticks mark code. */
  unseen: string[];
}

export interface MigrationItem extends Change {
  id: ChangeId;
  /** False if the server only declared it. */
  isUsed: boolean;
  evidence: Evidence[];
}

/** A sentence names this many tools, and counts the rest. */
const MOST_TOOLS = 12;

/** Reads a growing trace, each event once: the page asks again whenever it draws. */
class Reader {
  readonly servers = new Map<string, { era: Era; seen: Sightings }>();
  #read = 0;

  catchUp(trace: Trace): void {
    for (let event; (event = trace.events[this.#read]); this.#read++) {
      if (event.type === 'connect') this.servers.get(event.server)?.seen.noteRestart();
      // What the learner wrote in a server's place says nothing of that server.
      if (event.type !== 'wire' || (event.forged && event.from === 'server')) continue;
      if (!event.gap) this.#note(event, trace.requestFor(event, this.#read)?.event);
    }
  }

  #note(event: WireEvent, request: WireEvent | undefined): void {
    const known = this.servers.get(event.server) ?? { era: new Era(), seen: new Sightings() };
    this.servers.set(event.server, known);
    known.seen.note(event, this.#read, request);
    if (event.peer) return;
    if (event.from === 'client') known.era.noteSent(event);
    else if (known.era.noteReceived(event, request)) known.seen = new Sightings();
  }
}

const readers = new WeakMap<Trace, Reader>();

/** A list for each server that spoke an older revision, unless it also showed that it speaks this one. */
export function migrationsIn(trace: Trace): Migration[] {
  const reader = readers.get(trace) ?? new Reader();
  readers.set(trace, reader);
  reader.catchUp(trace);
  return [...reader.servers]
    .filter(([, { era }]) => era.isOlder)
    .map(([server, { era, seen }]) => ({
      server,
      items: itemsOf(seen),
      unseen: unseen(era, seen),
    }));
}

/** Such as "The server sent `ping` (3 times)." */
export function wordEvidence({ text, times }: Evidence): string {
  return times > 1 ? `${text.slice(0, -1)} (${count(times, 'time')}).` : text;
}

function itemsOf({ evidence: byChange }: Sightings): MigrationItem[] {
  return (Object.keys(CHANGES) as ChangeId[]).flatMap((id) => {
    const evidence = [...(byChange.get(id)?.values() ?? [])];
    // In HTTP+SSE the GET stream is the transport itself, which has its own item.
    if (evidence.length === 0 || (id === 'get-stream' && byChange.has('http-sse'))) return [];
    return { id, ...CHANGES[id], isUsed: evidence.some(({ isDeclared }) => !isDeclared), evidence };
  });
}

function unseen({ hasRefusedNewer }: Era, { listed, called, succeeded }: Sightings): string[] {
  const uncalled = [...(listed ?? [])].filter((tool) => !called.has(tool));
  const failed = [...(listed ?? called)].filter((tool) => called.has(tool) && !succeeded.has(tool));
  return [
    !hasRefusedNewer &&
      `Whether the server speaks ${PROTOCOL_VERSION} too: no client was seen to try it. If it does, only what is deprecated needs a change. A live \`check\` tries it first.`,
    'State kept per connection or process, such as a chosen project or a login. The next request may now reach another process, so such state needs a handle.',
    'Lists that differ from one connection to the next, which they may no longer do.',
    !listed && 'What the tools do that were not called. They were never listed.',
    uncalled.length > 0 && `What these tools do, which were not called: ${named(uncalled)}.`,
    failed.length > 0 && `What these tools do when they succeed: ${named(failed)}.`,
    'What a tool, a prompt or a resource does with other arguments, or after other answers.',
  ].filter((sentence) => typeof sentence === 'string');
}

function named(tools: readonly string[]): string {
  const rest = tools.length - MOST_TOOLS;
  const names = tools.slice(0, MOST_TOOLS).map(code).join(', ');
  return rest > 0 ? `${names}, and ${count(rest, 'other')}` : names;
}
