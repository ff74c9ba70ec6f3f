import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { backupText, ROOM, type TextFile } from '../components/class/testing/room';
import { setCode } from './editor-page';
import { openExercise } from './exercise-page';
import { expect, expectAccessible, test } from './fixtures';
import { press } from './keyboard';
import { asksBeforeReload, goTo } from './leaving-page';
import { button, tab } from './playground-page';
import { answer, downloadWith, stored } from './progress-page';

const KEY = 'sk-proj-abcdefghij0123456789';
const SOURCE = `const key = '${KEY}';\n// <img src=x onerror="alert(1)">`;

const status = (page: Page) => page.getByRole('main').getByRole('status').first();
const person = (page: Page, name: string) =>
  page.getByRole('row').filter({ has: page.getByRole('button', { name, exact: true }) });
const storage = (page: Page) =>
  page.evaluate(async () => [
    { ...localStorage },
    { ...sessionStorage },
    document.cookie,
    await indexedDB.databases(),
    await caches.keys(),
  ]);

function save({ name, text }: TextFile) {
  const file = test.info().outputPath(name);
  writeFileSync(file, text);
  return file;
}

/** Drags files from the disk, as the operating system does. */
async function drop(page: Page, files: string[]) {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, ...drag });
}

async function exportFile(page: Page, folder: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export').click(),
  ]);
  const file = test.info().outputPath(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

test('300 backups and a real export, dropped in two goes, make the right table', async ({
  page,
}) => {
  const name = page.getByRole('textbox', { name: 'Your name' });
  await page.goto('/progress/');
  await name.fill('=Ada Ng');
  const early = await exportFile(page, 'early');
  expect(path.basename(early)).toBe('building-with-mcp-backup-ada-ng.json');

  await openExercise(page, { lesson: '01-building-a-server', id: 'first-tool' });
  await setCode(page, SOURCE);
  await tab(page, 'Hints').click();
  await button(page, 'Show hint 1 of 3').click();
  await answer(page.getByRole('group', { name: 'Question 1 of' }), 'in a comment');
  await goTo(page, 'Progress');
  await expect.poll(() => stored(page, 'building-with-mcp/code')).toContain('onerror');
  await page.reload();
  await expect(name).toHaveValue('=Ada Ng');
  const late = await exportFile(page, 'late');

  // The same browser now plays the instructor, who has progress of their own.
  const before = await storage(page);
  await page.getByRole('link', { name: 'the class table' }).click();
  await expect(status(page)).toContainText('Drop everybody’s backups');
  const requests: string[] = [];
  page.context().on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Add backups').press('Enter'),
  ]);
  await chooser.setFiles([late, early]);
  await expect(status(page)).toHaveText('1 person from 2 files. 1 is stuck.');

  const folder = test.info().outputPath('Monday');
  mkdirSync(folder);
  await drop(page, [folder, ...ROOM.map(save)]);
  await expect(status(page)).toContainText('294 people from 304 files.', { timeout: 30_000 });
  await expect(page.getByRole('rowheader')).toHaveCount(294);

  await page.getByText('10 files left out').click();
  await expect(page.getByRole('list', { name: 'Files left out' }).getByRole('listitem')).toHaveText(
    [
      /^Monday: It is a folder/,
      /^seat-41.json: .*cut short/,
      /empty/,
      /newer version/,
      /damaged at "sorts"/,
      /a trace/,
      /a deck/,
      /a zip/,
      /=Ada Ng exported again/,
      /^seat-14.*It is the same as “seat-14.json”, which counts once/,
    ],
  );

  await page.getByRole('searchbox', { name: 'Find a person' }).fill('learner 30');
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  await expect(person(page, 'Learner 30').getByRole('button')).toHaveText([
    'Learner 30',
    /^1 · A first tool/,
    /^2 · The retry loop/,
    /^5 · /,
  ]);
  await expect(person(page, 'Learner 300').getByRole('cell').first()).toHaveText(/^2\/\d+$/);

  await page.getByRole('searchbox', { name: 'Find a person' }).fill('ada');
  await person(page, '=Ada Ng').getByRole('button', { name: 'A first tool' }).click();
  await expect(page.getByRole('group', { name: 'Code for A first tool' })).toHaveText(
    SOURCE.replace(KEY, 'masked-1'),
  );
  await expect(page.getByRole('dialog')).toContainText('Stuck, 1 hint');
  await page.keyboard.press('Escape');

  const csv = await downloadWith(page, 'Export CSV');
  expect(csv.trimEnd().split('\r\n')).toHaveLength(295);
  expect(csv).toMatch(/^\uFEFF"Person".*\r\n"'=Ada Ng",.*,"A first tool",/);
  expect(csv).not.toContain(KEY);

  await tab(page, 'Missed questions').click();
  await expect(
    page.getByRole('list', { name: 'Missed questions' }).getByRole('listitem').first(),
  ).toContainText(/^176 of 235 missed it.*117 choseDescribe the format in a comment/);
  expect(await storage(page)).toEqual(before);
  // The page may still fetch the site's own files, such as a font or an icon.
  const telling = requests.filter(
    (line) => !line.startsWith('GET ') || /Learner|[Ss]eat\W|Ada\W+(20)?Ng/.test(line),
  );
  expect(telling).toEqual([]);
});

test('the table fits a phone, outlasts a visit to another page, and empties on request @slow', async ({
  page,
}) => {
  async function expectUsable() {
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }
  const long = { name: 'long.json', text: backupText({}, {}, { name: 'W'.repeat(60) }) };
  await page.goto('/progress/');
  await page.getByRole('link', { name: 'the class table' }).press('Enter');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Add backups').click(),
  ]);
  await chooser.setFiles([...ROOM.slice(0, 7), ROOM[6], ROOM[40], long].map(save));
  await expect(status(page)).toContainText('8 people from 10 files.');
  await expect(page.getByRole('columnheader', { name: /^Lesson/ })).toHaveText([/1/, /2/]);
  await expect(person(page, 'Learner 1').getByRole('cell')).toHaveCount(3);
  await expectAccessible(page);

  await goTo(page, 'Glossary');
  expect(await asksBeforeReload(page)).toBe(true);
  await page.goBack();
  await page.setViewportSize({ width: 360, height: 740 });
  await button(page, 'Count as another person').click();
  await expect(page.getByRole('rowheader', { name: 'seat-7' })).toHaveCount(2);
  await expectUsable();
  await press(tab(page, 'People'), 'ArrowLeft');
  await expect(page.getByRole('list', { name: 'Missed questions' })).toBeVisible();
  await expectUsable();
  await page.keyboard.press('ArrowLeft');
  await expect(tab(page, 'Exercises')).toHaveAttribute('aria-selected', 'true');
  await press(button(page, 'Learner 1'));
  await expect(page.getByRole('dialog', { name: 'Learner 1' })).toContainText('// Seat 1');
  await expectUsable();

  await press(button(page, 'Remove from the table'));
  await expect(status(page)).toContainText('8 people from 9 files.');
  await expect(status(page)).toBeFocused();
  await button(page, 'Start over').click();
  await button(page, 'Empty it').click();
  await expect(status(page)).toContainText('Drop everybody’s backups');
  expect(await asksBeforeReload(page)).toBe(false);
});
