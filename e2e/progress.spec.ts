import type { Page } from '@playwright/test';
import { STORAGE_KEY } from '../components/progress/create-progress-store';
import { NO_PROGRESS } from '../components/progress/progress';
import { LESSONS } from '../lessons';
import quiz from '../lessons/02-connecting-a-client/checkpoint';
import set from '../lessons/02-connecting-a-client/sort';
import { expect, expectAccessible, test } from './fixtures';
import { button, LESSON, selectedRow } from './playground-page';
import {
  answer,
  downloadWith,
  fillStorage,
  importFile,
  report,
  PROGRESS,
  standing,
  stored,
  unfold,
} from './progress-page';

const [firstCard] = set.cards;

const sort = (page: Page) => page.getByRole('group', { name: 'Card sort' });
const question = (page: Page) => page.getByRole('group', { name: 'Question 1 of 2' });
const notice = (page: Page) =>
  page.getByRole('status').filter({ hasText: 'progress is not being saved' });

async function sortOneCard(page: Page) {
  await sort(page).getByRole('button', { name: firstCard.bin }).click();
  await expect(sort(page)).toContainText('Card 2 of 10');
}

const answerOneQuestion = (page: Page) => answer(question(page), 'It reads both');

async function expectBothDone(page: Page) {
  await expect(sort(page)).toContainText('Card 2 of 10');
  await expect(question(page)).toContainText('Your answer · Right');
}

test('progress survives a reload', async ({ page }) => {
  await page.goto(LESSON);
  await sortOneCard(page);
  await answerOneQuestion(page);

  await page.reload();

  await expectBothDone(page);
  await expect(notice(page)).toHaveCount(0);
});

test('two tabs show and keep each other’s work', async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto(LESSON);
  await other.goto(LESSON);

  await sortOneCard(page);
  await expect(sort(other)).toContainText('Card 2 of 10');
  await answerOneQuestion(other);

  await expectBothDone(page);
  await other.reload();
  await expectBothDone(other);
});

test('the overview follows work in another tab, and leads back to it @slow', async ({
  page,
  context,
}) => {
  await page.goto(PROGRESS);
  await unfold(page, 2);
  await expect(standing(page, 'Sort')).toContainText('Not started');

  const other = await context.newPage();
  await other.goto(LESSON);
  await sortOneCard(other);
  await answerOneQuestion(other);

  await expect(standing(page, 'Checkpoint')).toContainText('1 of 2 answered');
  await expect(standing(page, 'Sort')).toContainText('In progress');
  await standing(page, 'Sort').click();
  await expect(sort(page)).toBeInViewport();
});

test('the overview lists every activity that a lesson shows @slow', async ({ page }) => {
  for (const { number, slug } of LESSONS) {
    await page.goto(`/lessons/${slug}/`);
    const exercises = await page.getByText(/^Exercise · write a/).count();
    const predictions = await page.getByRole('group', { name: 'Predict the next message' }).count();

    await page.goto(PROGRESS);
    await unfold(page, number);
    const rows = page.getByRole('group', { name: `Lesson ${number}` }).getByRole('listitem');
    for (const [kind, count] of Object.entries({
      Exercise: exercises,
      Prediction: predictions,
      Sort: 1,
      Checkpoint: 1,
    })) {
      await expect(rows.filter({ hasText: new RegExp(`^${kind}`) })).toHaveCount(count);
    }
  }
});

test('the home page resumes at the section last read @slow', async ({ page }) => {
  const heading = page.getByRole('heading', { name: /^No session/ });
  await page.goto(LESSON);
  await expect(sort(page).getByRole('button', { name: firstCard.bin })).toBeEnabled();
  await heading.evaluate((element) => element.scrollIntoView({ behavior: 'instant' }));
  await expect.poll(() => stored(page, STORAGE_KEY)).toContain('no-session');

  await page.getByRole('link', { name: 'Building with MCP' }).click();
  await expect(page.getByText('You left off at “No session”.')).toBeVisible();
  await page.reload();
  await page.getByRole('link', { name: 'Continue with lesson 2' }).click();
  await expect(heading).toBeInViewport();
});

test('a missed question comes back until it is answered rightly @slow', async ({ page }) => {
  const review = page.getByRole('region', { name: 'Missed questions' });
  const missed = review.getByRole('group', { name: 'Checkpoint question 1' });
  await page.goto(LESSON);
  await answer(question(page), 'It remembers both');
  await answer(page.getByRole('group', { name: 'Question 2 of 2' }), 'One tool returns an id');

  await page.goto(`${PROGRESS}#data`);
  await expect(review).toContainText('1 question is waiting.');
  await expect(page.getByRole('button', { name: 'Export', exact: true })).toBeInViewport();
  await answer(missed, 'It assumes the newest');
  await expect(review).toContainText('This one stays on your list.');
  await expectAccessible(page);

  await missed.getByRole('button', { name: 'See a version refused' }).click();
  await expect(selectedRow(page)).toContainText('-32022');
  await page.keyboard.press('Escape');

  await review.getByRole('button', { name: 'Try again' }).click();
  await expect(missed.getByRole('radio').first()).toBeFocused();
  await answer(missed, 'It reads both');
  await expect(review).toContainText('This one leaves your list.');

  await page.reload();
  await expect(review).toContainText('Nothing is waiting.');
  await expect(missed).toHaveCount(0);
});

test('a missed prediction comes back with its run @slow', async ({ page }) => {
  const review = page.getByRole('region', { name: 'Missed questions' });
  await page.goto(LESSON);
  const card = page
    .getByRole('group', { name: 'Predict the next message' })
    .filter({ hasText: 'you declined' });
  await card.getByRole('button', { name: 'Run up to this point' }).click();
  await answer(card, 'notifications/cancelled');

  await page.goto(PROGRESS);
  await expect(standing(page, 'Prediction').first()).toContainText('missed');

  const run = review.getByRole('button', { name: 'Run up to this point' });
  await run.click();
  await expect(selectedRow(page)).toContainText('declined');
  await expect(page.getByRole('img', { name: /^Held/ })).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Back to the question').click();
  await expect(run).toBeFocused();

  await answer(review, 'A second tools/call');
  await expect(standing(page, 'Prediction').first()).toHaveText(/Done$/);
  await review.getByRole('button', { name: 'Show what came next' }).click();
  await expect(selectedRow(page)).toContainText('retry');
});

test('an import’s report is in view, though missed questions arrive above it', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(PROGRESS);
  const missed = quiz.questions.map(({ id }) => id);
  const checkpoints = { [quiz.id]: { answers: {}, missed, finished: true } };
  await importFile(page, JSON.stringify({ ...NO_PROGRESS, checkpoints }));
  await expect(page.getByText('2 questions are waiting.')).toBeAttached();
  await expect(report(page).getByText(/^Added the progress/)).toBeInViewport({ ratio: 1 });
});

for (const { kind, text, reason } of [
  { kind: 'corrupt', text: '{"format":"building-wi', reason: 'cannot be read' },
  {
    kind: 'newer',
    text: '{"format":"building-with-mcp/progress","version":2}',
    reason: 'newer version',
  },
]) {
  test(`${kind} progress is reported and left untouched`, async ({ page }) => {
    await page.goto(LESSON);
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [STORAGE_KEY, text]);
    await page.reload();

    await expect(notice(page)).toContainText(reason);
    await button(page, 'Dismiss the warning').click();
    await sortOneCard(page);
    await expect(notice(page)).toHaveCount(0);
    expect(await stored(page, STORAGE_KEY)).toBe(text);
  });
}

test('where storage is blocked, the course works and the work can be exported @slow', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  });
  await page.goto(LESSON);

  await expect(notice(page)).toContainText('blocks storage');
  await sortOneCard(page);
  await answerOneQuestion(page);
  await expectBothDone(page);
  await expectAccessible(page, 'article > :nth-child(-n + 2)');

  await page.getByRole('link', { name: 'See what you can do' }).click();
  const { progress } = JSON.parse(await downloadWith(page, 'Export'));
  expect(progress.sorts[set.id].placements).toEqual({ [firstCard.id]: [firstCard.bin] });
});

test('work done while storage is full is saved once there is room @slow', async ({ page }) => {
  await page.goto(LESSON);
  await fillStorage(page);

  await sortOneCard(page);
  await expect(notice(page)).toContainText('is full');
  await expect(notice(page)).toBeInViewport({ ratio: 1 });

  await page.evaluate(() => localStorage.removeItem('filler'));
  await answerOneQuestion(page);
  await expect(notice(page)).toHaveCount(0);
  await page.reload();
  await expectBothDone(page);
});
