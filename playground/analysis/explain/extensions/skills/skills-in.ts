import { addPage } from '../../../../protocol/lists';
import { kindOf, methodOf } from '../../../../protocol/message';
import { asString } from '../../../../protocol/sent';
import { MaskedTrace } from '../../../../secrets/masked-trace';
import type { TraceEvent } from '../../../../trace/events';
import type { Trace } from '../../../../trace/trace';
import { readOnce, type TraceReader } from '../../../../trace/trace-reader';
import {
  entriesIn,
  keyOf,
  MAIN_FILE,
  pathIn,
  readEntry,
  type ListedFile,
  type SkillEntry,
} from './skill-entry';
import { contentsOf, textOf, verifyFile, type Verification } from './verify-file';

interface FileRead extends Verification {
  /** Of the result of `resources/read`. */
  position: number;
  /** Absent if the file is not UTF-8. What came as a `blob` is decoded, and so is not masked. */
  text?: string;
}

export interface SkillFile extends ListedFile {
  /** The last read of it. It matched its entry unless that has a `mismatch`. */
  read?: FileRead;
}

export interface Skill extends SkillEntry {
  /** The entry as it was sent. */
  sent: unknown;
  /** Those that it lists. For a dynamic skill, its `SKILL.md` and any other that has been read. */
  files: SkillFile[];
}

/**
 * The skills that a server has shown since it was last started, each by its latest entry, whether
 * or not that is valid. On a masked trace the words are masked, and the true bytes are judged.
 *
 * A host lists skills as it connects, and reads no file ahead of need. To have a run read them all,
 * within `READING_LIMITS`, make each of the plain requests that `read-every-file.ts` yields:
 *
 * @example
 * for (const request of readEveryFile(run.trace, server)) {
 *   await run.decide(request);
 *   await advance(run, CANCEL);
 * }
 * skillsIn(run.trace, server);
 */
export function skillsIn(trace: Trace, server: string): readonly Skill[] {
  return readerOf(trace).byServer.get(server)?.skills ?? [];
}

interface Shown {
  sent: unknown;
  entry: SkillEntry;
  position: number;
  /** Among the entries of its result. */
  index: number;
  /** By the position of each read. */
  checked: Map<number, FileRead>;
}

/** The entries and the reads of one connection. */
class ShownSkills {
  readonly #trace: Trace;
  #listed: Shown[] = [];
  /** Those that only `skills/get` has shown, since a list may be partial. */
  #unlisted: Shown[] = [];
  #cursors = new Set<unknown>();
  readonly #reads = new Map<string, { uri: string; position: number }>();
  #skills: Skill[] | undefined;

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  get skills(): Skill[] {
    if (this.#skills) return this.#skills;
    const listed = new Set(this.#listed.map(({ entry }) => keyOf(entry.uri)));
    const others = this.#unlisted.filter(({ entry }) => !listed.has(keyOf(entry.uri)));
    return (this.#skills = [...this.#listed, ...others].map((shown) => this.#skillOf(shown)));
  }

  noteResult(position: number, request: number): void {
    const asked = this.#trace.messageAt(request);
    const [method, uri] = [methodOf(asked), asString(asked?.params?.uri)];
    const result = this.#trace.messageAt(position)?.result;
    const shown = entriesIn(method, result).map((sent, index): Shown => {
      return { sent, entry: readEntry(sent), position, index, checked: new Map() };
    });

    if (method === 'skills/list') this.#notePage(shown, asked?.params?.cursor, result?.nextCursor);
    else if (shown[0]) this.#noteEntry(shown[0]);
    else if (method === 'resources/read' && uri !== undefined && result?.contents !== undefined)
      this.#reads.set(keyOf(uri), { uri, position });
    else return;
    this.#skills = undefined;
  }

  #notePage(page: Shown[], cursor: unknown, next: unknown): void {
    if (cursor === undefined) [this.#listed, this.#cursors] = [[], new Set()];
    const isRepeat = typeof next === 'string' && this.#cursors.has(next);
    const sent = (all: Shown[]): unknown[] => all.map((each) => each.sent);
    const kept = new Set(addPage(sent(this.#listed), sent(page), { isRepeat }));
    this.#listed = this.#listed.concat(page.filter((each) => kept.has(each.sent)));
    this.#cursors.add(next);
  }

  #noteEntry(shown: Shown): void {
    const key = keyOf(shown.entry.uri);
    const isSame = ({ entry }: Shown): boolean => keyOf(entry.uri) === key;
    if (this.#listed.some(isSame))
      this.#listed = this.#listed.map((each) => (isSame(each) ? shown : each));
    else this.#unlisted = [...this.#unlisted.filter((each) => !isSame(each)), shown];
  }

  #skillOf(shown: Shown): Skill {
    const { sent, entry } = shown;
    const files = (entry.isDynamic ? this.#filesSeenOf(entry) : entry.files).map((file) => {
      const read = this.#reads.get(keyOf(file.uri));
      return read ? { ...file, read: this.#check(shown, file.uri, read.position) } : file;
    });
    return { ...entry, sent, files };
  }

  #filesSeenOf(skill: SkillEntry): ListedFile[] {
    const others = [...this.#reads.values()]
      .map(({ uri }) => ({ uri, path: pathIn(skill.uri, uri) }))
      .filter(({ path }) => path !== undefined && path !== MAIN_FILE);
    return [{ uri: skill.uri, path: MAIN_FILE }, ...others];
  }

  #check(shown: Shown, uri: string, position: number): FileRead {
    const read = shown.checked.get(position) ?? {
      ...verifyAt(this.#trace, shown, position),
      position,
      text: textOf(contentsOf(uri, this.#trace.messageAt(position)?.result)),
    };
    shown.checked.set(position, read);
    return read;
  }
}

/** A label has another length and another digest than its secret, so this takes the true events. */
function verifyAt(trace: Trace, { position, index }: Shown, read: number): Verification {
  const truth = trace instanceof MaskedTrace ? trace.unmasked() : trace;
  const method = methodOf(truth.messageAt(requestOf(truth, position)));
  const entry = readEntry(entriesIn(method, truth.messageAt(position)?.result)[index]);
  const uri = asString(truth.messageAt(requestOf(truth, read))?.params?.uri) ?? '';
  const verification = verifyFile(entry, uri, truth.messageAt(read)?.result);

  const { mismatch } = verification;
  if (!mismatch || !(trace instanceof MaskedTrace)) return verification;
  return { ...verification, mismatch: { ...mismatch, message: trace.hide(mismatch.message) } };
}

function requestOf(trace: Trace, position: number): number | undefined {
  const event = trace.events[position];
  return event?.type === 'wire' ? trace.requestFor(event, position)?.position : undefined;
}

class Shelves implements TraceReader {
  readonly byServer = new Map<string, ShownSkills>();
  readonly #trace: Trace;

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  note(event: TraceEvent, position: number): void {
    if (event.type === 'connect') this.byServer.delete(event.server);
    if (event.type !== 'wire' || event.from !== 'server' || event.peer || event.gap) return;
    const request = requestOf(this.#trace, position);
    if (request === undefined || kindOf(event.message) !== 'result') return;

    const skills = this.byServer.get(event.server) ?? new ShownSkills(this.#trace);
    this.byServer.set(event.server, skills);
    skills.noteResult(position, request);
  }
}

const readerOf = readOnce((trace) => new Shelves(trace));
