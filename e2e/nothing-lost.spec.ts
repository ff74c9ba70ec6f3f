import type { Page } from '@playwright/test';
import { test } from './command';
import { readCode, setCode } from './editor-page';
import { expect, expectAccessible } from './fixtures';
import { callTool, mode, openSample, section } from './lab-page';
import {
  callForecast,
  asksBeforeReload,
  goTo,
  openLiveRun,
  position,
  scenarioMenu,
  tools,
} from './leaving-page';
import { button, exportTrace, finish, LESSON, openScenario, rows, stepOn } from './playground-page';
import { importTrace, shareLink } from './share-page';

const question = (page: Page) => page.getByRole('dialog', { name: /^Discard/ });
const connections = ({ events }) => events.filter(({ type }) => type === 'connect').length;
const results = ({ events }) => events.filter(({ message }) => message?.result?.content).length;

async function openWithCall(page: Page) {
  await openSample(page, 'weather');
  await callForecast(page);
}

function fillStorage(page: Page) {
  return page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
}

test('a live run, its forms and its step outlive the review and any other page', async ({
  page,
  start,
}) => {
  await openLiveRun(page, start);
  const before = await exportTrace(page);
  await section(page, 'Model');
  await page.getByLabel('Your prompt').fill('Half a thought');
  await position(page).fill('3');

  await button(page, 'Review this server').click();
  await expect(page).toHaveURL(/review/);
  await page.goBack();
  await expect(page.getByLabel('Your prompt')).toHaveValue('Half a thought');
  await expect(position(page)).toHaveValue('3');

  await goTo(page, 'Glossary');
  expect(await asksBeforeReload(page)).toBe(true);
  await goTo(page, 'Playground');
  await goTo(page, 'Playground');
  await expect(page).toHaveURL(/\/playground\/\?scenario=lab$/);
  await expect(position(page)).toHaveValue('3');
  expect((await exportTrace(page)).events).toEqual(before.events);

  await section(page, 'Tools');
  await callTool(page, 'report');
  await expect.poll(async () => results(await exportTrace(page))).toBe(2);
  expect(connections(await exportTrace(page))).toBe(1);
});

test('a live run outlives being presented @slow', async ({ page, start }) => {
  await openLiveRun(page, start);
  await button(page, 'More').click();
  await button(page, 'Present').click();
  await expect(page.getByRole('heading', { name: /^A recording of / })).toBeVisible();
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  // The list of tools, and then the call. The rest of getting connected is passed over.
  await expect(page.getByRole('heading', { name: 'The client calls the tool' })).toBeVisible();
  const step = (await page.getByText(/^Step \d+$/).innerText()).replace('Step ', '');
  await page.getByRole('link', { name: 'Stop presenting' }).click();

  await expect(position(page)).toHaveValue(step);
  await callTool(page, 'report');
  await expect.poll(async () => results(await exportTrace(page))).toBe(2);
});

for (const kind of ['is live', 'holds a call']) {
  test(`nothing replaces a run that ${kind} without asking`, async ({ page, start }) => {
    await (kind === 'is live' ? openLiveRun(page, start) : openWithCall(page));
    const [before, link, address] = [await exportTrace(page), await shareLink(page), page.url()];

    for (const replace of [
      () => scenarioMenu(page).selectOption('cart'),
      () => button(page, 'Reset').dblclick(),
      () => importTrace(page, 'mine.json', JSON.stringify(before)),
      () => page.evaluate((hash) => void (location.hash = hash), new URL(link).hash),
      async () => {
        await page.getByRole('link', { name: 'Building with MCP' }).click();
        await page.getByRole('link', { name: 'Run it yourself' }).click();
      },
    ]) {
      await replace();
      await expect(question(page)).toContainText(kind === 'is live' ? 'live run' : 'the call');
      await button(page, 'Cancel').click();
      await expect(page).toHaveURL(address);
      expect((await exportTrace(page)).events).toEqual(before.events);
    }
    expect(await asksBeforeReload(page)).toBe(true);

    await scenarioMenu(page).selectOption('cart');
    await expectAccessible(page, 'dialog[open]');
    await button(page, 'Discard the run').click();
    await expect(page).toHaveURL(/\?scenario=cart$/);
    await expect(page.getByRole('heading', { name: 'A cart with a handle' })).toBeVisible();
    expect(await asksBeforeReload(page)).toBe(false);
  });
}

test('tampering with the past asks before it drops a later call @slow', async ({ page }) => {
  await openWithCall(page);
  const before = await exportTrace(page);
  await position(page).fill(String(before.events.findIndex(({ type }) => type === 'wire')));
  await mode(page, 'Break');
  await button(page, 'Duplicate').click();
  await expect(question(page)).toContainText('without the call');
  await button(page, 'Cancel').click();
  expect((await exportTrace(page)).events).toEqual(before.events);

  await button(page, 'Duplicate').click();
  await button(page, 'Discard and go on').click();
  await expect(rows(page).filter({ hasText: 'duplicate' }).first()).toBeVisible();
});

test('somebody who only steps through scenarios is never asked @slow', async ({ page }) => {
  await fillStorage(page);
  await openScenario(page, 'one-call');
  await finish(page, 'Deny');
  await button(page, 'Reset').click();
  await expect(position(page)).toHaveValue('0');
  await stepOn(page);
  await scenarioMenu(page).selectOption('sample-weather');
  await expect(tools(page)).toBeVisible();
  await button(page, 'List again').click();
  expect(await asksBeforeReload(page)).toBe(false);
});

test('while storage is full, a reload asks about edits, from any page @slow', async ({ page }) => {
  await fillStorage(page);
  await openSample(page, 'weather');
  await mode(page, 'Edit');
  await setCode(page, '// Mine');
  await expect(page.getByText('Your edits are not being saved')).toBeVisible();
  await goTo(page, 'Glossary');
  expect(await asksBeforeReload(page)).toBe(true);

  await page.goBack();
  await button(page, 'Restore original').click();
  expect(await asksBeforeReload(page)).toBe(false);
});

test('while storage is full, a reload asks about an answer, and not about the place @slow', async ({
  page,
}) => {
  await fillStorage(page);
  await page.goto(LESSON);
  await button(page, 'Step').click();
  await page.getByRole('heading', { name: 'Recap' }).scrollIntoViewIfNeeded();
  await expect(page.getByText('Your progress is not being saved').first()).toBeAttached();
  expect(await asksBeforeReload(page)).toBe(false);

  await expect(button(page, 'Step')).toBeEnabled();
  const prediction = page.getByRole('group', { name: 'Predict the next message' });
  await prediction.getByRole('radio').first().check();
  await page.getByRole('button', { name: 'Confirm answer' }).first().click();
  expect(await asksBeforeReload(page)).toBe(true);
});

test('a second click does not land on the control that took the first one’s place @slow', async ({
  page,
}) => {
  await openSample(page, 'weather');
  await mode(page, 'Edit');
  await setCode(page, '// Mine');
  await button(page, 'Restore original').click();
  await button(page, 'Undo restore').dblclick();
  expect(await readCode(page)).toBe('// Mine');

  // The same control, twice, still counts twice.
  await scenarioMenu(page).selectOption('one-call');
  await expect(position(page)).toHaveValue('0');
  await button(page, 'Step').dblclick();
  await expect(position(page)).toHaveValue('2');
});
