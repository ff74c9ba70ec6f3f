import type { Page } from '@playwright/test';
import { codeBox } from './editor-page';
import { card, openExercise, WHILE_CHECKING, workbench } from './exercise-page';
import { expect, expectAccessible, tap, test } from './fixtures';
import { goTo, scenarioMenu } from './leaving-page';
import { button, LESSON, rows, stepOn, tab } from './playground-page';

const exercise = { lesson: '02-connecting-a-client', id: 'request-by-hand' };
const cue = (page: Page) => page.getByRole('button', { name: /go to the consent step/ });
const pane = (page: Page) => page.locator('#playground-pane');

/** The rows that can be seen from top to bottom, with nothing over them. */
const rowsInSight = (page: Page) =>
  rows(page).evaluateAll(
    (all) =>
      all.filter((row) => {
        const { top, bottom, left, width } = row.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) =>
          row.contains(document.elementFromPoint(left + width / 2, y)),
        );
      }).length,
  );

async function expectFilled(page: Page) {
  await expect(page.getByRole('article')).toBeHidden();
  expect(await pane(page).boundingBox()).toEqual({ x: 40, y: 0, width: 1240, height: 720 });
}

test.describe('at 1280×720', () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test('the diagram shows ten arrows, beside the whole of a question', async ({ page }) => {
    await page.goto(LESSON);
    await expect(button(page, 'Step')).toBeEnabled();
    await cue(page).click();
    await expect(button(page, 'Allow')).toBeInViewport({ ratio: 1 });
    await button(page, 'Allow').click();
    await stepOn(page);
    await expect(button(page, 'Submit')).toBeInViewport({ ratio: 1 });
    await expect.poll(() => rowsInSight(page)).toBeGreaterThanOrEqual(10);
  });

  test('the playground fills the window, and the button, Escape and Back each undo that @slow', async ({
    page,
  }) => {
    await page.goto(`${LESSON}#no-session`);
    await expect(button(page, 'Step')).toBeEnabled();
    await button(page, 'Fill the window').click();
    await expectFilled(page);
    await expectAccessible(page);

    await button(page, 'More').click();
    await page.keyboard.press('Escape');
    await expect(button(page, 'Paste a log')).toBeHidden();
    await expectFilled(page);

    for (const undo of [
      () => page.goBack(),
      () => page.keyboard.press('Escape'),
      () => button(page, 'Show the lesson again').click(),
    ]) {
      await undo();
      await expect(page.getByRole('heading', { name: 'No session' })).toBeInViewport();
      await button(page, 'Fill the window').click();
      await expectFilled(page);
    }
  });

  test('an exercise fills the window, and stays open until it is closed @slow', async ({
    page,
  }) => {
    await openExercise(page, exercise);
    await button(page, 'Fill the window').click();
    await expectFilled(page);
    await page.reload();
    await expect(codeBox(page)).toBeAttached(WHILE_CHECKING);
    await expectFilled(page);
    await codeBox(page).press('Control+Space');
    await expect(page.locator('.suggest-widget')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.locator('.suggest-widget')).toBeHidden();
    await expectFilled(page);
    await page.keyboard.press('Escape');
    await expect(card(page, exercise)).toBeVisible();

    const outline = page.getByRole('navigation', { name: 'In this lesson' });
    await outline.getByRole('button').click();
    await outline.getByRole('link', { name: 'Recap' }).click();
    await expect(outline.getByRole('button')).toContainText('Recap');
    await page.reload();
    await expect(workbench(page)).toBeVisible();
    await goTo(page, 'Glossary');
    await page.goBack();
    await expect(workbench(page)).toBeVisible();

    await button(page, 'Close the exercise').click();
    await page.reload();
    await expect(button(page, 'Step')).toBeEnabled();
    await expect(workbench(page)).toHaveCount(0);
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  const expectInFront = (page: Page, name: string) =>
    expect(tab(page, name)).toHaveAttribute('aria-selected', 'true');

  test('Back from a Try returns to the text, and the tabs leave nothing to go back through @slow', async ({
    page,
  }) => {
    await page.goto('/glossary/');
    await page.goto(LESSON, { waitUntil: 'networkidle' });
    const refusal = page.getByRole('button', { name: /see the refusal/ });
    await tap(refusal);
    await expect(scenarioMenu(page)).toHaveValue('version-mismatch');

    await page.goBack();
    await expectInFront(page, 'Lesson');
    await expect(refusal).toBeInViewport();
    await page.goForward();
    await expectInFront(page, 'Playground');

    for (const name of ['Lesson', 'Playground', 'Lesson']) await tap(tab(page, name));
    await page.waitForFunction(() => !history.state.coversText);
    await page.goBack();
    await expect(page).toHaveURL('/glossary/');
  });

  test('an exercise outlasts a reload, and Back returns to its card @slow', async ({ page }) => {
    await openExercise(page, exercise);
    await page.reload();
    await expectInFront(page, 'Exercise');
    await expect(button(page, 'Check')).toBeInViewport();
    await page.goBack();
    await expectInFront(page, 'Lesson');
    await expect(card(page, exercise)).toBeInViewport();
  });
});
