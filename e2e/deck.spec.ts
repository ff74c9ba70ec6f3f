import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { SERVE, test } from './command';
import { addToDeck, dropFile, field, parts, tickedSteps } from './deck-page';
import { fillForm } from './fill-form';
import { expect, expectAccessible, expectFitsPhone } from './fixtures';
import { press } from './keyboard';
import { callTool, mode, openItem, outcome } from './lab-page';
import { button, openScenario, selectedRow } from './playground-page';
import { title } from './present-page';
import { downloadWith, fillStorage, importFile, report, stored } from './progress-page';
import { shareLink } from './share-page';

const version1 = readFileSync('playground/files/deck/testing/version-1.deck.json', 'utf8');
const KEY = 'building-with-mcp/decks';
const main = (page: Page) => page.getByRole('main');
const heading = (page: Page) => page.getByRole('heading', { level: 1 });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const tick = (page: Page, name: string) =>
  page.getByRole('checkbox', { name, exact: true }).check();

async function choose(page: Page, item: string) {
  await button(page, 'More').click();
  await button(page, item).click();
}

async function openVersion1(page: Page) {
  await page.goto('/decks/');
  await importFile(page, version1);
  await expect(heading(page)).toHaveText('Café talk');
}

test('a deck is built from a sample, a tampered run and a real server, and a clicker presents its file elsewhere', async ({
  page,
  start,
  browser,
  baseURL,
}) => {
  const server = [process.execPath, 'cli/testing/servers/telltale.mjs', '--password', 'hunter2'];
  const command = await start([...SERVE, '--', ...server]);
  await page.goto(command.address);
  await callTool(page, 'tell');
  await expect(outcome(page)).toContainText('masked-1');
  await addToDeck(page, { 'Title of the new deck': 'Ours <img src=/x>' });

  await page.goto(new URL('/playground/?scenario=sample-weather', command.address).href);
  await openItem(page, 'forecast');
  await fillForm(page.getByRole('form', { name: 'Arguments' }), { '/city': 'Lisbon' });
  await button(page, 'Call').click();
  await expect(outcome(page)).toContainText('celsius');
  await addToDeck(page, { 'Title of this part': 'A sample' });

  await page.goto(new URL('/playground/?scenario=one-call', command.address).href);
  await mode(page, 'Break');
  await page.getByRole('button', { name: /Mismatched header/ }).click();
  await button(page, 'Allow').click();
  await expect(selectedRow(page)).toContainText('-32020');
  await addToDeck(page);
  await link(page, 'Edit the deck').click();

  await button(page, 'Move down: A recording of telltale').click();
  await button(page, 'Move down: A recording of telltale').click();
  await expect(parts(page)).toHaveText([
    /A sample/,
    /One call, end to end, tampered with/,
    /A recording of telltale/,
  ]);
  await expect(button(page, 'Move down: A recording of telltale')).toBeFocused();
  await parts(page).last().click();
  await expect(tickedSteps(page)).toHaveText([/2 tools/, /tools\/call/, /result/]);
  await tickedSteps(page).first().getByRole('checkbox').click();
  await tickedSteps(page).first().getByRole('button').click();
  await field(page, 'Slide title').fill('Our own call');
  await field(page, 'Slide notes').fill('Log in with password=s3same-seed <b>now</b>');
  await expect(page.getByRole('checkbox', { name: 'method', exact: true })).toBeHidden();
  await press(page.getByText('Marked fields'));
  await press(page.getByRole('checkbox', { name: 'method', exact: true }), 'Space');
  await field(page, 'Question for the room').fill('Will it tell?');
  await field(page, 'Option 1').fill('Never');
  await field(page, 'Option 2').fill('At once');
  await tick(page, 'Option 2 is right');
  await expectAccessible(page);

  const file = await downloadWith(page, 'Export');
  const saved = await stored(page, KEY);
  expect(`${file}${saved}`).not.toMatch(/hunter2|s3same/);
  await command.stop();

  const profile = await browser.newContext({ baseURL, viewport: { width: 1024, height: 768 } });
  const room = await profile.newPage();
  const problems: string[] = [];
  profile.on('request', (request) => {
    const { protocol, origin, pathname } = new URL(request.url());
    const isSiteFile = origin === new URL(baseURL).origin && request.method() === 'GET';
    if (protocol.startsWith('http') && (!isSiteFile || pathname === '/x'))
      problems.push(request.url());
  });
  room.on('websocket', (socket) => problems.push(socket.url()));
  room.on('pageerror', (error) => problems.push(error.message));
  await room.goto('/present/');
  await expect(room.locator('[aria-busy=false]')).toBeVisible();
  await dropFile(room, 'ours.deck.json', file);
  await expect(title(room)).toHaveText('Ours <img src=/x>');

  async function goThrough(...titles: string[]) {
    for (const next of titles) {
      await room.keyboard.press('PageDown');
      await expect(title(room)).toHaveText(next);
    }
  }
  const right = room
    .getByRole('listitem')
    .filter({ has: room.getByRole('img', { name: 'Right' }) });
  await goThrough('A sample', 'The server declares 1 tool', 'The client calls the tool');
  await expect(main(room)).toContainText(/"city": "Lisbon"/);
  await goThrough('The call is complete', 'One call, end to end, tampered with');
  await goThrough('The server declares 1 tool', 'You ask for something');
  await goThrough('You edit a message on the wire', 'The client calls the tool');
  await expect(room.locator('mark')).toHaveText(['mcp-method: tools/list']);
  await goThrough('The headers do not match the body', 'The host shows you the answer');
  await goThrough('A recording of telltale', 'Our own call');
  await expect(room.locator('mark')).toHaveText(['"method": "tools/call"']);
  await expect(room.getByRole('note')).toHaveText('Log in with password=masked-1 <b>now</b>');
  await goThrough('Will it tell?');
  await expect(right).toHaveCount(0);
  await room.keyboard.press('PageDown');
  await expect(right).toContainText('At once');
  await goThrough('The call is complete');
  await expect(main(room)).toContainText(/--password.*masked-1/);
  await goThrough('The end');
  await room.keyboard.press('PageUp');
  await expect(title(room)).toHaveText('The call is complete');
  expect(problems).toEqual([]);
  await profile.close();
});

test('a bad deck is refused with its cause, and a good one opens however it was saved @slow', async ({
  page,
}) => {
  await page.goto('/');
  await link(page, 'make a deck of your own').click();
  for (const [content, cause] of [
    [version1.slice(0, 300), /Line \d+: .* cut short/],
    [version1.padEnd(5 * 2 ** 20 + 1), 'larger than the limit of 5 MB'],
    [version1.replace('"version": 1', '"version": 2'), 'a newer version of this site'],
    [version1.replace('mismatch', 'mismach'), 'there is no scenario “version-mismach”'],
  ] as const) {
    await importFile(page, content);
    await expect(main(page)).toContainText(cause);
  }
  expect(await stored(page, KEY)).toBeNull();
  await expectAccessible(page);

  await importFile(page, Buffer.from(`\uFEFF${version1.replaceAll('\n', '\r\n')}`, 'utf16le'));
  await expect(heading(page)).toHaveText('Café talk');
  expect(JSON.parse(await downloadWith(page, 'Export'))).toEqual(JSON.parse(version1));
  await dropFile(page, 'again.json', `\uFEFF${version1}`);
  await expect(main(page)).toContainText('“again.json” holds a deck that you already have');

  await dropFile(page, 'misspelt.json', version1.replace(/"mark": \[/, '$&"argumnets", '));
  await expect(heading(page)).toHaveText('Café talk (2)');
  await expect(main(page)).toContainText('"mark" names “argumnets”, which is no field of step');

  const log = { type: 'log', time: 0, server: 'chatty', text: 'More to say. '.repeat(90_000) };
  const long = {
    ...JSON.parse(version1),
    title: 'Long',
    parts: [{ recording: { events: [log] } }],
  };
  await dropFile(page, 'long.json', JSON.stringify(long));
  await expect(heading(page)).toHaveText('Long');
  await button(page, 'Share').click();
  await expect(main(page)).toContainText('past the limit of 1 MB for a link. Export it as a file');
});

test('a copy of the talk is edited on a phone, shared, backed up and deleted @slow', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/decks/');
  await expectFitsPhone(main(page));
  await press(button(page, 'Copy and edit'));
  await expect(heading(page)).toHaveText('MCP in one hour');
  await expect(heading(page)).toBeFocused();
  await field(page, 'Deck title').fill('Mine');
  // A copy of a part keeps its slides and questions.
  await press(button(page, 'Add a part'));
  await page.getByRole('combobox').selectOption({ label: '1. A first server' });
  await expectAccessible(page, 'dialog[open]');
  await expectFitsPhone(page.getByRole('dialog'));
  await press(button(page, 'Add'));
  const twins = page.getByRole('button', { name: /^\d+\. A first server/ }).locator('small');
  await expect(twins).toHaveCount(2);
  await expect(twins.last()).toHaveText(await twins.first().innerText());
  for (const left of [1, 0]) {
    await button(page, 'Remove: A first server').last().click();
    await button(page, 'Remove').click();
    await expect(twins).toHaveCount(left);
  }
  await button(page, 'Add a part').click();
  await page.getByRole('combobox').selectOption('first-server');
  await button(page, 'Add').click();

  await tickedSteps(page).first().getByRole('button').click();
  const chosen = await tickedSteps(page).count();
  await page.getByRole('checkbox', { name: /^1 / }).check();
  await press(button(page, 'Edit the slide of step 1'));
  await field(page, 'Slide title').fill('It starts');
  await button(page, 'Tick all').click();
  await expect(page.getByRole('checkbox', { name: /^\d+ /, checked: false })).toHaveCount(0);
  await button(page, 'Only the main steps').click();
  await expect(tickedSteps(page)).toHaveCount(chosen + 1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

  await link(page, 'Present from here').click();
  await expect(title(page)).toHaveText('A server with one tool');
  await page.goBack();
  await expect(field(page, 'Part title')).toBeInViewport();
  await page.reload();
  await expect(tickedSteps(page).first()).toContainText('It starts');
  const shared = await shareLink(page);
  const file = await downloadWith(page, 'Export');
  await choose(page, 'Copy the deck');
  await expect(heading(page)).toHaveText('Mine (2)');
  await choose(page, 'Delete the deck');
  await button(page, 'Delete').click();
  await expect(page.getByRole('list', { name: 'Your decks' }).getByRole('listitem')).toHaveText([
    /^Mine11 parts/,
  ]);
  await expect(heading(page)).toBeFocused();

  await page.goto('/progress/');
  const backup = await downloadWith(page, 'Export');
  await page.evaluate(() => localStorage.clear());
  await page.goto(shared);
  await expect(title(page)).toHaveText('Mine');
  await page.goto('/progress/');
  await importFile(page, backup);
  await expect(report(page)).toContainText('It had 1 new deck');
  await link(page, 'a deck of your own').click();
  await link(page, 'Mine').click();
  expect(await downloadWith(page, 'Export')).toBe(file);

  await openScenario(page, 'one-call');
  await press(button(page, 'More'));
  await press(button(page, 'Add to deck'));
  await expect(field(page, 'Title of this part')).toBeVisible();
  await expectAccessible(page, 'dialog[open]');
  await expectFitsPhone(page.getByRole('dialog'));
  await press(button(page, 'Add'));
  await expect(page.getByRole('dialog', { name: 'Added to the deck' })).toContainText('Mine');
});

test('two tabs keep each other’s work, and so does a full storage @slow', async ({
  page,
  context,
}) => {
  await openVersion1(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await parts(other).first().click();
  await field(other, 'Part title').fill('From the other tab');
  await field(page, 'Deck title').fill('From this tab');
  await expect(parts(page).first()).toContainText('From the other tab');
  await expect(heading(other)).toHaveText('From this tab');

  await fillStorage(page);
  const notes = 'There is no room for this. '.repeat(20);
  await field(page, 'Words on the title slide').fill(notes);
  await expect(main(page)).toContainText(/not being saved.*storage for this site is full/);
  expect(JSON.parse(await downloadWith(page, 'Export')).notes).toBe(notes);

  await page.evaluate(() => localStorage.removeItem('filler'));
  await field(page, 'Deck title').fill('Saved again');
  await expect(main(page)).not.toContainText('not being saved');
  await expect(field(other, 'Words on the title slide')).toHaveValue(notes);
});
