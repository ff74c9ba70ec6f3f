import { EDITS_FORMAT, type Edits } from '@/components/editor/edits';
import { PROGRESS_FORMAT } from '@/components/progress/create-progress-store';
import type { Progress } from '@/components/progress/progress';
import { parseSaved, type SavedFormat, type Versioned } from '@/components/storage/parse-saved';
import { readText } from '@/components/ui/read-text';
import { isNestedDeeperThan, isObject } from '@/playground/protocol/json';
import { MEGABYTE } from '@/playground/trace/limits';
import { tidyName, type Author } from './author';

/** Everything that a learner would miss in another browser. */
export interface Backup {
  progress: Progress;
  code: Edits;
  /** Only if the learner put a name on it. */
  author?: Author;
  /** The text of each saved deck's file. Only Import reads them, so a damaged one spoils nothing. */
  decks?: unknown[];
}

const FORMAT = 'building-with-mcp/backup';
const VERSION = 1;
const MAX_MEGABYTES = 5;
const MAX_BYTES = MAX_MEGABYTES * MEGABYTE;
const ZIP_SIGNATURE = 'PK\x03\x04';
/** Unknown fields are kept, and one deep enough would overflow the stack at every save. */
const MAX_DEPTH = 50;
const NEWER = 'It comes from a newer version of the course. Import it there.';

/** Says why a file cannot be imported, in words for the learner. */
export class BackupError extends Error {}

/** The text is all ASCII, so the code in it survives an editor that saves in another encoding. */
export function writeBackup({ progress, code, author, decks }: Backup): string {
  const file = { format: FORMAT, version: VERSION, ...author, progress, code, decks };
  const json = JSON.stringify(file, null, 2);
  return `${json.replace(/[\u0080-\uffff]/g, escapeUnit)}\n`;
}

/** Whether Import would take a backup that was written here, whose characters are one byte each. */
export function isWithinLimit(text: string): boolean {
  return text.length <= MAX_BYTES;
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export async function readBackupFile(file: File): Promise<Backup> {
  if (file.size > MAX_BYTES) {
    throw new BackupError(`It is larger than the limit of ${MAX_MEGABYTES} MB.`);
  }
  const text = await readText(file).catch((cause: unknown) => {
    throw new BackupError('The browser could not read it.', { cause });
  });
  return parseBackup(text);
}

/** Also takes progress, code or saved decks by themselves, which is how unreadable data is downloaded. */
export function parseBackup(text: string): Backup {
  const file = parseObject(text);
  if (isNestedDeeperThan(file, MAX_DEPTH)) throw new BackupError('It is nested too deeply.');
  switch (file.format) {
    case FORMAT:
      checkVersion(file.version);
      return {
        progress: readPart('progress', file.progress, PROGRESS_FORMAT),
        code: readPart('code', file.code, EDITS_FORMAT),
        author: readAuthor(file),
        decks: file.decks === undefined ? undefined : [file.decks].flat(),
      };
    case PROGRESS_FORMAT.empty.format:
      return { progress: readPart('progress', file, PROGRESS_FORMAT), code: EDITS_FORMAT.empty };
    case EDITS_FORMAT.empty.format:
      return { progress: PROGRESS_FORMAT.empty, code: readPart('code', file, EDITS_FORMAT) };
    case 'building-with-mcp/decks':
      checkVersion(file.version);
      return {
        progress: PROGRESS_FORMAT.empty,
        code: EDITS_FORMAT.empty,
        decks: isObject(file.decks) ? Object.values(file.decks) : [file.decks],
      };
    case 'building-with-mcp/trace':
      throw new BackupError('It is a trace from the playground, and holds no progress.');
    case 'building-with-mcp/deck':
      throw new BackupError('It is a deck of slides, and holds no progress.');
    default:
      throw new BackupError(
        `It was not exported from the progress page: its "format" is not "${FORMAT}".`,
      );
  }
}

function parseObject(text: string): Record<string, unknown> {
  if (text.trim() === '') throw new BackupError('It is empty.');
  if (text.startsWith(ZIP_SIGNATURE))
    throw new BackupError('It is a zip archive. Unpack it first.');
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : {};
  } catch (error) {
    throw new BackupError(`It is not JSON, or has been cut short (${String(error)}).`);
  }
}

function checkVersion(version: unknown): void {
  if (typeof version === 'number' && version > VERSION) throw new BackupError(NEWER);
  if (version !== VERSION) throw new BackupError(`Its "version" is not the number ${VERSION}.`);
}

function readAuthor(file: Record<string, unknown>): Author | undefined {
  const [name, browserId, exportedAt] = ['name', 'browserId', 'exportedAt'].map((field) => {
    const value = file[field] ?? undefined;
    if (value === undefined || typeof value === 'string') return value;
    throw new BackupError(`Its "${field}" is not text.`);
  });
  const tidy = tidyName(name ?? '');
  return tidy === '' ? undefined : { name: tidy, browserId, exportedAt };
}

function readPart<Data extends Versioned>(
  name: string,
  value: unknown,
  format: SavedFormat<Data>,
): Data {
  if (value === undefined) throw new BackupError(`Its "${name}" is missing.`);
  const part = parseSaved(JSON.stringify(value), format);
  if (part === 'newer') throw new BackupError(NEWER);
  if (part !== 'corrupt') return part;

  const path = isObject(value) && findDamage(value, format);
  throw new BackupError(`The ${name} in it is damaged${path ? ` at "${path}"` : ''}.`);
}

/**
 * The path of the first field that breaks the format, such as `exercises.first-tool`.
 * A format only says yes or no, so each field is tried by itself, in data that is otherwise empty.
 */
function findDamage(
  data: Record<string, unknown>,
  { empty, isValid }: SavedFormat<Versioned>,
): string | undefined {
  if (data.format !== empty.format) return 'format';
  if (data.version !== empty.version) return 'version';

  const accepts = (field: string, value: unknown): boolean => isValid({ ...empty, [field]: value });
  const field = Object.keys({ ...empty, ...data }).find((name) => !accepts(name, data[name]));
  if (field === undefined) return undefined;

  const entries = data[field];
  const isKeyedById = isObject(entries) && accepts(field, {});
  if (!isKeyedById) return field;
  const id = Object.keys(entries).find((key) => !accepts(field, { [key]: entries[key] }));
  return id === undefined ? field : `${field}.${id}`;
}
