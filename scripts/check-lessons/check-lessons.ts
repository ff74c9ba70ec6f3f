import { readdir } from 'node:fs/promises';
import { parse } from 'node:path';
import { findUnknown } from '../../lessons/find-unknown';
import {
  aboutSchema,
  caseSchema,
  predictionsSchema,
  quizSchema,
  sortSetSchema,
} from '../../lessons/schema';
import { checkDebugCase } from './check-debug-case';
import { checkExercise } from './check-exercise';
import { checkParts } from './check-parts';
import { checkText } from './check-text';
import { LessonData } from './lesson-data';

/**
 * Checks every lesson's data and text, and returns one line for each problem, such as
 * `lessons/02-connecting-a-client/sort.ts: cards[3].explanation: Must not be empty`.
 */
export async function checkLessons(
  lessonsDir: string,
  scenarioIds: readonly string[],
): Promise<string[]> {
  const data = new LessonData(lessonsDir);

  function checkScenario(file: string, field: string, id: string): void {
    const unknown = findUnknown('scenario', id, scenarioIds);
    if (unknown) data.report(file, `${field}: ${unknown}`);
  }

  async function checkAbout(lesson: string): Promise<string | undefined> {
    const file = `${lesson}/about.ts`;
    const about = await data.load(file, aboutSchema);
    if (about) checkScenario(file, 'walkthrough.scenario', about.walkthrough.scenario);
    if (about && data.has(`${lesson}/lesson.mdx`)) await checkParts(data, lesson, about.parts);
    return about?.title;
  }

  async function checkSort(file: string): Promise<void> {
    const sort = await data.load(file, sortSetSchema);
    if (sort) data.claimId('sort', sort.id, file, 'id');
  }

  async function checkQuiz(file: string): Promise<void> {
    const quiz = await data.load(file, quizSchema);
    if (!quiz) return;
    data.claimId('quiz', quiz.id, file, 'id');
    for (const [question, { options }] of quiz.questions.entries()) {
      for (const [option, { run }] of options.entries()) {
        const field = `questions[${question}].options[${option}].run.scenario`;
        if (run) checkScenario(file, field, run.scenario);
      }
    }
  }

  async function checkPredictions(file: string): Promise<string[] | undefined> {
    const predictions = data.has(file) ? await data.load(file, predictionsSchema) : [];
    for (const [position, { id, scenario }] of predictions?.entries() ?? []) {
      data.claimId('prediction', id, file, `[${position}].id`);
      checkScenario(file, `[${position}].scenario`, scenario);
    }
    return predictions?.map(({ id }) => id);
  }

  async function checkFolders(
    kind: string,
    folder: string,
    check: (data: LessonData, folder: string) => Promise<void>,
  ): Promise<string[]> {
    const ids = data.has(folder) ? await foldersIn(data.pathTo(folder)) : [];
    for (const id of ids) {
      data.claimId(kind, id, `${folder}/${id}`, 'folder name');
      await check(data, `${folder}/${id}`);
    }
    return ids;
  }

  async function namesIn(folder: string): Promise<string[]> {
    const files = data.has(folder) ? await readdir(data.pathTo(folder)) : [];
    return files.map((file) => parse(file).name);
  }

  async function checkCases(folder: string): Promise<string[]> {
    const ids = await namesIn(folder);
    for (const id of ids) {
      const file = `${folder}/${id}.ts`;
      data.claimId('case', id, file, 'file name');
      const { outcomes = {} } = (await data.load(file, caseSchema)) ?? {};
      for (const [decision, { scenario }] of Object.entries<{ scenario: string }>(outcomes)) {
        checkScenario(file, `outcomes.${decision}.scenario`, scenario);
      }
    }
    return ids;
  }

  const picture = await namesIn('../components/lesson/pictures/subjects');
  for (const lesson of await foldersIn(lessonsDir)) {
    await checkSort(`${lesson}/sort.ts`);
    await checkQuiz(`${lesson}/checkpoint.ts`);
    const title = (await checkAbout(lesson)) ?? lesson;
    const prediction = await checkPredictions(`${lesson}/predictions.ts`);
    const exercise = await checkFolders('exercise', `${lesson}/exercises`, checkExercise);
    const debugging = await checkFolders('debugging case', `${lesson}/debugging`, checkDebugCase);
    const cases = await checkCases(`${lesson}/cases`);
    const text = `${lesson}/lesson.mdx`;
    const known = {
      scenario: scenarioIds,
      exercise,
      prediction,
      case: cases,
      'debugging case': debugging,
      picture,
    };
    if (data.has(text)) await checkText(data, text, title, known);
  }
  return data.problems;
}

async function foldersIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
}
