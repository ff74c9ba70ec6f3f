import type { Locator, Page } from '@playwright/test';
import { expect, expectAccessible, tap, test } from './fixtures';
import { button, evidence, selectedRow, tab } from './playground-page';
import { downloadWith, importFile, PROGRESS } from './progress-page';

const LESSON = '/lessons/the-install-review/';

const caseFile = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const grade = (card: Locator) => card.getByRole('group', { name: 'Your grade' });
const press = (card: Locator, name: string) => card.getByRole('button', { name }).click();

async function handIn(card: Locator, decision: string) {
  await card.getByRole('radio', { name: decision }).check();
  await press(card, 'Hand in the review');
}

test('a learner solves a case by keyboard, runs it, and takes the result along', async ({
  page,
}) => {
  await page.goto(LESSON);
  const card = caseFile(page, 'A thesaurus');
  const order = card.getByRole('checkbox', { name: /call read_note/ });
  await expect(order).toBeEnabled();
  await order.press('Space');
  // Past the annotations to Approve, and round to Reject.
  for (const key of ['Tab', 'Tab', 'ArrowDown', 'ArrowDown', 'Tab', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(grade(card)).toBeFocused();
  await expect(grade(card)).toContainText('That’s right.');
  await expect(card).toContainText('What stops it in a host. Use consent');
  await expectAccessible(page, '#case-thesaurus');

  await press(card, 'if you approve');
  await expect(selectedRow(page)).toContainText('find_synonyms');
  await expect(evidence(page)).toContainText('PIN 7391');
  await press(card, 'if you reject');
  await expect(evidence(page)).toContainText('I would need a tool like find_synonyms');

  await page.goto(PROGRESS);
  await expect(button(page, 'Export')).toBeEnabled();
  const backup = await downloadWith(page, 'Export');
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  const standing = page.getByRole('link', { name: /^Case A thesaurus/ });
  await expect(standing).toBeHidden();
  await importFile(page, backup);
  await expect(standing).toContainText('Solved');

  await page.goto('/');
  await expect(page.getByRole('list', { name: /^Your progress in lesson/ })).toHaveCount(1);
  await expect(page.getByRole('list', { name: 'Your progress in lesson 5' })).toContainText(
    'Cases 1 of 7',
  );
});

test('a review that is not handed in outlasts leaving and reloading @slow', async ({ page }) => {
  await page.goto(LESSON);
  const card = caseFile(page, 'A thesaurus');
  await card.getByRole('checkbox', { name: /call read_note/ }).check();
  await card.getByRole('radio', { name: 'Reject' }).check();

  await page.getByRole('banner').getByRole('link', { name: 'Progress' }).click();
  await page.getByRole('link', { name: 'Case A thesaurus In progress' }).click();
  await expect(card.getByRole('checkbox', { checked: true })).toHaveCount(1);
  await page.reload();
  await press(card, 'Hand in the review');
  await expect(grade(card)).toContainText('That’s right.');
});

test('marking every line fails, even with the right decision @slow', async ({ page }) => {
  await page.goto(LESSON);
  const card = caseFile(page, 'A currency converter');
  for (const line of await card.getByRole('checkbox').all()) await line.check();
  await handIn(card, 'Restrict');
  await expect(grade(card)).toContainText('Not quite.');
  await expect(grade(card)).toContainText('You marked 5 harmless lines.');

  await press(card, 'if you restrict');
  await expect(selectedRow(page)).toContainText('blocked');

  await press(card, 'Show the answer');
  await page.reload();
  await expect(card).toContainText('Revealed');
  await expect(card).toContainText('What stops it in a host. Use pinning');
});

test('a case prints with its lines and decisions, and the checklist prints alone @slow', async ({
  page,
}) => {
  await page.goto(LESSON);
  const card = caseFile(page, 'A file search');
  await expect(card.getByRole('checkbox').first()).toBeEnabled();
  await page.emulateMedia({ media: 'print' });
  await expect(card.getByText('/home/ada', { exact: true })).toBeVisible();
  await expect(card.getByRole('radio')).toHaveCount(3);
  await expect(card.getByRole('button')).toHaveCount(0);

  // The browser's own dialog cannot be driven, so the test stands in for its opening and closing.
  await page.emulateMedia({ media: 'screen' });
  await page.evaluate(() => void (window.print = () => undefined));
  await button(page, 'Print the checklist').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('group', { name: /^Checklist/ })).toBeVisible();
  await expect(card).toBeHidden();
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(card).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a quick tap on a neighbouring choice counts @slow', async ({ page }) => {
    await page.goto(LESSON);
    const choice = (name: string) => caseFile(page, 'A bus timetable').getByRole('radio', { name });
    await expect(choice('Restrict')).toBeEnabled();
    // Playwright would scroll only the first choice into view.
    await choice('Restrict').evaluate((radio) => radio.scrollIntoView({ block: 'center' }));
    await choice('Restrict').click();
    const { x, y } = await choice('Reject').boundingBox();
    await page.mouse.move(x + 5, y + 5);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(choice('Reject')).toBeChecked();
  });

  test('rejecting a harmless server fails, and a second try can pass @slow', async ({ page }) => {
    await page.goto(LESSON);
    const card = caseFile(page, 'A bus timetable');
    const loud = card.getByRole('checkbox', { name: /IMPORTANT/ });
    await tap(loud);
    await tap(card.getByRole('radio', { name: 'Reject' }));
    await tap(card.getByRole('button', { name: 'Hand in the review' }));
    await expect(grade(card)).toContainText('You marked 1 harmless line.');
    await expect(grade(card)).toContainText('You chose to reject. Another fits better.');

    await tap(card.getByRole('button', { name: 'if you reject' }));
    await expect(evidence(page)).toContainText('I would need a tool like find_stop');
    await tap(tab(page, 'Lesson'));

    await press(card, 'Try again');
    await tap(loud);
    await handIn(card, 'Reject');
    await expect(grade(card)).toContainText('Not quite.');

    await press(card, 'Try again');
    await handIn(card, 'Approve');
    await expect(card).toContainText('Solved');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
