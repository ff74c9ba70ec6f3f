import { LESSONS } from '../lessons';
import { applyEdits } from '../lessons/apply-edits';
import { EXERCISES } from '../lessons/testing/exercises';
import { codeBox } from './editor-page';
import {
  check,
  openExercise,
  pressCheck,
  summary,
  verdicts,
  WHILE_CHECKING,
  workbench,
} from './exercise-page';
import { expect, test } from './fixtures';

// A touch screen gets the plain editor, which spares each page Monaco and its type checker.
test.use({ hasTouch: true });
test.describe.configure({ timeout: 180_000 });

const published = LESSONS.map(({ number, slug }) => `0${number}-${slug}`);

for (const exercise of EXERCISES.filter(({ lesson }) => published.includes(lesson))) {
  const { id, folder, starter, solution } = exercise;

  test(`${id} is passed by its solution, and not by its starter or a mistake @slow`, async ({
    page,
  }) => {
    const { default: checks } = await import(`${folder}/checks.ts`);
    const { default: wrongAnswers } = await import(`${folder}/wrong-answers.ts`);
    // Checks are skipped when the code does not even run, and such a failure proves nothing.
    const skipped = verdicts(page).filter({ hasText: /^Skipped/ });
    await openExercise(page, exercise);

    await test.step('the starter runs, and fails', async () => {
      await expect(codeBox(page)).toHaveValue(starter);
      await check(page);
      await expect(summary(page)).toHaveText(/^\d+ of \d+ passed$/);
      await expect(skipped).toHaveCount(0);
    });

    // lessons/exercises.test.ts grades every wrong answer, on the same runtime.
    const [{ mistake, edits, failsOn }] = wrongAnswers;
    await test.step(`an answer that ${mistake} fails on ${failsOn}`, async () => {
      await codeBox(page).fill(applyEdits(solution, edits));
      await pressCheck(page);
      await expect(summary(page)).not.toHaveText(/Edited/);

      // The later checks are not waited for: the next press of Check ends them.
      const verdict = verdicts(page).nth(checks.findIndex(({ id }) => id === failsOn));
      await verdict.filter({ hasText: /^(Passed|Failed|Skipped)/ }).waitFor(WHILE_CHECKING);
      expect(await verdict.textContent()).toMatch(/^Failed/);
      expect(await skipped.count()).toBe(0);
    });

    await test.step('the solution passes', async () => {
      await expect(workbench(page).getByText('In progress')).toBeVisible();
      await codeBox(page).fill(solution);
      await check(page);
      await expect(verdicts(page)).toHaveText(checks.map(() => /^Passed/));
      await expect(workbench(page).getByText('Solved', { exact: true })).toBeVisible();
    });
  });
}
