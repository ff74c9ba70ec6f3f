import type { Page } from '@playwright/test';
import { listDebugCases } from '../lessons/list-debug-cases';
import { readDebugCase } from '../lessons/read-debug-case';
import { readDeck } from '../lessons/read-deck';
import { expect, expectAccessible, tap, test } from './fixtures';
import { button, evidence, rows, selectedRow, tab } from './playground-page';
import { PROGRESS } from './progress-page';

const LESSON = '/lessons/debug-test-ship/';

const grade = (page: Page) => page.getByRole('group', { name: 'Your grade' });
const marked = (page: Page) => page.getByLabel('Which message went wrong first?');
const pane = (page: Page) => page.getByRole('region', { name: 'Playground' });

async function answer(page: Page, message: string, culprit: string) {
  await marked(page).selectOption(message);
  await page.locator(`input[name=culprit][value=${culprit}]`).check();
  await button(page, 'Check my answer').click();
}

test('a case gives nothing away until it is solved, by keyboard, and its fix works', async ({
  page,
}) => {
  await page.goto('/debug/slow-forecast/');
  await expect(evidence(page)).toContainText('timed out');

  await answer(page, 'notification:notifications/cancelled', 'configuration');
  await expect(grade(page)).toBeFocused();
  await expect(grade(page)).toContainText('The problem becomes visible here');
  await expect(grade(page)).toContainText('A longer timeout would only');

  await button(page, 'Inspect the run').press('Enter');
  await expect(selectedRow(page)).toContainText('returns');
  await page.keyboard.press('ArrowUp');
  await expect(selectedRow(page)).toContainText('cancelled');
  await page.keyboard.press('ArrowUp');
  await expect(evidence(page)).toContainText('Loading... {');
  await expect(page.getByRole('main')).not.toContainText(/not a message|MUST|stderr/);
  await expect(page.getByRole('option', { name: /Breaks a/ })).toHaveCount(0);

  await button(page, 'Mark as first wrong').press('Enter');
  await expect(marked(page)).toHaveValue('stray');
  for (const key of ['ArrowUp', 'ArrowUp', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(grade(page)).toContainText('That’s right.');
  await expect(selectedRow(page)).toHaveAccessibleName(/not a message.*Breaks a MUST/);
  await expect(page.getByRole('group', { name: 'The fix' })).toContainText('console.error');

  await button(page, 'Apply the fix, and run again').press('Enter');
  await expect(evidence(page)).toContainText('Expect rain.');

  await button(page, 'Start over').click();
  await expect(evidence(page)).toContainText('timed out');
  await expect(page.getByRole('option', { name: /Breaks a/ })).toHaveCount(0);
});

test('each case runs in the page, and can be solved', { tag: '@slow' }, async ({ page }) => {
  test.slow();
  for (const { id } of await listDebugCases()) {
    const { first, culprit } = await readDebugCase(id);
    await page.goto(`/debug/${id}/`);
    await expect(pane(page)).toContainText('Between messages');
    await marked(page).selectOption(first);
    // The list was made during the build, and the diagram in the page.
    const label = await marked(page).locator(':checked').textContent();
    await expect(selectedRow(page)).toHaveAccessibleName(label.replace(/^\d+\. /, ''));
    await answer(page, first, culprit);
    await expect(grade(page)).toContainText('That’s right.');
    await button(page, 'Apply the fix, and run again').click();
    await expect(pane(page)).toContainText('With the fix');
    await expect(pane(page)).toContainText('End of the run');
    await expect(evidence(page)).not.toContainText(/could not|Failed|no answer|would need/);
  }

  await page.goto(PROGRESS);
  await expect(page.getByRole('link', { name: /^Debugging case.*Solved$/ })).toHaveCount(8);
});

test(
  'a case borrows the lesson’s playground, and outlasts a reload',
  { tag: '@slow' },
  async ({ page }) => {
    await page.goto(`${LESSON}#signed-in-and-still-refused`);
    const card = page.getByRole('group', { name: 'Signed in, and still refused' });
    await card.getByRole('button', { name: 'Inspect the run' }).click();
    await marked(page).selectOption('oauth:token');
    await expect(evidence(page)).toContainText('https://api.accounts.example');
    await expectAccessible(page, '#playground-pane');

    await page.reload();
    await expect(marked(page)).toHaveValue('oauth:token');
    await expect(pane(page)).toContainText('As reported');
    await answer(page, 'oauth:bad-token', 'server');
    await button(page, 'Show the answer').click();
    await expect(card).toContainText('The authorization server is at fault.');
    await expect(card).toContainText('Revealed');

    await page.getByRole('button', { name: /^Try:/ }).first().click();
    await expect(tab(page, 'Who sees what')).toBeVisible();
  },
);

test('the room is asked before a slide explains anything', { tag: '@slow' }, async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const [{ lesson }] = await listDebugCases();
  const part = (await readDeck(lesson)).parts.findIndex(({ puzzle }) => puzzle) + 1;
  await page.goto(`/present/?lesson=${lesson.slug}&part=${part}`);
  const main = page.getByRole('main');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('The forecast that never comes');

  const question = page.getByRole('group', { name: 'Find the fault' });
  while (!(await question.isVisible())) {
    const before = await main.innerHTML();
    expect(await main.innerText()).not.toMatch(/not a message|stdout|at fault/);
    await page.keyboard.press('PageDown');
    await expect.poll(() => main.innerHTML()).not.toBe(before);
  }
  await expect(question.getByRole('img', { name: 'Right' })).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(question.locator('[data-right=true]')).toContainText('output');
  await expect(question).toContainText('The server is at fault.');
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('heading', { level: 2 })).toContainText('Fixed: ');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('marking a message leads back to the question', { tag: '@slow' }, async ({ page }) => {
    await page.goto('/debug/cannot-edit/');
    await expect(page.getByRole('tab', { name: 'Case', selected: true })).toBeVisible();
    await tap(button(page, 'Inspect the run'));
    await tap(rows(page).filter({ hasText: 'complete' }).last());
    await tap(tab(page, 'Setup'));
    await expect(evidence(page)).toContainText('WIKI_SPACE');
    await expectAccessible(page);

    await tap(button(page, 'Mark as first wrong'));
    await expect(marked(page)).toHaveValue('result:tools/list');
    await expectAccessible(page);
    await tap(page.getByRole('radio', { name: 'The configuration' }));
    await tap(button(page, 'Check my answer'));
    await expect(grade(page)).toContainText('That’s right.');
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
