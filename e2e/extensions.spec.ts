import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { control, dock } from './apps-page';
import { runCode } from './editor-page';
import { expect, test } from './fixtures';
import { callTool, mode, openSample, outcome } from './lab-page';
import { button, exportTrace, finish, openScenario, rows, selectedRow } from './playground-page';

const CINEMA = readFileSync('playground/content/samples/cinema/server.ts', 'utf8');

async function declaredLast(page: Page) {
  const { events } = await exportTrace(page);
  const { message } = events.findLast(({ message }) => message?.method === 'tools/call');
  const capabilities = message.params._meta['io.modelcontextprotocol/clientCapabilities'];
  return Object.keys(capabilities.extensions ?? {});
}

test('edited code gets the extension that it is written for, until that is switched off @slow', async ({
  page,
}) => {
  await openSample(page, 'tides');
  await mode(page, 'Edit');
  await runCode(page, CINEMA);
  await mode(page, 'Use');
  await callTool(page, 'show_seats');
  await expect(control(page, 'B3')).toBeVisible();
  expect(await declaredLast(page)).toEqual(['io.modelcontextprotocol/ui']);

  await page.getByText('The client’s capabilities').click();
  const apps = page.getByRole('checkbox', { name: 'Extension: MCP Apps' });
  await apps.click();
  await expect(apps).not.toBeChecked();
  await mode(page, 'Edit');
  await runCode(page, CINEMA.replace('Free tonight', 'Still free'));
  await mode(page, 'Use');
  await callTool(page, 'show_seats');
  await expect(outcome(page)).toContainText('Still free');
  await expect(dock(page).locator('iframe')).toHaveCount(0);
  expect(await declaredLast(page)).toEqual([]);
});

test('folded polls open by a click, and the keyboard steps into them @slow', async ({ page }) => {
  await openScenario(page, 'task');
  await finish(page, 'Allow');
  const fold = rows(page).filter({ hasText: /2 .*polls/ });
  await fold.scrollIntoViewIfNeeded();
  await fold.locator('+ *').click();
  const after = Number(await page.getByRole('slider').inputValue());

  await page.keyboard.press('ArrowUp');
  await expect(page.getByRole('slider')).toHaveValue(String(after - 1));
  await expect(selectedRow(page)).toContainText('wait');

  await button(page, 'Step').click();
  await fold.click();
  await expect(rows(page).filter({ hasText: /\d .*polls?/ })).toHaveCount(0);
});
