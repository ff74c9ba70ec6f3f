import type { Page } from '@playwright/test';
import quiz from '../lessons/02-connecting-a-client/checkpoint';
import predictions from '../lessons/02-connecting-a-client/predictions';
import set from '../lessons/02-connecting-a-client/sort';
import { EXERCISES } from '../lessons/testing/exercises';
import { readCode, setCode } from './editor-page';
import { check, openCard, summary } from './exercise-page';
import { expect, test } from './fixtures';
import { button, finish } from './playground-page';
import { answer, downloadWith, importFile, PROGRESS, report, standing } from './progress-page';

const exercises = EXERCISES.filter(({ lesson }) => lesson === '02-connecting-a-client');
const shown = (text: string) => text.replaceAll('`', '');
const rightOption = ({ options }) => shown(options.find(({ right }) => right).text);

async function expectFinished(page: Page) {
  // The other three are the walkthrough, the sort and the checkpoint.
  const total = exercises.length + predictions.length + 3;
  const overview = page.getByRole('group', { name: 'Lesson 2', exact: true });
  await expect(overview).toContainText(`${total} of ${total} finished`);
  await expect(overview.getByText('Solved', { exact: true })).toHaveCount(exercises.length);
  await expect(standing(page, 'Checkpoint')).toContainText('1 of 2 right');
  await expect(page.getByRole('region', { name: 'Missed questions' })).toContainText(
    shown(quiz.questions[1].prompt),
  );
}

test('a learner finishes lesson 2, and takes it to another browser @slow', async ({
  page,
  browser,
}) => {
  test.setTimeout(6 * 60_000);
  await page.goto('/');
  await page.getByRole('link', { name: /^Connecting a client/ }).click();

  await test.step('the walkthrough', () => finish(page, 'Allow', 'Submit'));

  await test.step('the predictions', async () => {
    for (const prediction of predictions) {
      const card = page
        .getByRole('group', { name: 'Predict the next message' })
        .filter({ hasText: shown(prediction.prompt) });
      await card.getByRole('button', { name: 'Run up to this point' }).click();
      await answer(card, rightOption(prediction));
      await expect(card).toContainText('Your answer · Right');
    }
  });

  await test.step('the sort', async () => {
    const sort = page.getByRole('group', { name: 'Card sort' });
    for (const { text, bin } of set.cards) {
      await expect(sort.getByRole('group', { name: 'Card to sort' })).toHaveText(shown(text));
      await sort.getByRole('button', { name: bin }).click();
    }
    await expect(sort).toContainText('All 10 cards sorted');
  });

  await test.step('each exercise, failed and then passed', async () => {
    expect(exercises).not.toHaveLength(0);
    for (const exercise of exercises) {
      await openCard(page, exercise);
      await check(page);
      await expect(summary(page)).toHaveText(/\d+ of \d+ passed/);

      await setCode(page, exercise.solution);
      await check(page);
      await expect(summary(page)).toContainText('All checks passed');
      await button(page, 'Back to the lesson').click();
    }
  });

  await test.step('the checkpoint, with one miss', async () => {
    const checkpoint = page.getByRole('group', { name: 'Checkpoint quiz' });
    await answer(checkpoint.getByRole('group', { name: 'Question 1' }), 'It reads both');
    await answer(checkpoint.getByRole('group', { name: 'Question 2' }), 'Mcp-Session-Id');
    await page.reload();
    await expect(checkpoint.getByRole('status')).toHaveText('You got 1 of 2 right.');
  });

  await page.goto(PROGRESS);
  await expectFinished(page);
  const backup = await downloadWith(page, 'Export');

  await test.step('a clean profile', async () => {
    const other = await browser.newPage();
    await other.goto(PROGRESS);
    await expect(button(other, 'Import')).toBeEnabled();
    const overview = other.getByRole('group', { name: 'Lesson 2', exact: true });
    await expect(overview.getByText(/^0 of \d+ finished/)).toBeVisible();

    await importFile(other, backup);
    await expect(report(other)).toContainText(`took ${exercises.length} files of code`);
    await other.reload();
    await expectFinished(other);

    await other.getByRole('link', { name: /^Connecting a client/ }).click();
    await openCard(other, exercises[0]);
    expect(await readCode(other)).toBe(exercises[0].solution);
    await other.close();
  });
});
