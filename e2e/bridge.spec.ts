import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { handwritten, isRunning } from '../cli/testing/targets';
import { COMMAND, SERVE, test } from './command';
import { fillForm } from './fill-form';
import { expect, expectAccessible } from './fixtures';
import { callTool, holdSwitch, mode, openItem, outcome } from './lab-page';
import { button, evidence, exportTrace, rows, selectedRow } from './playground-page';
import { notice, shareLink } from './share-page';

// The sample's sign-in page has no icon.
test.use({ expectedErrors: /favicon/ });

const KEY = 'key-0123456789';
const tools = (page: Page) => page.getByRole('region', { name: 'List of tools' });
const methodsIn = ({ events }) => events.flatMap(({ message }) => message?.method ?? []);

async function call(page: Page, tool: string, typed = {}) {
  await openItem(page, tool);
  await fillForm(tools(page).getByRole('form'), typed);
  await button(page, 'Call').click();
}

for (const [name, tool, typed, answer] of [
  ['everything', 'echo', { '/message': 'Hello' }, 'Echo: Hello'],
  ['filesystem', 'read_text_file', { '/path': 'note.txt' }, 'Written for this test'],
  ['memory', 'read_graph', {}, 'entities'],
] as const) {
  test(`the reference server "${name}" falls back, and answers a call @slow`, async ({
    page,
    start,
  }, info) => {
    const folder = info.outputPath('files');
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/note.txt`, 'Written for this test');
    const args = name === 'filesystem' ? [folder] : [];
    const command = [`node_modules/.bin/mcp-server-${name}`, ...args];
    const { address } = await start([...SERVE, '--', ...command], {
      MEMORY_FILE_PATH: `${folder}/memory.jsonl`,
    });

    await page.goto(address);
    await expect(page.getByText('2025-11-25 · stdio')).toBeVisible();
    await expect(page.getByText('a server of an older revision')).toBeVisible();
    await call(page, tool, typed);
    await expect(outcome(page)).toContainText(answer);
    expect(methodsIn(await exportTrace(page)).slice(0, 2)).toEqual([
      'server/discover',
      'initialize',
    ]);
  });
}

for (const transport of ['stdio', 'HTTP']) {
  test(`a process of this revision asks for input, over ${transport}`, async ({ page, start }) => {
    const sample = ['sample', 'ferry'];
    const target =
      transport === 'stdio'
        ? ['--', ...COMMAND, ...sample]
        : ['--url', (await start([...sample, '--http', '0'])).address];
    await page.goto((await start([...SERVE, ...target])).address);
    await expect(page.getByText(`2026-07-28 · ${transport}`)).toBeVisible();
    expect(page.url()).not.toContain('bridge');

    await page.locator('[name="/to"]').selectOption({ index: 1 });
    await button(page, 'Call').click();
    await button(page, 'Submit').click();
    await expect(outcome(page)).toContainText('Sold');

    await page.reload();
    await expect(tools(page)).toContainText('buy_ticket');
  });
}

test('a sign-in through the bridge reaches its second origin once the terminal approves @slow', async ({
  page,
  start,
}) => {
  const server = await start(['sample', 'todos', '--http', '0']);
  const command = await start([...SERVE, '--url', server.address]);
  await page.goto(command.address);
  await expect(page.getByText('Answer in the terminal')).toBeVisible();
  await command.says(/Let the page reach http:\/\/127\S+\?/);
  command.type('y');

  const [popup] = await Promise.all([
    page.context().waitForEvent('page'),
    button(page, 'Sign in').click(),
  ]);
  await button(popup, 'Allow').click();
  await callTool(page, 'list_todos');
  await expect(outcome(page)).toContainText('Water the ferns');
});

test('a config’s servers start on a click, together, and their secrets stay out of sight', async ({
  page,
  start,
  browser,
}, info) => {
  const [command, ...args] = handwritten('plain', '--token', `arg-${KEY}`);
  const mcpServers = {
    'First One': { command, args, env: { API_KEY: KEY } },
    second: { command, args: handwritten('older').slice(1) },
    feed: { type: 'sse', url: 'http://127.0.0.1:1/sse' },
    absent: { command: 'no-such-program' },
  };
  writeFileSync(info.outputPath('mcp.json'), JSON.stringify({ mcpServers }));
  await page.goto((await start([...SERVE, '--config', info.outputPath('mcp.json')])).address);
  const choice = (name) =>
    page.getByRole('list', { name: 'Named at launch' }).getByRole('button', { name });

  await expect(choice(/^feed/)).toContainText('HTTP+SSE');
  await expect(rows(page)).toHaveCount(0);
  expect(await page.content()).not.toContain(KEY);
  await expectAccessible(page);
  await choice(/^absent/).click();
  await expect(notice(page)).toContainText('There is no program called "no-such-program"');
  for (const name of [/^second/, /^First One/]) {
    await button(page, 'Add a server').click();
    await choice(name).click();
  }
  await callTool(page, 'report');
  await expect(outcome(page)).toContainText(/API_KEY":\s*"masked-\d/);

  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(
    [await page.content(), JSON.stringify(await exportTrace(page)), stored].join(),
  ).not.toContain(KEY);

  const reader = await browser.newPage();
  const sockets = [];
  reader.on('websocket', (socket) => sockets.push(socket.url()));
  await reader.goto(await shareLink(page));
  await expect(evidence(reader)).toContainText('masked-');
  expect([JSON.stringify(await exportTrace(reader)).includes(KEY), sockets]).toEqual([false, []]);
  await reader.close();
});

test('a real server is stepped, tampered with and judged @slow', async ({ page, start }) => {
  await page.goto((await start([...SERVE, '--', ...handwritten('banner')])).address);
  await expect(tools(page)).toContainText('report');
  await holdSwitch(page).check();
  await expect(page.getByText('clock keeps running')).toBeVisible();
  await callTool(page, 'report');
  await mode(page, 'Break');
  await button(page, 'Duplicate').click();
  await button(page, 'Send it twice').click();
  await expect(selectedRow(page)).toContainText('duplicate');

  await mode(page, 'Use');
  await holdSwitch(page).uncheck();
  await expect
    .poll(
      async () =>
        (await exportTrace(page)).events.filter(({ message }) => message?.result?.content).length,
    )
    .toBe(2);

  await mode(page, 'Break');
  await page.getByRole('button', { name: /^Killed server/ }).click();
  await expect(page.getByText('“Killed server” is armed')).toBeVisible();
  await mode(page, 'Use');
  await callTool(page, 'report');
  await expect(outcome(page)).toContainText('The server has exited');
  await mode(page, 'Rules');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText(/MUST.*Listening/s);
});

test('a message to a real server is dropped, with no offer to skip its timeout @slow', async ({
  page,
  start,
}) => {
  await page.goto((await start([...SERVE, '--', ...handwritten('plain')])).address);
  await expect(tools(page)).toContainText('report');
  await holdSwitch(page).check();
  await callTool(page, 'report');
  await mode(page, 'Break');
  await page.getByRole('button', { name: /^Drop the / }).click();
  await expect(page.getByText('It never arrives, and neither side is told.').first()).toBeVisible();
  await expect(button(page, 'Run on until the client gives up')).toHaveCount(0);
});

test('Connect gets through to a real server’s tools while messages are held @slow', async ({
  page,
  start,
}) => {
  await page.goto((await start([...SERVE, '--', ...handwritten('plain')])).address);
  await expect(tools(page)).toContainText('report');
  await holdSwitch(page).check();
  await button(page, 'Restart handwritten').click();
  await expect(async () => {
    await button(page, 'Step').click();
    await expect(tools(page)).toBeHidden({ timeout: 1000 });
  }).toPass();

  await button(page, 'Connect').click();
  await expect(tools(page)).toContainText('report');
  await expect(holdSwitch(page)).not.toBeChecked();
});

test('children end when the command does @slow', async ({ page, start }) => {
  const command = await start([...SERVE, '--', ...handwritten('stubborn')]);
  await page.goto(command.address);
  await expect(tools(page)).toBeVisible();
  const pids = JSON.parse((await exportTrace(page)).events.find(({ type }) => type === 'log').text);
  expect(pids.map(isRunning)).toEqual([true, true]);

  await command.stop();
  await expect.poll(() => pids.some(isRunning)).toBe(false);
  await expect(page.getByText('exited · stdio')).toBeVisible();
});

test.describe('a page that the bridge refuses', () => {
  test.use({ expectedErrors: /WebSocket/ });

  test('says so, with a wrong token or with --host', async ({ page, start }) => {
    const { address } = await start([...SERVE, '--', ...handwritten('plain')]);
    await page.goto(`${address}x`);
    await expect(notice(page)).toContainText('Open the address that it printed last');

    const shared = await start([...SERVE, '--host', 'localhost', '--', ...handwritten('plain')]);
    await shared.says(/the bridge is off/);
    expect(shared.address).not.toContain('bridge');
  });
});
