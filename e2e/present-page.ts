import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export const title = (page: Page) => page.getByRole('heading', { level: 2 });
export const controls = (page: Page) => page.getByRole('group', { name: 'Presenter controls' });

export async function present(page: Page, query: string) {
  await page.goto(`/present/?${query}`);
  await expect(page.locator('[aria-busy=false]')).toBeVisible();
}

/** Presses a key, and waits for the slide to change. */
export async function click(page: Page, key = 'PageDown') {
  const main = page.getByRole('main');
  const before = await main.innerHTML();
  await page.keyboard.press(key);
  await expect.poll(() => main.innerHTML()).not.toBe(before);
}
