import type { Page } from '@playwright/test';
import task from '../lessons/02-connecting-a-client/exercises/consent-gate/task';
import { applyEdits } from '../lessons/apply-edits';
import { EXERCISES } from '../lessons/testing/exercises';
import { codeBox, readCode, setCode } from './editor-page';
import {
  card,
  check,
  openCard,
  openExercise,
  pressCheck,
  summary,
  verdicts,
  WHILE_CHECKING,
  workbench,
} from './exercise-page';
import { expect, expectAccessible, tap, test } from './fixtures';
import { button, evidence, selectedRow, tab } from './playground-page';

const exercise = EXERCISES.find(({ id }) => id === 'consent-gate');
const { starter, solution } = exercise;

const ASK = 'await askUser(call)';
const solutionWith = (asking: string) => applyEdits(solution, [[ASK, asking]]);
const MINE = `${starter}// Mine.\n`;

const badge = (page: Page, words: string) => workbench(page).getByText(words, { exact: true });

test.describe.configure({ timeout: 120_000 });

test('hints come one at a time, are remembered, and cost nothing @slow', async ({ page }) => {
  const hints = page.getByRole('list', { name: 'Hints' }).getByRole('listitem');
  const words = task.hints.map((hint) => hint.replaceAll('`', ''));
  await openExercise(page, exercise);
  await tab(page, 'Hints').click();
  await expect(hints).toHaveCount(0);

  await button(page, 'Show hint 1 of 3').click();
  await expect(hints).toHaveText(words.slice(0, 1));
  await expect(hints).toBeFocused();

  await openExercise(page, exercise);
  await tab(page, 'Hints').click();
  await button(page, 'Show hint 2 of 3').click();
  await expect(hints).toHaveText(words.slice(0, 2));
  await button(page, 'Show hint 3 of 3').click();
  await expect(hints).toHaveText(words);
  await expect(page.getByRole('button', { name: /Show hint/ })).toHaveCount(0);

  await setCode(page, solution);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(badge(page, 'Solved')).toBeVisible(WHILE_CHECKING);
  await tab(page, 'Solution').click();
  await expect(workbench(page)).toContainText('There is no difference.');
  await button(page, 'Close the exercise').click();
  await expect(card(page, exercise)).toContainText('Solved');
  await expect(card(page, exercise).getByRole('button')).toBeFocused();
});

test('the solution is shown as a difference, and counts as revealed @slow', async ({ page }) => {
  const difference = page.getByRole('group', { name: 'From your code to the solution' });
  const mine = solutionWith('true');
  await openExercise(page, exercise);
  await expect(card(page, exercise).getByRole('button')).toHaveText('Open your code');
  await expect(card(page, exercise).getByText('Not started')).toBeHidden();
  await setCode(page, mine);
  await tab(page, 'Solution').click();
  await expect(difference).toHaveCount(0);
  await expect(badge(page, 'In progress')).toBeVisible();

  await button(page, 'Reveal the solution').click();
  await expect(difference.getByRole('deletion')).toHaveText([/isAllowed = true/]);
  await expect(difference.getByRole('insertion')).toHaveText([/isAllowed = await askUser/]);
  expect(await readCode(page)).toBe(mine);
  await expectAccessible(page, '#playground-pane');

  await setCode(page, solution);
  await check(page);
  await expect(summary(page)).toHaveText('All checks passed');
  await expect(badge(page, 'Revealed')).toBeVisible();
  await page.reload();
  await expect(card(page, exercise)).toContainText('Revealed');
});

test('a verdict leads to the message that it is about, and back', async ({ page }) => {
  const mine = solutionWith(`(${ASK}) || true`);
  const failed = verdicts(page).filter({ hasText: /^Failed/ });
  await openExercise(page, exercise);
  await setCode(page, mine);
  await check(page);
  await expect(failed).toHaveText([/did not allow this call, yet it was sent/]);
  await expectAccessible(page, '#playground-pane');

  // Of the two calls in that run, the one for Osaka was denied.
  await failed.getByRole('button', { name: 'Show in the trace' }).click();
  await expect(selectedRow(page)).toContainText('tools/call');
  await expect(evidence(page.getByRole('region', { name: 'Playground' }))).toContainText('Osaka');
  await expectAccessible(page, '#playground-pane');

  await button(page, 'Back to your code').click();
  await expect(failed).toBeVisible();
  expect(await readCode(page)).toBe(mine);
});

test('code outlives closing, leaving and reloading, and is shared with a second tab @slow', async ({
  page,
  context,
}) => {
  await openExercise(page, exercise);
  await setCode(page, MINE);
  await button(page, 'Close the exercise').click();
  await page.getByRole('banner').getByRole('link', { name: 'Playground' }).click();
  await expect(page).toHaveURL(/playground/);
  await page.goBack();
  await expect(card(page, exercise)).toContainText('In progress');
  await openCard(page, exercise);
  expect(await readCode(page)).toBe(MINE);

  const second = await context.newPage();
  await openExercise(second, exercise);
  expect(await readCode(second)).toBe(MINE);
  await setCode(second, `${MINE}// Second.\n`);
  await expect.poll(() => readCode(page)).toBe(`${MINE}// Second.\n`);
  await second.close();

  await page.keyboard.type('// First. ');
  await page.reload();
  await openExercise(page, exercise);
  expect(await readCode(page)).toBe(`// First. ${MINE}// Second.\n`);
});

test('starting again asks first, and can be undone @slow', async ({ page }) => {
  await openExercise(page, exercise);
  await setCode(page, MINE);
  await button(page, 'Start again').click();
  await button(page, 'Keep my code').click();
  expect(await readCode(page)).toBe(MINE);

  await button(page, 'Start again').click();
  await button(page, 'Replace it').click();
  expect(await readCode(page)).toBe(starter);
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await readCode(page)).toBe(MINE);
});

test('the editor knows a client’s types, and mistakes point at their line @slow', async ({
  page,
}) => {
  const lineOf = (text: string) => solution.slice(0, solution.indexOf(text)).split('\n').length;
  await openExercise(page, exercise);
  await setCode(page, solutionWith('await askUser(7)'));
  // An import that the editor did not know would be marked as well.
  await expect(page.locator('.squiggly-error')).toHaveCount(1, WHILE_CHECKING);

  await setCode(page, solutionWith('await askUser(;'));
  await check(page);
  await expect(workbench(page).getByRole('alert').last()).toContainText(
    `Line ${lineOf(ASK)} Syntax error`,
  );

  await setCode(page, solutionWith('await askUsr(call)'));
  await check(page);
  await expect(verdicts(page).first()).toContainText('askUsr is not defined');
  await verdicts(page)
    .first()
    .getByRole('button', { name: `Go to line ${lineOf(ASK)}` })
    .click();
  await page.keyboard.type('// ');
  expect(await readCode(page)).toContain('//     const isAllowed');
});

test('an endless loop can be stopped, and otherwise ends by itself @slow', async ({ page }) => {
  const endless = `for (;;);\n${solution}`;
  await openExercise(page, exercise);
  await setCode(page, endless);
  await pressCheck(page);
  await button(page, 'Stop').click();
  await expect(summary(page)).toHaveText('Stopped');

  await check(page);
  await expect(verdicts(page)).toHaveText([/^Failed.*3 s/s, /^Skipped/, /^Skipped/, /^Skipped/]);
  expect(await readCode(page)).toBe(endless);

  await setCode(page, solution);
  await check(page);
  await expect(summary(page)).toHaveText('All checks passed');
});

test('a laptop shows the task once, and gives the code room @slow', async ({ page }) => {
  const lines = async () =>
    (await page.locator('.monaco-editor').first().boundingBox()).height / 20;
  await page.setViewportSize({ width: 1280, height: 720 });
  await openExercise(page, exercise);
  await expect(page.getByText('What will be checked').filter({ visible: true })).toHaveCount(
    await page.locator('#lesson-pane').getByText('What will be checked').count(),
  );
  await expect.poll(lines).toBeGreaterThanOrEqual(22);

  await check(page);
  await button(page, 'This panel').click();
  await expect.poll(lines).toBeGreaterThanOrEqual(25);
  await page.evaluate(() => scrollTo(0, 0));
  await button(page, 'Go to the task').click();
  await expect(card(page, exercise)).toBeInViewport();

  await page.setViewportSize({ width: 1024, height: 768 });
  await tab(page, 'Task').click();
  await expect(workbench(page).getByText('What will be checked')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('an exercise is failed and passed, and the reader keeps their place @slow', async ({
    page,
  }) => {
    await openExercise(page, exercise);
    await expect(tab(page, 'Exercise')).toHaveAttribute('aria-selected', 'true');
    await expect(button(page, 'Check')).toBeInViewport();
    await check(page);
    await expect(verdicts(page).first()).toBeInViewport();
    await expect(verdicts(page).last()).toContainText('For the same reason.');
    await tap(verdicts(page).first().getByRole('button', { name: 'Show in the trace' }));
    await expect(selectedRow(page)).toContainText('initialize');
    await expect(selectedRow(page)).toBeInViewport();
    await tap(button(page, 'Back to your code'));

    await codeBox(page).fill(solution);
    await check(page);
    await expectAccessible(page, '#playground-pane');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await tap(button(page, 'Back to the lesson'));
    await expect(card(page, exercise)).toContainText('Solved');
    await expect(card(page, exercise).getByRole('button')).toBeInViewport();
  });
});
