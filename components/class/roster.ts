import { tidyName } from '@/components/progress-page/backup/author';
import type { Backup } from '@/components/progress-page/backup/backup';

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

export interface LeftOut {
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
    doubts: [...namesakes.flatMap(doubtOfName), ...doubtsOfWork(people)],
  };
}

export function exportTimeOf({ backup }: BackupFile): number | undefined {
  const time = Date.parse(backup.author?.exportedAt ?? '');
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
  return `${name.toLowerCase()}\n${isTraceable(file) ? author?.browserId : workIn(file)}`;
}

function nameOf({ fileName, backup }: BackupFile): string {
  return backup.author?.name ?? (tidyName(fileName.replace(/\.json$/i, '')) || 'No name');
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

/** A copy that was given another name looks just like two people who did the same. */
function doubtsOfWork(people: Person[]): string[] {
  const unnamed = people.filter(({ file }) => !file.backup.author && !file.isSeparate);
  return groupBy(unnamed, ({ file }) => workIn(file))
    .filter((group) => group.length > 1)
    .map((group) => {
      const names = new Intl.ListFormat('en-GB').format(group.map(({ name }) => `“${name}”`));
      return `${names} hold exactly the same work. Each has a row.`;
    });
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
