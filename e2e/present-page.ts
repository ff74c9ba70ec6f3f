import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export const title = (page: Page) => page.getByRole('heading', { level: 2 });
export const controls = (page: Page) => page.getByRole('group', { name: 'Presenter controls' });

export async function present(page: Page, query: string) {
  await page.goto(`/present/?${query}`);
  await expect(page.locator('[aria-busy=false]')).toBeVisible();
}

/** Presses a key, and waits for another slide. The page also changes as one opens or is fitted. */
export async function click(page: Page, key = 'PageDown') {
  const place = () =>
    page.evaluate(() => {
      const { part, step, beat } = history.state?.presenting?.place ?? {};
      return part === undefined ? undefined : [part, step, beat].join();
    });
  await expect.poll(place).toBeDefined();
  const before = await place();
  await page.keyboard.press(key);
  await expect.poll(place).not.toBe(before);
}
