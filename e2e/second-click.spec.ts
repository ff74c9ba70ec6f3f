import type { Locator, Page } from '@playwright/test';
import set from '../lessons/02-connecting-a-client/sort';
import { expect, test } from './fixtures';
import { LESSON } from './playground-page';

const press = (scope: Locator, name: string) => scope.getByRole('button', { name });

/** The second half of a double click, at its worst: the page has put this control under it. */
async function clickAgainOn(control: Locator) {
  await control.hover();
  await control.page().mouse.down({ clickCount: 2 });
  await control.page().mouse.up({ clickCount: 2 });
}

async function openSort(page: Page) {
  await page.goto(LESSON);
  const sort = page.getByRole('group', { name: 'Card sort' });
  const bin = press(sort, set.cards[0].bin);
  await expect(bin).toBeEnabled();
  return { sort, bin };
}

async function expectOneCardSorted(sort: Locator) {
  await expect(sort).toContainText('Card 2 of 10');
  await expect(sort.getByText('Not here')).toHaveCount(0);
}

test('a double click on “Hand in the review” does not show the answer', async ({ page }) => {
  await page.goto('/lessons/the-install-review/');
  const card = page.locator('#case-thesaurus');
  await card.getByRole('radio', { name: 'Approve' }).check();
  await press(card, 'Hand in the review').click();
  await clickAgainOn(press(card, 'Show the answer'));
  await expect(card).not.toContainText('Revealed');

  await press(card, 'Show the answer').click();
  await expect(card).toContainText('Revealed');
});

test('a double click in a sort answers one card @slow', async ({ page }) => {
  const { sort, bin } = await openSort(page);
  await bin.click();
  await clickAgainOn(bin);
  await expectOneCardSorted(sort);
});

test('Enter that is held down in a sort answers one card @slow', async ({ page }) => {
  const { sort, bin } = await openSort(page);
  await bin.focus();
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expectOneCardSorted(sort);
});

test('a double click on “Confirm answer” presses nothing else @slow', async ({ page }) => {
  await page.goto(LESSON);
  const checkpoint = page.getByRole('group', { name: 'Checkpoint quiz' });
  await checkpoint.getByRole('radio').first().check();
  await press(checkpoint, 'Confirm answer').first().click();
  await clickAgainOn(press(checkpoint, 'Retake'));
  await expect(checkpoint.getByRole('status')).toHaveText('1 of 2 answered');

  const prediction = page.getByRole('group', { name: 'Predict the next message' }).first();
  await prediction.getByRole('radio').first().check();
  await press(prediction, 'Confirm answer').click();
  await clickAgainOn(press(checkpoint, 'Retake'));
  await expect(prediction).toContainText('Your answer');
  await expect(checkpoint.getByRole('status')).toHaveText('1 of 2 answered');
});
