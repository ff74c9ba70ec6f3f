import { writeFileSync } from 'node:fs';
import { SERVE, test } from './command';
import { fillForm } from './fill-form';
import { expect } from './fixtures';
import { callTool, holdSwitch, mode, openItem, openSample, outcome } from './lab-page';
import { button, exportTrace, rows, selectedRow } from './playground-page';

const HANDWRITTEN = [process.execPath, 'cli/testing/handwritten-server.js', 'well'];
const countOf = async (page, type) =>
  (await exportTrace(page)).events.filter((event) => event.type === type).length;

test('a double click on Call or on Duplicate does it once', async ({ page }) => {
  await openSample(page, 'calendar');
  await openItem(page, 'next_appointment');
  await button(page, 'Call').dblclick();
  await expect(outcome(page)).toContainText('Result');
  expect(await countOf(page, 'action')).toBe(1);

  await holdSwitch(page).check();
  await button(page, 'Call').click();
  await mode(page, 'Break');
  await button(page, 'Duplicate').dblclick();
  await expect(selectedRow(page)).toContainText(/duplicate/i);
  expect(await countOf(page, 'tamper')).toBe(1);
});

test('a double click on a config’s card starts one server, and each call ends on its last row', async ({
  page,
  start,
}, info) => {
  const [command, ...args] = HANDWRITTEN;
  const config = info.outputPath('mcp.json');
  writeFileSync(config, JSON.stringify({ mcpServers: { mine: { command, args } } }));
  await page.goto((await start([...SERVE, '--config', config])).address);
  await page.getByRole('list', { name: 'Named at launch' }).getByRole('button').dblclick();

  await openItem(page, 'report');
  for (let calls = 1; calls <= 5; calls++) {
    await button(page, 'Call').click();
    await expect(outcome(page)).toContainText('Result');
    await expect(rows(page).last()).toHaveAttribute('aria-selected', 'true');
  }
  expect(await countOf(page, 'connect')).toBe(1);
});

test('a call whose question outlasts a restart shows its result @slow', async ({ page }) => {
  await openSample(page, 'restaurant');
  await openItem(page, 'book_table');
  await fillForm(page.getByRole('form', { name: 'Arguments' }), {
    '/guests': '2',
    '/day': { choose: 'Friday' },
  });
  await button(page, 'Call').click();
  await expect(button(page, 'Submit')).toBeVisible();
  await button(page, 'Restart restaurant').click();
  await expect(rows(page).filter({ hasText: 'server/discover' })).toHaveCount(2);
  await button(page, 'Submit').click();
  await expect(outcome(page)).toContainText('Friday');
});

test('a sample that speaks only HTTP shows HTTP as chosen', async ({ page }) => {
  await page.goto('/playground/?scenario=lab');
  await page.getByRole('button', { name: /depot/ }).click();
  await expect(page.getByRole('radio', { name: 'HTTP' })).toBeChecked();
  await expect(page.getByRole('radio', { name: 'stdio' })).toBeDisabled();
});

test('each fault takes the place of the last, and finds its message @slow', async ({ page }) => {
  await openSample(page, 'calendar');
  await callTool(page, 'next_appointment');
  await expect(outcome(page)).toContainText('Result');
  for (const name of ['Killed server', 'Cut stream', 'Mismatched header']) {
    await mode(page, 'Break');
    await page.getByRole('listitem').getByRole('button', { name }).click();
    await expect(page.getByRole('tab', { name: 'Inspect' })).toHaveAttribute(
      'aria-selected',
      'true',
    );
    expect((await countOf(page, 'tamper')) + (await countOf(page, 'change'))).toBe(1);
  }
});
