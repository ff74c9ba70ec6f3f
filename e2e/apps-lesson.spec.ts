import { applyEdits } from '../lessons/apply-edits';
import { EXERCISES } from '../lessons/testing/exercises';
import { control, dock, inView } from './apps-page';
import { codeBox } from './editor-page';
import { check, openExercise, summary, verdicts } from './exercise-page';
import { expect, test } from './fixtures';
import { button, selectedRow, stepOn } from './playground-page';

const WHOLLY = { ratio: 0.99 };

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 640 },
]) {
  test.describe(`beside the lesson, at ${viewport.width} px`, () => {
    test.use({ viewport, expectedErrors: /offers\.example/ });

    test('a view is in sight, and a seat can be booked in it @slow', async ({ page }) => {
      await page.goto('/lessons/apps/');
      await page.getByRole('button', { name: /You press a seat/ }).click();
      await button(page, 'Allow').click();
      await expect(selectedRow(page)).toContainText('press B3');
      await stepOn(page);
      await expect(button(page, 'Allow')).toBeInViewport(WHOLLY);
      await button(page, 'Allow').click();
      await stepOn(page);

      await control(page, 'A6').click();
      await expect(dock(page)).toContainText('Its message waits for Step');
      await stepOn(page);
      await button(page, 'Allow').click();
      await stepOn(page);
      await expect(inView(page).getByRole('status')).toHaveText('A6 is booked.');
      await expect(inView(page).getByRole('status')).toBeInViewport(WHOLLY);
      await expect(control(page, 'A1')).toBeInViewport(WHOLLY);
      await expect(selectedRow(page)).toBeInViewport({ ratio: 0.9 });
    });

    test('an undeclared domain is seen to be blocked @slow', async ({ page }) => {
      await page.goto('/lessons/apps/');
      await page.getByRole('button', { name: /fetch from a domain/ }).click();
      await expect(dock(page).getByText(/Its policy blocked/)).toBeInViewport(WHOLLY);
      await expect(inView(page).getByText('No offers came.')).toBeInViewport(WHOLLY);
    });
  });
}

test.describe('the view that a learner writes', () => {
  // A touch screen gets the plain editor.
  test.use({ hasTouch: true, expectedErrors: /novels/ });
  const exercise = EXERCISES.find(({ id }) => id === 'write-a-view');

  test('has its errors named, and can be used after a check @slow', async ({ page }) => {
    await openExercise(page, exercise);
    const broken = applyEdits(exercise.solution, [['of books)', 'of novels)']]);
    await codeBox(page).fill(broken);
    await check(page);
    await expect(verdicts(page).nth(1)).toContainText(/Its script threw .*novels/);

    await codeBox(page).fill(exercise.solution);
    await check(page);
    await expect(summary(page)).toContainText('All checks passed');
    await verdicts(page).first().getByRole('button', { name: 'Show in the trace' }).click();
    await control(page, 'Sea Birds').click();
    await stepOn(page);
    await button(page, 'Allow').click();
    await stepOn(page);
    await expect(inView(page).getByRole('status')).toHaveText('Collect it from shelf 27.');
  });
});
