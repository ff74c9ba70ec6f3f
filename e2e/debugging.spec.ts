import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { SERVE, test } from './command';

import { expect, expectAccessible, expectFitsPhone } from './fixtures';
import { press } from './keyboard';
import { openItem, openSample, outcome, section } from './lab-page';
import { button, evidence, openScenario, rows, selectedRow, stepOn } from './playground-page';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const table = (page: Page) => page.getByRole('grid', { name: 'Requests' });
const row = (page: Page, name: RegExp) => table(page).getByRole('row', { name });
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

test('a real server is debugged from the table and the log', async ({ page, start }) => {
  const { address } = await start([...SERVE, '--', 'node', 'cli/testing/servers/logging.mjs']);
  await page.goto(address);
  const item = page.getByRole('textbox', { name: 'item' });
  const password = page.getByRole('textbox', { name: 'password' });
  await password.fill('correct-h0rse');
  await item.fill('milk');
  await item.press('Enter');
  await expect(outcome(page)).toContainText('"milk", with a password of 13 characters');
  await outcome(page).getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => clipboard(page)).toContain('"content": [');

  await section(page, 'Table');
  await expect(row(page, /tools\/call/)).toContainText(/find\s*ok(<1|[\d.]+) m?s\d+ bytes/);
  await password.clear();
  await item.fill('other');
  await row(page, /tools\/call/)
    .getByRole('button', { name: 'Call again' })
    .click();
  await expect(item).toHaveValue('milk');
  await expect(password).toHaveValue(/^masked-\d+$/);
  await expect(item).toBeFocused();
  for (const key of ['End', 'Shift+Enter', 'x', 'ControlOrMeta+Enter']) await item.press(key);
  await expect(outcome(page)).toContainText('"milk\\nx", with a password of 13 characters');
  await expectAccessible(page);

  await press(page.getByRole('radio', { name: 'Table' }), 'ArrowRight');
  const log = page.getByRole('log');
  await expect(log).toContainText(/debug notification\s*Looking for milk/);
  await expect(log).toContainText('ERROR The shelf is empty at find (pantry.js:3:9)');
  await button(page, 'Search the trace').click();
  await page.getByRole('searchbox', { name: 'Text to find' }).fill('looking');
  await expect(log).not.toContainText('shelf');
  await expect(log.locator('mark')).toHaveCount(2);
  await expectAccessible(page);
  await expectFitsPhone(log);
});

test('the table groups a call’s rounds, and leads to its messages @slow', async ({ page }) => {
  await openScenario(page, 'one-call', 'HTTP');
  await stepOn(page);
  await button(page, 'Allow').click();
  await stepOn(page);
  await button(page, 'Submit').click();
  await stepOn(page);

  await section(page, 'Table');
  await expect(row(page, /2 rounds/)).toContainText('ok');
  await row(page, /round 1/)
    .getByRole('button', { name: 'input_required' })
    .click();
  await expect(row(page, /round 1/)).toHaveAttribute('aria-selected', 'true');
  await evidence(page).getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => clipboard(page)).toContain('"resultType": "input_required"');
  await button(page, 'Copy as curl').click();
  await expect.poll(() => clipboard(page)).toMatch(/^curl .*'mcp-method: tools\/call'/s);

  await expectFitsPhone(table(page));
  await press(table(page), 'ArrowDown');
  await section(page, 'Diagram');
  await expect(selectedRow(page)).toHaveAccessibleName(/tools\/call, retry/);
});

test('Call again fills in a prompt and a template @slow', async ({ page }) => {
  await page.goto('/playground/?scenario=sample-wiki');
  await section(page, 'Table');
  const field = page.locator('[data-open-item] input').first();
  for (const [name, noun] of [
    ['Prompts', 'prompts'],
    ['Resources', 'templates'],
  ]) {
    await section(page, name);
    const item = page
      .getByRole('region', { name: `List of ${noun}` })
      .locator('li code')
      .first();
    await openItem(page, await item.innerText());
    await page
      .getByRole('region', { name: `List of ${noun}` })
      .getByRole('textbox')
      .first()
      .fill('tides');
    await page.keyboard.press('Enter');
    await expect(outcome(page)).toBeVisible();
    await page.keyboard.type('-changed');
    await section(page, 'Tools');
    await button(page, 'Call again').last().click();
    await expect(field).toHaveValue('tides');
  }
});

test('Call again shows whose form it is, though the form is too long to fit @slow', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 420 });
  await openSample(page, 'weather');
  await page.locator('textarea[name]').first().fill('Oslo');
  await button(page, 'Call').click();
  await expect(outcome(page)).toBeVisible();
  await section(page, 'Table');
  await section(page, 'Raw');
  await button(page, 'Call again').click();
  await expect(page.locator('li > button[aria-expanded=true] code')).toBeInViewport();
  await expect(page.locator('textarea[name]').first()).toBeInViewport();
});

test('Enter that ends a composition sends nothing @slow', async ({ page }) => {
  await openSample(page, 'weather');
  const box = page.locator('textarea[name]').first();
  await box.fill('Oslo');
  await box.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await button(page, 'New line').click();
  await expect(box).toHaveValue('Oslo\n');
  await expect(outcome(page)).toBeHidden();
});

test('Enter submits a server’s question @slow', async ({ page }) => {
  await openSample(page, 'parcel');
  await button(page, 'Call').click();
  const form = page.getByRole('form', { name: 'Answer for parcel' });
  await form.getByRole('textbox', { name: 'City' }).press('Enter');
  await expect(rows(page).filter({ hasText: 'submitted' })).toHaveCount(1);
});

test('a copied curl command gets the real server’s answer @slow', async ({ page, start }) => {
  const server = await start(['sample', 'weather', '--http', '0']);
  const token = 'sk-0123456789abcdefghij';
  const header = ['--header', `Authorization: Bearer ${token}`];
  await page.goto((await start([...SERVE, '--url', server.address, ...header])).address);
  await section(page, 'Table');
  await row(page, /tools\/list/)
    .getByRole('button', { name: 'ok' })
    .click();
  await button(page, 'Copy as curl').click();
  await expect(page.getByText('set MCP_TOKEN first')).toBeVisible();
  await expect.poll(() => clipboard(page)).toContain('curl');

  const input = await clipboard(page);
  expect(input).not.toContain(token);
  const env = { ...process.env, MCP_TOKEN: token };
  expect(String(execFileSync('sh', { input, env }))).toMatch(/200 OK.*"tools":\[/s);
});
