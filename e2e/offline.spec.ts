import type { Page } from '@playwright/test';
import { handwritten } from '../cli/testing/targets';
import { EXERCISES } from '../lessons/testing/exercises';
import talk from '../playground/files/deck/talk.deck.json' with { type: 'json' };
import { TEST_BASE_PATH } from '../scripts/site/site-folder';
import { listFiles } from '../scripts/site/write-worker';
import { control, inView } from './apps-page';
import { SERVE } from './command';
import { setCode } from './editor-page';
import { check, openCard, summary } from './exercise-page';
import { expect, expectAccessible, expectFitsPhone } from './fixtures';
import { press } from './keyboard';
import { callTool, outcome } from './lab-page';
import { goTo } from './leaving-page';
import {
  filesOf,
  offlineSection,
  saveSite,
  storedAddresses,
  test,
  WHILE_SAVING,
} from './offline-page';
import { button } from './playground-page';
import { title } from './present-page';
import { sample } from './remote-page';
import { WITH_TEST_NAMES } from './static-host';

const exercise = EXERCISES.find(({ id }) => id === 'consent-gate');
const listed = (folder: string, root: string) =>
  listFiles(folder).map(({ url }) => new URL(url, root).href);
const registrations = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

test.use({ ...WITH_TEST_NAMES, expectedErrors: /status of 404 .*\/lesons\/|fetching the script/ });

async function useTheCourse(page: Page, root: string) {
  await page.goto(root);
  await page.evaluate(() => (window.isSameDocument = true));
  await page.getByRole('link', { name: /^Connecting a client/ }).click();
  await openCard(page, exercise);
  await expect(page.locator('[data-editor=ready]')).toBeVisible();
  await setCode(page, exercise.solution);
  await check(page);
  await expect(summary(page)).toHaveText('All checks passed');

  await page.getByRole('button', { name: /^Search/ }).click();
  await page.keyboard.type('rebinding');
  await page.getByRole('dialog').getByRole('option').first().click();
  await expect(
    page
      .getByText(/rebinding/i)
      .filter({ visible: true })
      .first(),
  ).toBeVisible();
  await goTo(page, 'Progress');
  await expect(button(page, 'Saved for offline')).toBeVisible();
  expect(await page.evaluate(() => window.isSameDocument), 'The router had its data').toBe(true);

  await page.goto(`${root}present?deck=talk&part=2`);
  await expect(page.locator('[aria-busy=false]')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(title(page)).toHaveText(talk.parts[1].slides[0].title);
  for (const [path, name] of Object.entries({ decks: 'Your decks', class: 'The class table' })) {
    await page.goto(`${root}${path}/`);
    await expect(page.getByRole('heading', { name })).toBeVisible();
  }

  await page.goto(`${root}playground/?scenario=sample-cinema`);
  await button(page, 'Call').click();
  await control(page, 'B3').click();
  await button(page, 'Allow').click();
  await expect(inView(page).getByRole('status')).toContainText('B3');

  const mistyped = await page.context().newPage();
  await mistyped.goto(`${root}lesons/`);
  await expect(mistyped.getByRole('heading', { name: 'There is no page here' })).toBeVisible();
}

test('the saved site works once the command has stopped', async ({ page, start }) => {
  const { address, stop } = await start(SERVE);
  await page.goto(`${address}progress/`);
  await expect(button(page, 'Save for offline')).toBeEnabled();
  expect(await registrations(page), 'There is no worker until the user asks').toBe(0);

  await saveSite(page, address);
  await stop();
  await useTheCourse(page, address);
});

test('a copy under a sub-path works beside one at the root, and outlives it @slow', async ({
  page,
  host,
}) => {
  const [atRoot, below] = [filesOf('out'), filesOf('deploy')];
  host.deploy((request, response) => atRoot(request, response, () => below(request, response)));
  const course = new URL(`${TEST_BASE_PATH}/`, host.root).href;
  await saveSite(page, host.root);
  await saveSite(page, course);
  host.stop();

  await page.goto(`${host.root}progress/`);
  await expect(button(page, 'Saved for offline')).toBeVisible();
  await press(button(page, 'Remove the copy'));
  await expect(button(page, 'Save for offline')).toBeFocused();
  expect(await registrations(page)).toBe(1);
  expect(await storedAddresses(page)).toEqual(listed(`deploy${TEST_BASE_PATH}`, course).sort());
  await useTheCourse(page, course);
});

test.describe(() => {
  test.use({ expectedErrors: /integrity|Failed to load|was lost|answered 503|as it was built/ });

  test('a save that fails says why, and goes on from there @slow', async ({ page, host }) => {
    const sendFile = filesOf('out');
    const asked: string[] = [];
    const sendIndex = (send) =>
      host.deploy((request, response) => {
        asked.push(request.url);
        if (request.url === '/search-index.json') send(request, response);
        else sendFile(request, response);
      });
    await page.goto(`${host.root}progress/`);

    // The index is held back, so that the bar can be seen.
    const held = new Promise((resolve) => sendIndex((_, response) => resolve(response)));
    await press(button(page, 'Save for offline'));
    const response = await held;
    await expect(page.getByRole('progressbar')).toHaveAttribute('value', /^[1-9]/);
    await expectFitsPhone(offlineSection(page));
    await expectAccessible(page, '[aria-labelledby=offline]');
    sendIndex((_, response) => response.destroy());
    response.destroy();
    await expect(offlineSection(page)).toContainText(
      'connection to the site was lost',
      WHILE_SAVING,
    );
    await expectAccessible(page, '[aria-labelledby=offline]');

    for (const [send, why] of [
      [(_, response) => response.writeHead(503).end(), 'answered 503 for /search-index.json'],
      [(_, response) => response.end('{}'), '/search-index.json did not arrive as it was built'],
    ]) {
      sendIndex(send);
      await button(page, 'Save for offline').click();
      await expect(offlineSection(page)).toContainText(why);
    }
    await page.reload();
    await expect(offlineSection(page)).toContainText('Only a part of the site is saved');
    expect(await storedAddresses(page)).not.toContain(`${host.root}search-index.json`);

    sendIndex(sendFile);
    await button(page, 'Save for offline').click();
    await expect(button(page, 'Saved for offline')).toBeVisible(WHILE_SAVING);
    expect(asked.filter((url) => url === '/monaco/editor.js')).toHaveLength(1);

    // Another site on the same origin may clear the caches, as may the browser.
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await page.reload();
    await button(page, 'Save for offline').click();
    await expect(button(page, 'Saved for offline')).toBeVisible(WHILE_SAVING);
    expect(await storedAddresses(page)).toEqual(listed('out', host.root).sort());
  });
});

test('with a saved copy real servers connect, and none of their traffic is stored @slow', async ({
  page,
  start,
}) => {
  const command = await start([...SERVE, '--', ...handwritten('plain')]);
  const root = new URL('/', command.address).href;
  const remote = await start(sample('tides', root));
  await saveSite(page, root);

  await page.goto(command.address);
  await callTool(page, 'report');
  await expect(outcome(page)).toContainText('Inspect the message');

  const other = await page.context().newPage();
  await other.goto(`${root}oauth/callback/?code=secret`);
  await other.goto(`${root}playground/?scenario=lab`);
  await other.getByLabel('Streamable HTTP address').fill(remote.address);
  await button(other, 'Connect').click();
  await expect(other.getByRole('region', { name: 'List of tools' })).toContainText('high_tide');

  expect(await storedAddresses(page)).toEqual(listed('out', root).sort());
});

test('the page says why it cannot be saved over plain HTTP, or in a frame @slow', async ({
  page,
  host,
  allowedHosts,
}) => {
  const insecure = host.root.replace('127.0.0.1', 'classroom.test');
  allowedHosts.add(new URL(insecure).host);
  await page.goto(`${insecure}progress/`);
  await expect(offlineSection(page)).toContainText('only over HTTPS or on localhost');
  await expect(button(page, 'Save for offline')).toBeDisabled();

  const slides = host.root.replace('127.0.0.1', 'slides.test');
  allowedHosts.add(new URL(slides).host);
  const body = `<iframe src="${host.root}progress/"></iframe>`;
  await page.goto(`${slides}?${new URLSearchParams({ body })}`);
  await expect(offlineSection(page.frameLocator('iframe'))).toContainText('is in a frame');
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load resource.*view-frame/ });

  test('with no copy and no server, a view says that it could not be loaded @slow', async ({
    page,
    host,
  }) => {
    const sendFile = filesOf('out');
    host.deploy((request, response) =>
      request.url.startsWith('/view-frame/') ? response.destroy() : sendFile(request, response),
    );
    await page.goto(`${host.root}playground/?scenario=sample-cinema`);
    await button(page, 'Call').click();
    await expect(page.getByText(/could not be loaded in a frame/).first()).toBeVisible();
  });
});
