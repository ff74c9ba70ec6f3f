import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export const LESSON = '/lessons/connecting-a-client/';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });
export const rows = (page: Page) =>
  page.getByRole('listbox', { name: 'Sequence diagram' }).getByRole('option');
export const selectedRow = (page: Page) => rows(page).and(page.locator('[aria-selected=true]'));
export const evidence = (page: Page) => page.getByRole('tabpanel').last();

export async function openScenario(page: Page, id: string, transport?: 'stdio' | 'HTTP') {
  await page.goto(`/playground/?scenario=${id}`);
  await expect(button(page, 'Step')).toBeEnabled();
  if (transport) await switchTransport(page, transport);
}

export async function switchTransport(page: Page, name: 'stdio' | 'HTTP') {
  await page.getByRole('radio', { name }).click();
  await expect(page.getByRole('radio', { name })).toBeChecked();
}

/** Presses Step until the run waits for a decision or ends. */
export async function stepOn(page: Page) {
  const scrubber = page.getByRole('slider', { name: 'Position in the run' });
  await expect(button(page, 'Step')).toBeEnabled();
  while (await button(page, 'Step').isEnabled()) {
    const position = Number(await scrubber.inputValue());
    await button(page, 'Step').click();
    await expect(scrubber).toHaveValue(String(position + 1));
  }
}

/** Steps to the end, pressing these buttons at the questions on the way. */
export async function finish(page: Page, ...decisions: string[]) {
  await stepOn(page);
  for (const decision of decisions) {
    await button(page, decision).click();
    await stepOn(page);
  }
}

export async function exportTrace(page: Page) {
  await button(page, 'More').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export trace').click(),
  ]);
  return JSON.parse(await readFile(await download.path(), 'utf8'));
}
