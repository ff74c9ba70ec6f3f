import type { Page } from '@playwright/test';
import { handwritten } from '../cli/testing/targets';
import { SERVE, test } from './command';
import { expect } from './fixtures';
import { callTool, outcome } from './lab-page';
import { goTo, openLiveRun, scenarioMenu, tools } from './leaving-page';
import { button, exportTrace } from './playground-page';

const results = async (page: Page) =>
  (await exportTrace(page)).events.filter(({ message }) => message?.result?.content).length;

async function relaunch(page: Page, start, command, server = handwritten('plain')) {
  await command.stop();
  await expect(page.getByText('exited · stdio')).toBeVisible();
  return start(['--port', new URL(command.address).port, '--no-open', '--', ...server]);
}

async function expectSecondCall(page: Page) {
  await expect(page.getByText('2026-07-28 · stdio')).toBeVisible();
  await callTool(page, 'report');
  await expect.poll(() => results(page)).toBe(2);
}

test('the new address revives the tab, with its trace', async ({ page, start }) => {
  const { address } = await relaunch(page, start, await openLiveRun(page, start));
  await page.goto(address);
  await expect(page.getByText('2026-07-28 · stdio')).toBeVisible();
  await goTo(page, 'Glossary');
  await page.goBack();
  await expectSecondCall(page);
  expect(page.url()).not.toContain('bridge');
});

test('it does so whatever scenario the real server was added to @slow', async ({ page, start }) => {
  const command = await start([...SERVE, '--', ...handwritten('plain')]);
  await page.goto(command.address);
  await expect(tools(page)).toContainText('report');
  await scenarioMenu(page).selectOption('sample-tides');
  await button(page, 'Discard the run').click();
  await expect(page).toHaveURL(/sample-tides/);
  await page.reload();
  await button(page, 'Add a server').click();
  await page.getByRole('list', { name: 'Named at launch' }).getByRole('button').click();
  await callTool(page, 'report');
  await expect(outcome(page)).toContainText('Inspect the message');

  await page.goto((await relaunch(page, start, command)).address);
  await expectSecondCall(page);
  await expect(scenarioMenu(page)).toHaveValue('sample-tides');
});

test('opened in another tab, it lets the old tab’s server be restarted @slow', async ({
  page,
  context,
  start,
}) => {
  const { address } = await relaunch(page, start, await openLiveRun(page, start));
  const listed = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('close'));
  await (await context.newPage()).goto(address);
  await listed;

  await button(page, 'Restart handwritten').click();
  await expectSecondCall(page);
});

test('another program under the old name joins as a server of its own @slow', async ({
  page,
  start,
}) => {
  const command = await openLiveRun(page, start);
  await page.goto((await relaunch(page, start, command, handwritten('plain', '--other'))).address);
  await expectSecondCall(page);

  await page.getByRole('combobox', { name: 'Server' }).selectOption('handwritten');
  await button(page, 'Restart handwritten').click();
  await expect(page.getByText('no longer names this server as it was').first()).toBeVisible();
});
