import { EDITS_FORMAT, withSource } from '@/components/editor/edits';
import { writeBackup } from '@/components/progress-page/backup/backup';
import {
  answerPrediction,
  answerQuestion,
  clearMissedQuestion,
  draftCase,
  passExercise,
  revealSolution,
  showHint,
} from '@/components/progress/changes';
import { NO_PROGRESS, type ProgressChange } from '@/components/progress/progress';
import quiz from '@/lessons/01-building-a-server/checkpoint';

/** A file as it is dropped. */
export interface TextFile {
  name: string;
  text: string;
}

/** A backup written out from its format's description, with none of the product's code. */
export function backupText(progress: object = {}, files: object = {}, fields: object = {}): string {
  return JSON.stringify({
    format: 'building-with-mcp/backup',
    version: 1,
    progress: {
      format: 'building-with-mcp/progress',
      version: 1,
      ...{ sorts: {}, checkpoints: {}, scenarios: {}, exercises: {}, predictions: {} },
      ...progress,
    },
    code: { format: 'building-with-mcp/code', version: 1, files },
    ...fields,
  });
}

/** Each way to spoil a backup, and the words that must name it. */
const DAMAGES: [spoil: (text: string) => string, cause: string][] = [
  [(text) => text.slice(0, 150), 'cut short'],
  [() => '', 'It is empty'],
  [(text) => text.replace('"version": 1', '"version": 2'), 'newer version'],
  [(text) => text.replace('"sorts": {}', '"sorts": []'), 'damaged at "sorts"'],
  [(text) => text.replace('mcp/backup', 'mcp/trace'), 'a trace'],
  [(text) => text.replace('mcp/backup', 'mcp/deck'), 'a deck'],
  [(text) => `PK\x03\x04${text}`, 'a zip archive'],
];

/** Seats 1 to 300. What each person did follows from their number. */
export const SEATS = Array.from({ length: 300 }, (_, at) => at + 1);
export const damageAt = (seat: number): (typeof DAMAGES)[number] | undefined =>
  seat % 41 === 0 ? DAMAGES[seat / 41 - 1] : undefined;
export const nameAt = (seat: number): string =>
  seat % 7 === 0 ? `seat-${seat}` : `Learner ${seat}`;

const hint = showHint('first-tool');
const FIRST_TOOL = [
  [passExercise('first-tool')],
  [],
  [hint, hint],
  [hint, revealSolution('first-tool')],
];

const choose = (id: string): ProgressChange[] =>
  quiz.questions
    .filter((question) => question.id === 'wrong-arguments')
    .flatMap(({ options }) => options.filter((option) => option.id === id))
    .map((option) => answerQuestion(quiz, 'wrong-arguments', option));
const CHECKPOINTS = [
  choose('schema'),
  choose('readme'),
  [...choose('readme'), clearMissedQuestion(quiz.id, 'wrong-arguments')],
  choose('resource'),
];

const wrong = answerPrediction('a-missing-resource', { id: 'empty' });
const right = answerPrediction('a-missing-resource', { id: 'protocol-error', right: true });
const PREDICTIONS = [[wrong], [wrong, right], [right]];

/** Made by the changes that a lesson makes, and written as Export writes it. */
function fileAt(seat: number): TextFile {
  const progress = [
    FIRST_TOOL[seat % 4],
    CHECKPOINTS[seat % 5],
    PREDICTIONS[seat % 6],
    seat % 3 === 1 ? [passExercise('retry-loop')] : [],
    seat % 10 === 0 ? [draftCase('buses', { marks: [] })] : [],
  ]
    .flatMap((changes) => changes ?? [])
    .reduce((before, change) => change(before), NO_PROGRESS);
  const code = withSource(
    withSource(EDITS_FORMAT.empty, 'exercise/first-tool', `// Seat ${seat}`),
    'exercise/retry-loop',
    seat % 3 === 2 ? undefined : '// A loop',
  );
  const author = { name: nameAt(seat), browserId: `b${seat}`, exportedAt: '2026-09-14T15:30:00Z' };
  const text = writeBackup({ progress, code, author: seat % 7 === 0 ? undefined : author });
  return { name: `seat-${seat}.json`, text: damageAt(seat)?.[0](text) ?? text };
}

/** 300 backups, of which 7 are damaged, and then one of them again. */
export const ROOM: TextFile[] = [...SEATS, 14].map(fileAt);
