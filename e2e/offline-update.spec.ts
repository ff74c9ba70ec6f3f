import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { handwritten } from '../cli/testing/targets';
import { listFiles } from '../scripts/site/write-worker';
import { SERVE } from './command';
import { readCode, setCode } from './editor-page';
import { expect, expectAccessible, expectFitsPhone } from './fixtures';
import { press } from './keyboard';
import { callTool, mode, outcome } from './lab-page';
import { callForecast, goTo, tools } from './leaving-page';
import {
  filesOf,
  offer,
  offlineSection,
  saveSite,
  storedAddresses,
  test,
  WHILE_SAVING,
  WORDS,
} from './offline-page';
import { button } from './playground-page';

test.use({ expectedErrors: /integrity|as it was built|status of 404|Failed to load chunk/ });
test.describe.configure({ timeout: 240_000 });

/** A call that only this tab has, and code that was typed and not run. */
async function doSomeWork(page: Page, root: string) {
  await page.goto(`${root}playground/?scenario=sample-weather`);
  await callForecast(page);
  await mode(page, 'Edit');
  await setCode(page, '// Mine');
}

async function expectNextRelease(page: Page) {
  await mode(page, 'Edit');
  expect(await readCode(page)).toBe('// Mine');
  await goTo(page, 'Progress');
  await expect(page.getByText(WORDS.next)).toBeVisible();
  await expect(offer(page)).toBeHidden();
}

const update = (page: Page, name = 'Update') =>
  Promise.all([page.waitForEvent('load'), button(page, name).click()]);

test('a release deployed under open tabs is offered, is never mixed in, and loses nothing @slow', async ({
  page,
  context,
  host,
  nextRelease,
}) => {
  await saveSite(page, host.root);
  await doSomeWork(page, host.root);

  // Half-deployed, the host has the new worker and one old page.
  const [first, next] = [filesOf('out'), filesOf(nextRelease)];
  host.deploy((request, response) =>
    (request.url === '/review/' ? first : next)(request, response),
  );
  const other = await context.newPage();
  await other.goto(`${host.root}progress/`);
  await expect(button(other, 'Saved for offline')).toBeVisible();
  const comeOnline = () => other.evaluate(() => dispatchEvent(new Event('online')));
  await comeOnline();
  await expect(offlineSection(other)).toContainText('/review/ did not arrive', WHILE_SAVING);
  await expect(offer(other)).toBeHidden();

  host.deploy(next);
  await comeOnline();
  await expect(offer(other)).toBeVisible(WHILE_SAVING);
  await press(button(other, 'Update'));
  await expect(offer(other)).toContainText('other tabs and windows first');
  await expectAccessible(other, '[aria-label="New release"]');
  await expectFitsPhone(offer(other));
  await other.close();

  // The open tab still gets its own release: a chunk that the host has dropped, and a page.
  await button(page, 'Show changes').click();
  await expect(page.getByLabel('Difference from the original')).toContainText('// Mine');
  await goTo(page, 'Progress');
  await expect(page.getByText(WORDS.first)).toBeVisible();
  await goTo(page, 'Playground');
  await button(page, 'Update').click();
  await expect(offer(page)).toContainText('work that is not saved');
  await mode(page, 'Use');
  await expect(outcome(page)).toContainText('sunshine');

  host.stop();
  await update(page, 'Discard and update');
  await expectNextRelease(page);
  const listed = listFiles(nextRelease).map(({ url }) => new URL(url, host.root).href);
  expect(await storedAddresses(page), 'The old files are gone').toEqual(listed.sort());
});

test('a tab with no copy keeps its work when its chunks are gone, and is offered the release @slow', async ({
  page,
  host,
  nextRelease,
}) => {
  await doSomeWork(page, host.root);
  host.deploy(filesOf(nextRelease));
  await button(page, 'Show changes').click();
  await expect(page.getByText('Could not download the changes')).toBeVisible();
  await expect(offer(page)).toBeVisible();

  // The router will not put a page of another release into this one, and the browser asks.
  const asked = page.waitForEvent('dialog').then((dialog) => dialog.dismiss());
  await page.getByRole('link', { name: 'Glossary' }).click({ noWaitAfter: true });
  await asked;
  await mode(page, 'Use');
  await expect(outcome(page)).toContainText('sunshine');

  await button(page, 'Update').click();
  await update(page, 'Discard and update');
  await expectNextRelease(page);
});

test('a tab with no copy takes no view, editor or index from the next release @slow', async ({
  page,
  host,
  nextRelease,
}) => {
  await page.goto(`${host.root}playground/?scenario=sample-cinema`);
  await expect(button(page, 'Call')).toBeVisible();
  // This host keeps the old chunks, so nothing fails by itself.
  const [first, next] = [filesOf('out'), filesOf(nextRelease)];
  host.deploy((request, response) => next(request, response, () => first(request, response)));
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await button(page, 'Later').click();

  await button(page, 'Call').click();
  await expect(page.getByText(/this tab has to be updated/).first()).toBeVisible();
  await mode(page, 'Edit');
  await expect(page.locator('[data-editor=failed]')).toBeVisible();
  await button(page, 'Search the course').click();
  await expect(page.getByRole('dialog')).toContainText('this tab has to be updated');
});

test('a newer command on the same port is not driven by the older saved page @slow', async ({
  page,
  start,
  nextRelease,
}) => {
  const older = await start(SERVE);
  await saveSite(page, older.address);
  await older.stop();

  const installed = path.dirname(nextRelease);
  cpSync('dist', path.join(installed, 'dist'), { recursive: true });
  writeFileSync(path.join(installed, 'package.json'), '{ "type": "module" }');
  const args = ['--port', new URL(older.address).port, '--no-open', '--', ...handwritten('plain')];
  const newer = await start(args, {}, path.join(installed, 'dist/main.js'));
  await page.goto(newer.address);
  await expect(page.getByText('The command is another release than this page')).toBeVisible();
  await expect(offer(page)).toBeVisible(WHILE_SAVING);
  await expect(tools(page)).toBeHidden();

  await update(page);
  await callTool(page, 'report');
  await expect(outcome(page)).toContainText('Inspect the message');
});
