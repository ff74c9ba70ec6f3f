import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';
import { button } from './playground-page';

export const PROGRESS = '/progress/';

/** A row of lesson 2's overview, by the words that it begins with. */
export const standing = (page: Page, name: string) =>
  page
    .getByRole('group', { name: 'Lesson 2', exact: true })
    .getByRole('link', { name: new RegExp(`^${name}`) });

/** Shows the rows of a lesson, which are folded away until it is begun. */
export async function unfold(page: Page, lesson: number) {
  const group = page.getByRole('group', { name: `Lesson ${lesson}`, exact: true });
  await expect(group.getByRole('listitem')).toHaveCount(0);
  await group.getByText(/^0 of \d+ finished$/).click();
}

/** What came of an export, an import or a reset. */
export const report = (page: Page) =>
  page.getByRole('region', { name: 'Export, import and reset' }).getByRole('status');

export const stored = (page: Page, key: string) =>
  page.evaluate((name) => localStorage.getItem(name), key);

/** Opens the progress page in a browser whose storage holds these texts. */
export async function openWith(page: Page, storage: Record<string, string>) {
  await page.goto(PROGRESS);
  await page.evaluate((items) => Object.assign(localStorage, items), storage);
  await page.reload();
  await expect(button(page, 'Export')).toBeEnabled();
}

export async function answer(question: Locator, name: string) {
  await question.getByRole('radio', { name }).check();
  await question.getByRole('button', { name: 'Confirm answer' }).click();
}

/** Presses a button, and returns the text of the file that it gives. */
export async function downloadWith(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

export async function importFile(page: Page, content: string | Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import').click(),
  ]);
  await chooser.setFiles({
    name: 'mine.json',
    mimeType: 'application/json',
    buffer: Buffer.from(content),
  });
}

/** Leaves no room in the browser's storage, until the item `filler` is removed. */
export async function fillStorage(page: Page) {
  await page.evaluate(() => {
    let filler = '';
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: the next round tries half of it.
      }
    }
  });
}
