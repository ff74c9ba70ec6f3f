import { create } from 'zustand';
import { BackupError, readBackupFile } from '@/components/progress-page/backup/backup';
import { warnBeforeLeaving } from '@/components/ui/warn-before-leaving';
import { count } from '@/playground/analysis/explain/phrasing';
import type { ClassFile } from './roster';

export const MAX_FILES = 1000;

interface ClassState {
  /** In the order in which they were added. */
  files: ClassFile[];
  /** How many are still being read. */
  unread: number;
  /** Why the last drop was refused whole. */
  refusal?: string;
}

/** In memory alone: it outlasts the page, but other people's work is never stored. */
export const useClass = create<ClassState>(() => ({ files: [], unread: 0 }));

if (typeof window !== 'undefined') {
  warnBeforeLeaving(() => useClass.getState().files.some((file) => 'backup' in file));
}

let lastId = 0;

export async function addFiles(dropped: File[], folders: File[] = []): Promise<void> {
  const { files, unread } = useClass.getState();
  if (files.length + unread + dropped.length > MAX_FILES) {
    const refusal = `Nothing was added. The table holds ${count(MAX_FILES, 'file')} at most, and ${count(dropped.length, 'more file')} would pass that.`;
    useClass.setState({ refusal });
    return;
  }

  useClass.setState({ unread: unread + dropped.length, refusal: undefined });
  // One at a time, or a folder of photographs would be in memory all at once.
  const read: ClassFile[] = [];
  for (const file of dropped) read.push(await readFile(file, folders.includes(file)));
  useClass.setState((state) => ({
    files: [...state.files, ...read],
    unread: state.unread - dropped.length,
  }));
}

async function readFile(file: File, isFolder: boolean): Promise<ClassFile> {
  const known = { id: ++lastId, fileName: file.name };
  if (isFolder) return { ...known, problem: 'It is a folder. Open it, and drop the files in it.' };
  try {
    const { progress, code, author } = await readBackupFile(file);
    return { ...known, backup: { progress, code, author } };
  } catch (error) {
    return { ...known, problem: error instanceof BackupError ? error.message : String(error) };
  }
}

export function removeFiles(removed: readonly ClassFile[]): void {
  useClass.setState(({ files }) => ({
    files: files.filter((file) => !removed.includes(file)),
    refusal: undefined,
  }));
}

export function countSeparately({ id }: ClassFile): void {
  useClass.setState(({ files }) => ({
    files: files.map((file) => (file.id === id ? { ...file, isSeparate: true } : file)),
  }));
}
