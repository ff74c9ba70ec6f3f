import { fileNameFor, tidyName } from '@/components/progress-page/backup/author';
import type { Backup } from '@/components/progress-page/backup/backup';
import { count } from '@/playground/analysis/explain/phrasing';

interface AddedFile {
  id: number;
  fileName: string;
}

export interface BackupFile extends AddedFile {
  backup: Pick<Backup, 'progress' | 'code' | 'author'>;
  /** It looks like a copy, but the instructor says that it is another person's. */
  isSeparate?: boolean;
}

export type ClassFile = BackupFile | (AddedFile & { problem: string });

export interface Person {
  /** The name on the backup or else the file's, with a number if somebody else has it too. */
  name: string;
  /** The backup that counts. */
  file: BackupFile;
  /** That one, its copies and the person's earlier exports. */
  files: BackupFile[];
}

interface LeftOut {
  file: ClassFile;
  reason: string;
  /** Nothing in the file proves that it is a copy. */
  mayBeAnother?: boolean;
}

export interface Roster {
  /** By name. */
  people: Person[];
  leftOut: LeftOut[];
  /** Rows that are all counted, but may be one person. */
  doubts: string[];
}

/** What a browser, Windows or macOS adds to the name of a second copy. */
const COPY_MARK = /(?: ?\(\d+\)| - Copy| copy(?: \d+)?)+$/;

const withoutExtension = (fileName: string): string => fileName.replace(/\.json$/i, '');

/** How every export's file name begins, which says nothing of whose it is. */
const USUAL_NAME = new RegExp(`^${withoutExtension(fileNameFor(''))}[-_]?`);

const byName = new Intl.Collator('en', { numeric: true });

/** Works out who is in the class. Every file ends up as a person's, or left out with a reason. */
export function makeRoster(files: readonly ClassFile[]): Roster {
  const backups = files.filter((file) => 'backup' in file);
  const namesakes = groupBy(groupBy(backups, identityOf).map(personOf), ({ name }) =>
    name.toLowerCase(),
  );
  const people = namesakes.flatMap(numbered).sort((a, b) => byName.compare(a.name, b.name));
  const unreadable = files.flatMap((file) =>
    'problem' in file ? { file, reason: file.problem } : [],
  );

  return {
    people,
    leftOut: [...unreadable, ...people.flatMap(leftOutOf)],
    doubts: [
      ...namesakes.flatMap(doubtOfName),
      ...doubtsOfBrowser(people),
      ...doubtsOfWork(people),
      ...doubtOfNoName(people),
    ],
  };
}

export function exportTimeOf({ backup }: BackupFile): number | undefined {
  const text = backup.author?.exportedAt ?? '';
  // Left to itself, `Date.parse` makes a date of "seat 1", and guesses the month of 01/02/2026.
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text) : NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** Whether the file says which browser exported it, and when. */
function isTraceable(file: BackupFile): boolean {
  return Boolean(file.backup.author?.browserId) && exportTimeOf(file) !== undefined;
}

/** A name alone never makes two files one person's: the browser, or all the work, must match too. */
function identityOf(file: BackupFile): string {
  if (file.isSeparate) return String(file.id);
  const { author } = file.backup;
  const name = author?.name ?? nameOf(file).replace(COPY_MARK, '');
  return [name.toLowerCase(), isTraceable(file) ? author?.browserId : workIn(file)].join('\n');
}

function nameOf({ fileName, backup }: BackupFile): string {
  if (backup.author) return backup.author.name;
  const own = withoutExtension(fileName).replace(USUAL_NAME, '');
  return tidyName(own.replace(COPY_MARK, '').trim() === '' ? `No name ${own}` : own);
}

function workIn({ backup }: BackupFile): string {
  return JSON.stringify([backup.progress, backup.code]);
}

function personOf(files: BackupFile[]): Person {
  const file = files.reduce((best, other) => {
    const later = (exportTimeOf(other) ?? 0) - (exportTimeOf(best) ?? 0);
    // Of `ada (1).json` and `ada.json`, the second is the original.
    return (later || best.fileName.length - other.fileName.length) > 0 ? other : best;
  });
  return { name: nameOf(file), file, files };
}

function numbered(namesakes: Person[]): Person[] {
  if (namesakes.length === 1) return namesakes;
  return namesakes.map((person, at) => ({ ...person, name: `${person.name} #${at + 1}` }));
}

function leftOutOf({ name, file: counted, files }: Person): LeftOut[] {
  return files
    .filter((file) => file !== counted)
    .map((file) => ({
      file,
      reason:
        exportTimeOf(file) === exportTimeOf(counted) && workIn(file) === workIn(counted)
          ? `It is the same as “${counted.fileName}”, which counts once.`
          : `${name} exported again, and the newer file counts.`,
      mayBeAnother: !isTraceable(file),
    }));
}

function doubtOfName([first, ...others]: Person[]): string[] {
  if (!first || others.length === 0) return [];
  return [
    `${others.length + 1} backups go by “${first.name}”, and may be different people’s. Each has a numbered row.`,
  ];
}

/** A pair at one laptop looks just like one person who spelt their name in two ways. */
function doubtsOfBrowser(people: Person[]): string[] {
  const traceable = people.filter(({ file }) => isTraceable(file));
  return groupBy(traceable, ({ file }) => file.backup.author?.browserId ?? '')
    .filter((group) => group.length > 1)
    .map((group) => `${listOf(group)} came from one browser. Each has a row.`);
}

/** A copy that was renamed, or exported again with a name, looks like two people who did the same. */
function doubtsOfWork(people: Person[]): string[] {
  const undecided = people.filter(({ file }) => !file.isSeparate);
  return groupBy(undecided, ({ file }) => workIn(file))
    .filter((group) => group.length > 1 && group.some(({ file }) => !isTraceable(file)))
    .map((group) => `${listOf(group)} hold exactly the same work. Each has a row.`);
}

function doubtOfNoName(people: Person[]): string[] {
  const unnamed = people.filter(({ file }) => !file.backup.author);
  if (unnamed.length === 0 || people.length === 1) return [];
  return [
    `No name was put on ${count(unnamed.length, 'backup')}: ${listOf(unnamed, ({ file }) => file.fileName)}. Without one, a person’s second export gets a row of its own.`,
  ];
}

function listOf(people: Person[], labelOf = ({ name }: Person): string => name): string {
  return new Intl.ListFormat('en-GB').format(people.map((person) => `“${labelOf(person)}”`));
}

/** `Map.groupBy` is not in Node 20. */
function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}
