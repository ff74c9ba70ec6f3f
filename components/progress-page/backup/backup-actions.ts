import { decksStore } from '@/components/decks/saved-decks';
import { EDITS_FORMAT } from '@/components/editor/edits';
import { editsStore } from '@/components/editor/saved-edits';
import { forgetAttempts } from '@/components/lesson/exercise/attempts';
import { NO_PROGRESS } from '@/components/progress/progress';
import { progressStore } from '@/components/progress/progress-store';
import { download } from '@/components/ui/download';
import type { Report } from '@/components/ui/ReportNotice';
import { count } from '@/playground/analysis/explain/phrasing';
import { countHidden } from '@/playground/secrets/masked-trace';
import { fileNameFor } from './author';
import { isWithinLimit, writeBackup, type Backup } from './backup';
import { maskCode } from './mask-code';
import { mergeCode, mergeProgress, type Conflict } from './merge';
import { currentAuthor } from './saved-name';

export function exportBackup(): Report {
  const [progress, code] = [progressStore.getState(), editsStore.getState()];
  const author = currentAuthor();
  const fileName = fileNameFor(author?.name ?? '');
  const backup = { progress: progress.data, code: maskCode(code.data), author };
  const hidden = countHidden(backup.code) - countHidden(code.data);
  const decks = Object.values(decksStore.getState().data.decks).map((deck) => JSON.stringify(deck));
  const whole = writeBackup({ ...backup, decks });
  const hasDecks = decks.length > 0 && isWithinLimit(whole);
  download(fileName, hasDecks ? whole : writeBackup(backup));

  const also = hasDecks ? `, ${count(decks.length, 'deck')}` : '';
  const text = `Exported your progress${also} and ${filesOfCode(Object.keys(code.data.files).length)} as “${fileName}”.`;
  const cautions = [
    hidden > 0 &&
      `In the file, a label such as masked-1 stands for each secret in your code (${hidden} in all). The code in this browser is unchanged.`,
    (progress.unreadable ?? code.unreadable) !== undefined &&
      'What could not be read is not in it: download that at the top of this page.',
    decksStore.getState().unreadable !== undefined &&
      'Decks that could not be read are not in it: download those from their page.',
    decks.length > 0 &&
      !hasDecks &&
      'Your decks are too large to go in it: export each from its own page.',
  ].filter(Boolean);
  return { tone: cautions.length > 0 ? 'caution' : 'good', text: [text, ...cautions].join(' ') };
}

export async function importBackup(
  name: string,
  backup: Backup,
  givenUp: readonly Conflict[],
): Promise<Report> {
  const before = editsStore.getState().data.files;
  progressStore.getState().change((progress) => mergeProgress(progress, backup.progress));
  editsStore.getState().change((code) => mergeCode(code, backup.code, givenUp));

  const taken = Object.entries(editsStore.getState().data.files).filter(
    ([id, { source }]) => source !== before[id]?.source,
  );
  const report = reportChange(
    `Added the progress in “${name}” to yours, and took ${filesOfCode(taken.length)} from it.`,
  );
  if (!backup.decks?.length) return report;

  const { tone, text } = await import('./import-decks').then(
    ({ importDecks }) => importDecks(backup.decks ?? []),
    (): Report => ({
      tone: 'caution',
      text: 'Its decks were not read. Check your connection, and import it again.',
    }),
  );
  return { tone: tone === 'good' ? report.tone : tone, text: `${report.text} ${text}` };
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
