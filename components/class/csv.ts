import { stringify } from 'csv-stringify/browser/esm/sync';
import { Masker } from '@/playground/secrets/masker';
import type { ClassTable } from './class-table';
import { exportTimeOf, type BackupFile } from './roster';

type Row = (string | number | undefined)[];

/** One row for each person, exercise or question. Nobody's code is in any of them. */
export function writeCsv(table: ClassTable, part: keyof ClassTable): string {
  // Names are all that learners wrote in it, and a key can be pasted into any field.
  const masker = new Masker();
  for (const { name, file } of table.people) masker.learn([name, file.fileName], 'message');

  return stringify(masker.hide(ROWS[part](table)), {
    // Without it, Excel reads the file in a legacy code page.
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    escape_formulas: true,
    cast: { string: withoutInnerFormulas },
  });
}

/** Where the list separator is a semicolon, a spreadsheet starts a new cell at one, quoted or not. */
function withoutInnerFormulas(text: string): string {
  return text.trim().replace(/[;\t\r\n](?=[\s"]*[=+\-@＝＋－＠])/g, "$&'");
}

function exportedAt(file: BackupFile): string | undefined {
  const time = exportTimeOf(file);
  return time === undefined ? undefined : new Date(time).toISOString();
}

const ROWS: Record<keyof ClassTable, (table: ClassTable) => Row[]> = {
  people: ({ people }) => [
    [
      'Person',
      'File',
      'Exported',
      'Stuck on',
      ...(people[0]?.lessons ?? []).map(
        ({ lesson, standings }) => `Lesson ${lesson.number}: finished, of ${standings.length}`,
      ),
      ...(people[0]?.work ?? []).map(({ lesson, title }) => `Lesson ${lesson}: ${title}`),
    ],
    ...people.map(({ name, file, stuck, lessons, work }) => [
      name,
      file.fileName,
      exportedAt(file),
      stuck.map(({ title }) => title).join(' | '),
      ...lessons.map(({ finished }) => finished),
      ...work.map(({ detail }) => detail),
    ]),
  ],

  exercises: ({ exercises }) => [
    ['Lesson', 'Exercise or case', 'Stuck', 'Revealed', 'Solved', 'Who is stuck'],
    ...exercises.map(({ lesson, title, stuck, revealed, solved }) => [
      lesson,
      title,
      stuck.length,
      revealed,
      solved,
      stuck.map(({ name }) => name).join(' | '),
    ]),
  ],

  questions: ({ questions }) => [
    ['Where', 'Question', 'Missed', 'Answered', 'Right answer', 'Top wrong answer', 'Chosen by'],
    ...questions.map(({ caption, prompt, missed, answered, rightAnswer, wrongAnswers: [top] }) => [
      caption,
      prompt,
      missed,
      answered,
      rightAnswer,
      top?.text,
      top?.chosen,
    ]),
  ],
};
