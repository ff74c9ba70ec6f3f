import { EDITS_FORMAT } from '@/components/editor/edits';
import { editsStore } from '@/components/editor/saved-edits';
import { forgetAttempts } from '@/components/lesson/exercise/attempts';
import { NO_PROGRESS } from '@/components/progress/progress';
import { progressStore } from '@/components/progress/progress-store';
import { download } from '@/components/ui/download';
import type { Report } from '@/components/ui/ReportNotice';
import { fileNameFor } from './author';
import { writeBackup, type Backup } from './backup';
import { mergeCode, mergeProgress, type Conflict } from './merge';
import { currentAuthor } from './saved-name';

export function exportBackup(): Report {
  const [progress, code] = [progressStore.getState(), editsStore.getState()];
  const author = currentAuthor();
  const fileName = fileNameFor(author?.name ?? '');
  download(fileName, writeBackup({ progress: progress.data, code: code.data, author }));

  const text = `Exported your progress and ${filesOfCode(Object.keys(code.data.files).length)} as “${fileName}”.`;
  if (progress.unreadable === undefined && code.unreadable === undefined)
    return { tone: 'good', text };
  return {
    tone: 'caution',
    text: `${text} What could not be read is not in it: download that at the top of this page.`,
  };
}

export function importBackup(name: string, backup: Backup, givenUp: readonly Conflict[]): Report {
  const before = editsStore.getState().data.files;
  progressStore.getState().change((progress) => mergeProgress(progress, backup.progress));
  editsStore.getState().change((code) => mergeCode(code, backup.code, givenUp));

  const taken = Object.entries(editsStore.getState().data.files).filter(
    ([id, { source }]) => source !== before[id]?.source,
  );
  return reportChange(
    `Added the progress in “${name}” to yours, and took ${filesOfCode(taken.length)} from it.`,
  );
}

export function resetProgress({ withCode }: { withCode: boolean }): Report {
  forgetAttempts();
  progressStore.getState().change(() => NO_PROGRESS);
  if (withCode) editsStore.getState().change(() => EDITS_FORMAT.empty);
  return reportChange(`Your progress is reset, and your code is ${withCode ? 'deleted' : 'kept'}.`);
}

function reportChange(text: string): Report {
  if (!progressStore.getState().problem && !editsStore.getState().problem)
    return { tone: 'good', text };
  return {
    tone: 'caution',
    text: `${text} Not everything is being saved, so a reload may undo this. The top of this page says why.`,
  };
}

function filesOfCode(count: number): string {
  if (count === 0) return 'no code';
  return count === 1 ? '1 file of code' : `${count} files of code`;
}
