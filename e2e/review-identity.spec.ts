import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { SERVE, test } from './command';
import { expect, expectAccessible } from './fixtures';
import { button } from './playground-page';

const STORED = 'building-with-mcp/review';
const LISTING_SERVER = path.resolve('cli/review/testing/listing-server.js');

const listOf = (name: string, description = '') => ({
  tools: [{ name, description, inputSchema: { type: 'object' } }],
});
const configOf = (name: string, env = {}) => ({
  mcpServers: { [name]: { command: 'npx', args: ['notes@1.0.0'], env } },
});

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const box = (page: Page) => page.getByLabel('A host’s config');
const notesOf = (server: Locator) => server.getByRole('textbox', { name: 'Notes' });
const decisions = (page: Page) => page.getByRole('list', { name: 'Decisions' }).locator('li');
const open = (page: Page) => page.goto('/review/', { waitUntil: 'networkidle' });

async function paste(page: Page, input: object, action = 'Review') {
  await box(page).fill(JSON.stringify(input));
  await button(page, action).click();
}

async function decide(server: Locator, decision: string) {
  await server.getByRole('radio', { name: decision }).check();
  await server.getByRole('button', { name: 'Record the decision' }).click();
}

const asksBeforeLeaving = (page: Page) =>
  page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

test('two lists stay apart, and one replaces another only when told to @slow', async ({ page }) => {
  await open(page);
  await paste(page, listOf('search', 'Notes.'));
  await paste(page, listOf('add'), 'Add to this review');
  await decide(region(page, 'server'), 'Approve');
  await decide(region(page, 'server (2)'), 'Reject');
  await expect(decisions(page)).toHaveText([/^serverApproved/, /^server \(2\)Rejected/]);

  await paste(page, listOf('search', 'Tickets.'), 'Start a new review');
  await expect(region(page, 'server')).toContainText('How it differs from “server”');
  await expect(page.getByRole('checkbox', { name: 'the same server' })).not.toBeChecked();
  await expectAccessible(page);
  await decide(region(page, 'server'), 'Restrict');
  await expect(decisions(page)).toHaveText([/Approved/, /Rejected/, /^server \(3\)Restricted/]);

  await paste(page, listOf('add', 'Adds.'), 'Start a new review');
  await page.getByRole('checkbox', { name: 'the same server as “server (2)”' }).check();
  await decide(region(page, 'server'), 'Approve');
  await expect(decisions(page)).toHaveText([/Approved/, /^server \(2\)Approved/, /Restricted/]);
  await expect(region(page, 'server (2)').getByRole('status')).toHaveText(/^Approved.*No change/);
});

test('a config’s server keeps its name and its command in the playground @slow', async ({
  page,
  start,
}, info) => {
  const [tools, file] = [info.outputPath('tools.json'), info.outputPath('mcp.json')];
  writeFileSync(tools, JSON.stringify(listOf('search').tools));
  const args = [LISTING_SERVER, tools, info.outputPath('log')];
  const config = { mcpServers: { team_notes: { command: 'node', args, env: { MODE: 'read' } } } };
  writeFileSync(file, JSON.stringify(config));
  const { address } = await start([...SERVE, '--config', file]);

  await page.goto(new URL('/review/', address).href, { waitUntil: 'networkidle' });
  await paste(page, config);
  await decide(region(page, 'team_notes'), 'Restrict');
  await page.goto(address);
  await page.getByRole('button', { name: 'team_notes' }).click();
  await expect(page.getByRole('region', { name: 'List of tools' })).toContainText('search');
  await button(page, 'Review this server').click();
  await decide(region(page, 'team_notes'), 'Approve');
  await expect(decisions(page)).toHaveText([/^team_notesApproved/]);

  config.mcpServers.team_notes.env.MODE = 'write';
  await paste(page, config, 'Start a new review');
  await expect(page.getByRole('list', { name: 'Changes' })).toHaveText(
    'env MODE: changedreadwrite',
  );
});

test('two projects that start alike keep a decision each @slow', async ({ page, start }, info) => {
  let port = '0';
  for (const project of ['tides', 'ferries']) {
    const folder = info.outputPath(project);
    mkdirSync(folder);
    writeFileSync(`${folder}/index.mjs`, readFileSync(LISTING_SERVER));
    writeFileSync(`${folder}/index`, JSON.stringify(listOf('search').tools));
    // Every word of this command is too common to name a server after.
    const command = ['--port', port, '--no-open', '--', 'node', 'index.mjs', 'index', 'main'];
    const started = await start(command, { npm_lifecycle_event: 'start', INIT_CWD: folder });
    port = new URL(started.address).port;

    await page.goto(started.address);
    await expect(page.getByRole('region', { name: 'List of tools' })).toContainText('search');
    await button(page, 'Review this server').click();
    await decide(region(page, project), 'Approve');
    await started.stop();
  }
  await expect(decisions(page)).toHaveText([/^tides/, /^ferries/]);
});

test('a record of version 1 opens from storage, and says what it lacks', async ({ page }) => {
  const old = readFileSync('playground/review/record/testing/version-1.json', 'utf8');
  const stored = () => page.evaluate((key) => localStorage.getItem(key), STORED);
  await open(page);
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORED, old]);
  await open(page);
  await paste(page, configOf('notes', { NOTES_KEY: 'made-up-key-0042' }));

  await expect(region(page, 'notes').getByRole('status')).toContainText(
    'Not compared: its env values',
  );
  expect(await stored()).toBe(old);
  await decide(region(page, 'notes'), 'Approve');
  expect(JSON.parse(await stored())).toMatchObject({
    version: 3,
    servers: [{ notes: 'Reading only.', fingerprint: JSON.parse(old).servers[0].fingerprint }],
  });
});

test('a tab’s decision survives another tab’s write, and stays forgotten when it is forgotten @slow', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const [tab, name] of [
    [page, 'one'],
    [other, 'two'],
  ] as const) {
    await open(tab);
    await paste(tab, configOf(name));
  }
  await decide(region(page, 'one'), 'Approve');
  // At the same moment, the other tab would still read what storage held before.
  await other.evaluate(() => {
    const { getItem, setItem } = Storage.prototype;
    Storage.prototype.getItem = () => null;
    Storage.prototype.setItem = function (...args) {
      Object.assign(Storage.prototype, { getItem, setItem });
      setItem.apply(this, args);
    };
  });
  await decide(region(other, 'two'), 'Reject');
  for (const tab of [page, other]) await expect(decisions(tab)).toHaveText([/^two/, /^one/]);

  await button(other, 'Forget one').click();
  await button(other, 'Forget').click();
  for (const tab of [page, other]) await expect(decisions(tab)).toHaveText([/^two/]);
});

test('nothing that was typed or pasted is discarded without asking', async ({ page }) => {
  await open(page);
  expect(await asksBeforeLeaving(page)).toBe(false);
  await box(page).fill('{');
  await expect.poll(() => asksBeforeLeaving(page)).toBe(true);

  await paste(page, listOf('search'));
  await notesOf(region(page, 'server')).fill('Half done');
  await page.getByLabel('Name', { exact: true }).fill('tides');
  await button(page, 'Rename').click();
  await paste(page, listOf('add'), 'Start a new review');
  await button(page, 'Cancel').click();
  await page.getByRole('link', { name: 'Glossary' }).first().click();
  await expect(box(page)).toBeHidden();
  await page.goBack();
  await expect(notesOf(region(page, 'tides'))).toHaveValue('Half done');
  await expect(box(page)).toHaveValue(/"add"/);

  await button(page, 'Start a new review').click();
  await button(page, 'Discard and go on').click();
  await expect(notesOf(region(page, 'server'))).toHaveValue('');
  expect(await asksBeforeLeaving(page)).toBe(true);
  await decide(region(page, 'server'), 'Approve');
  await expect.poll(() => asksBeforeLeaving(page)).toBe(false);
});
