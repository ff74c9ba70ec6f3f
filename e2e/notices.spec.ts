import type { Page } from '@playwright/test';
import { dropFile } from './deck-page';
import { readCode, setCode } from './editor-page';
import { expect, test } from './fixtures';
import { mode, openSample } from './lab-page';
import { button, LESSON, rows } from './playground-page';

async function drop(page: Page, name: string, text = 'nothing') {
  await expect(page.locator('[aria-busy=false]')).toBeVisible();
  await dropFile(page, name, text);
}

test('an edited sample is presented as slides @slow', async ({ page }) => {
  await openSample(page, 'weather');
  await mode(page, 'Edit');
  await setCode(page, `// Mine\n${await readCode(page)}`);
  const before = await rows(page).count();
  await button(page, 'Run').click();
  await expect.poll(() => rows(page).count()).toBeGreaterThan(before);
  await button(page, 'More').click();
  await button(page, 'Present').click();

  await expect(page.locator('main > [aria-busy=false]')).toBeVisible();
  await expect(page.getByRole('heading', { level: 2 })).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('its sender edited')).toHaveCount(0);
});

for (const address of ['/present/', '/playground/', '/embed/', LESSON]) {
  test(`a notice of any length leaves the room to the run, at ${address} @slow`, async ({
    page,
  }) => {
    await page.goto(address);
    await drop(page, 'long name '.repeat(300));
    const notice = page.getByRole('alert').filter({ hasText: 'was not imported' });

    expect((await notice.boundingBox()).height).toBeLessThan(page.viewportSize().height / 4);
    await expect(button(page, 'Dismiss')).toBeInViewport();
    await expect(
      page.getByRole('heading', { name: 'One call, end to end' }).last(),
    ).toBeInViewport();
  });
}

test('after a dropped trace is presented, the playground has no complaint @slow', async ({
  page,
}) => {
  await page.goto('/present/');
  await drop(page, 'mine.jsonl', JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }));
  await expect(page.getByText('mine.jsonl').first()).toBeVisible();
  await page.getByRole('link', { name: 'Stop presenting' }).click();
  await expect(button(page, 'Reset')).toBeVisible();
  await expect(page.getByText('There is no scenario')).toHaveCount(0);
});
