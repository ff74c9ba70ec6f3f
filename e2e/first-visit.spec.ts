import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { readCode } from './editor-page';
import { check, summary } from './exercise-page';
import { expect, test } from './fixtures';
import { button, LESSON, rows } from './playground-page';

/** Holds back the page's scripts, until the function that it resolves with is called. */
async function holdScripts(page: Page) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/_next/**/*.js', (route) => released.then(() => route.continue()));
  return release;
}

test('the sandbox starts before any of the page’s own scripts has come', async ({ page }) => {
  const release = await holdScripts(page);
  const runtimes: string[] = [];
  page.on(
    'request',
    (request) => request.url().includes('/runtimes/') && runtimes.push(request.url()),
  );

  const worker = page.waitForEvent('worker');
  await page.goto('/playground/?scenario=sample-tides', { waitUntil: 'commit' });
  await worker;

  release();
  await expect(button(page, 'Call')).toBeVisible();
  expect(runtimes).toHaveLength(1);
  expect(page.frames()).toHaveLength(2);
});

test('a sandbox whose frame was taken from the page starts anew', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto('/playground/?scenario=sample-tides', { waitUntil: 'commit' });
  await page.locator('iframe').evaluate((frame) => frame.remove());
  release();
  await expect(button(page, 'Call')).toBeVisible();
});

test.describe(() => {
  test.use({ expectedErrors: /ERR_FAILED/ });

  test('a runtime that did not come is named, and is fetched on the next try', async ({ page }) => {
    await page.route('**/runtimes/*', (route) => route.abort());
    await page.goto('/playground/?scenario=one-call');
    await expect(page.getByText('Could not download the sandbox')).toBeVisible();

    await page.unroute('**/runtimes/*');
    await button(page, 'Reset').click();
    await button(page, 'Step').click();
    await expect(rows(page)).toHaveCount(1);
  });
});

test('a lesson takes only the cut fonts, however slowly they come', async ({ page }) => {
  const fonts: string[] = [];
  await page.route('**/*.woff2', async (route) => {
    fonts.push(route.request().url());
    await setTimeout(500);
    await route.continue();
  });
  await page.goto(LESSON);
  await button(page, 'Step').click();
  await expect(rows(page)).toHaveCount(1);
  await page.evaluate(() => document.fonts.ready);
  expect(fonts).toHaveLength(3);
});

test('an exercise fetches its runtime as it opens, and is checked without Monaco', async ({
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.route('**/monaco/**', () => undefined);
  await page.goto(LESSON);
  await button(page, 'Step').click();
  expect(asked.join()).not.toContain('/runtimes/client-');

  const monaco = page.waitForRequest('**/monaco/**');
  await button(page, 'Start the exercise').first().click();
  await monaco;
  expect(asked.join()).toContain('/runtimes/client-');

  await check(page);
  await expect(summary(page)).toHaveText(/^\d+ of \d+ passed$/);
  await expect(page.locator('[data-editor=loading]')).toBeVisible();
});

test('no key is lost or moved when Monaco takes over', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/monaco/**', (route) => released.then(() => route.continue()));
  await page.goto(LESSON);
  await expect(page.locator('[data-playground][aria-busy=false]')).toBeVisible();
  await button(page, 'Start the exercise').first().click();
  await expect(page.locator('[data-editor=loading] textarea')).toBeFocused();

  let typed = '';
  async function type(text: string) {
    typed += text;
    await page.keyboard.type(text, { delay: 10 });
  }
  await type('// ');
  release();
  while ((await page.locator('[data-editor=ready]').count()) === 0) await type('0123456789');
  await type('0123456789');
  expect(await readCode(page)).toContain(typed);
});
