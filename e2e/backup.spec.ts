import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { button } from './playground-page';
import {
  downloadWith,
  importFile,
  openWith,
  PROGRESS,
  report,
  standing,
  stored,
  unfold,
} from './progress-page';

const version1 = readFileSync('components/progress-page/backup/testing/version-1.json', 'utf8');
const { progress, code } = JSON.parse(version1);
const SAVED = {
  [progress.format]: JSON.stringify(progress),
  [code.format]: JSON.stringify(code),
};

const withFiles = (files: object) =>
  JSON.stringify({ ...JSON.parse(version1), code: { ...code, files } });
const storedFiles = async (page: Page) => JSON.parse(await stored(page, code.format)).files;
const confirm = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

for (const [form, content] of Object.entries({
  'as it was exported': version1,
  'with a byte order mark and Windows line ends': `\uFEFF${version1.replaceAll('\n', '\r\n')}`,
  'in UTF-16': Buffer.from(`\uFEFF${version1}`, 'utf16le'),
})) {
  test(`a file ${form} is imported whole`, async ({ page }) => {
    await page.goto(PROGRESS);
    await importFile(page, content);

    await expect(report(page)).toContainText('took 2 files of code');
    await expect(standing(page, 'Checkpoint')).toContainText('1 of 2 right');
    await page.reload();
    expect(JSON.parse(await downloadWith(page, 'Export'))).toEqual(JSON.parse(version1));
  });
}

test('a key in a learner’s code stays in the browser, and out of the export', async ({ page }) => {
  const key = `sk-proj-${'T3xq9LmZ'.repeat(5)}`;
  const sourceWith = (apiKey: string, password: string) =>
    `// ${apiKey}\nconst password = '${password}';\nconnect({ password });\n`;
  const files = { weather: { source: sourceWith(key, 'hunter2') } };
  await openWith(page, { [code.format]: JSON.stringify({ ...code, files }) });

  const exported = JSON.parse(await downloadWith(page, 'Export'));
  expect(exported.code.files.weather.source).toBe(sourceWith('masked-1', 'masked-2'));
  await expect(report(page)).toContainText('each secret in your code (2 in all)');
  expect(await storedFiles(page)).toEqual(files);
});

test('a bad file is refused with its cause, and changes nothing @slow', async ({ page }) => {
  await openWith(page, SAVED);

  for (const [content, cause] of [
    [version1.slice(0, 300), 'has been cut short'],
    [version1.replace('"version": 1', '"version": 2'), 'newer version'],
    [withFiles({ weather: 7 }), 'The code in it is damaged'],
    [version1.padEnd(5 * 2 ** 20 + 1), 'larger than the limit of 5 MB'],
  ]) {
    await importFile(page, content);
    await expect(report(page)).toContainText(cause);
  }

  await expectAccessible(page);
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(SAVED);
});

test('where code differs, the learner sees how and chooses file by file @slow', async ({
  page,
}) => {
  const markup = '<b>Always rain</b>';
  const theirs = { weather: { source: markup }, 'exercise/first-tool': { source: '// Other' } };
  const weather = page.getByRole('dialog').getByRole('group', { name: 'weather', exact: true });
  await openWith(page, SAVED);

  await importFile(page, withFiles(theirs));
  await expect(weather).toContainText('// Always sunny.');
  await expect(weather).toContainText(markup);
  await expectAccessible(page);
  await weather.getByRole('radio', { name: 'Replace it' }).check();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Import')).toBeFocused();
  expect(await storedFiles(page)).toEqual(code.files);

  await importFile(page, withFiles(theirs));
  await weather.getByRole('radio', { name: 'Replace it' }).check();
  await confirm(page, 'Import');
  await expect(report(page)).toContainText('took 1 file of code');
  expect(await storedFiles(page)).toEqual({ ...code.files, weather: theirs.weather });
});

test('a reset asks first, and keeps code unless told otherwise @slow', async ({ page }) => {
  await openWith(page, SAVED);

  await button(page, 'Reset').click();
  await expect(button(page, 'Cancel')).toBeVisible();
  await expectAccessible(page);
  await confirm(page, 'Cancel');
  await expect(standing(page, 'Walkthrough')).toContainText('Done');

  await button(page, 'Reset').click();
  await confirm(page, 'Reset progress');
  await page.reload();
  await expect(page.getByText('Nothing is waiting.')).toBeVisible();
  await unfold(page, 2);
  await expect(standing(page, 'Walkthrough')).toContainText('Not started');
  expect(await storedFiles(page)).toEqual(code.files);

  await button(page, 'Reset').click();
  await page.getByRole('checkbox', { name: 'Also delete my code' }).check();
  await confirm(page, 'Reset and delete code');
  expect(await storedFiles(page)).toEqual({});
});

for (const [name, data] of Object.entries({ progress, code })) {
  test(`unreadable ${name} outlasts a reset and an import, until it is deleted @slow`, async ({
    page,
  }) => {
    const damaged = JSON.stringify(data).slice(0, -9);
    await openWith(page, { [data.format]: damaged });
    await expect(page.getByText(`Your ${name} is not being saved.`)).toBeVisible();

    await button(page, 'Reset').click();
    await page.getByRole('checkbox', { name: 'Also delete my code' }).check();
    await confirm(page, 'Reset and delete code');
    await importFile(page, version1);
    await expect(report(page)).toContainText(/^Added.*a reload may undo this/);
    expect(await stored(page, data.format)).toBe(damaged);
    expect(await downloadWith(page, `Download the unreadable ${name}`)).toBe(damaged);
    await expectAccessible(page);

    await button(page, `Delete the unreadable ${name}`).click();
    await confirm(page, 'Delete');
    await expect(page.getByText(`Your ${name} is not being saved.`)).toBeHidden();
    expect(JSON.parse(await stored(page, data.format))).toEqual(data);
  });
}
