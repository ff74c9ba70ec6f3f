import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { button } from './playground-page';

export const field = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
export const parts = (page: Page) => page.getByRole('button', { name: /^\d+\. / });
export const tickedSteps = (page: Page) =>
  page
    .getByRole('group', { name: 'Slides' })
    .getByRole('listitem')
    .filter({ has: page.getByRole('checkbox', { name: /^\d+ /, checked: true }) });

/** Adds the playground's run to a deck. `titles` has the text for each field, by its label. */
export async function addToDeck(page: Page, titles: Record<string, string> = {}) {
  await button(page, 'More').click();
  await button(page, 'Add to deck').click();
  for (const [label, title] of Object.entries(titles)) await field(page, label).fill(title);
  await field(page, 'Title of this part').press('Enter');
  await expect(page.getByRole('dialog', { name: 'Added to the deck' })).toBeVisible();
}

export async function dropFile(page: Page, name: string, text: string) {
  const dataTransfer = await page.evaluateHandle(
    ([name, text]) => {
      const data = new DataTransfer();
      data.items.add(new File([text], name));
      return data;
    },
    [name, text],
  );
  await page.dispatchEvent('main', 'drop', { dataTransfer });
}
