import type { Page } from '@playwright/test';
import { TEST_BASE_PATH } from '../scripts/site/site-folder';
import { control, inView } from './apps-page';
import { codeBox } from './editor-page';
import { check, openCard, summary } from './exercise-page';
import { expect } from './fixtures';
import { guardedServer } from './guarded-server';
import { callTool, outcome } from './lab-page';
import { button, evidence, finish, rows, selectedRow, stepOn } from './playground-page';
import { test as base, connect, signIn } from './remote-page';
import { shareLink } from './share-page';
import { staticHost, WITH_TEST_NAMES } from './static-host';

const BOOKED = 'Table for 2 booked for Friday at 19:30';

/** Every file of the site comes with the Content Security Policy of docs/deploying.md. */
const test = base.extend<object, { port: number }>({
  port: [staticHost, { scope: 'worker' }],
  baseURL: ({ port }, use) => use(`http://classroom.test:${port}${TEST_BASE_PATH}/`),
});
test.use(WITH_TEST_NAMES);

/** The playground's helpers take a page, and a frame has all that they use. */
async function embed(page: Page, port: number, code: string) {
  await page.goto(`http://slides.test:${port}/?${new URLSearchParams({ body: code })}`);
  const [frame] = page.mainFrame().childFrames();
  return frame as unknown as Page;
}

async function expectSignedState(visit: (query: string) => Promise<Page>) {
  const honest = await visit('?scenario=ferry-ticket');
  await finish(honest, 'Allow', 'Submit');
  await expect(evidence(honest)).toContainText('€38');
  expect(await honest.evaluate(() => isSecureContext)).toBe(false);

  const forged = await visit('?scenario=signed-state');
  await finish(forged, 'Allow', 'Submit');
  await expect(rows(forged).filter({ hasText: 'error -32602' }).first()).toBeAttached();
}

test.describe('under a sub-path, on an insecure origin @slow', () => {
  test('lesson 2 runs, with its editor and its search', async ({ page }) => {
    await page.goto('./');
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await page.getByRole('link', { name: /^Connecting a client/ }).click();
    await finish(page, 'Allow', 'Submit');
    await expect(evidence(page)).toContainText(BOOKED);

    await openCard(page, { lesson: '02-connecting-a-client', id: 'retry-loop' });
    await expect(page.locator('.monaco-editor')).toContainText('export');
    await check(page);
    await expect(summary(page)).toHaveText(/\d+ of \d+ passed/);
    await expect(codeBox(page)).toBeAttached();

    await page.getByRole('button', { name: /^Search/ }).click();
    await page.keyboard.type('rebinding');
    await page.getByRole('dialog').getByRole('option').first().click();
    await expect(page).toHaveURL(new RegExp(`${TEST_BASE_PATH}/(lessons|glossary)/`));
  });

  test('signed state is accepted, and refused once changed', ({ page }) =>
    expectSignedState(async (query) => {
      await page.goto(`playground/${query}`);
      return page;
    }));

  test('a sign-in gets its token, with PKCE', async ({ page }) => {
    await page.goto('playground/?scenario=sign-in&at=result:tools/list');
    await expect(evidence(page)).toContainText('list_todos');
  });

  test('a view is drawn, and calls back', async ({ page }) => {
    await page.goto('playground/?scenario=sample-cinema');
    await button(page, 'Call').click();
    await control(page, 'B3').click();
    await button(page, 'Allow').click();
    await expect(inView(page).getByRole('status')).toContainText('B3');
  });

  test.describe(() => {
    test.use({ expectedErrors: /status of 401/ });
    test('a real server signs the page in, and answers a call', async ({ page, listen }) => {
      await connect(page, await listen(guardedServer().listener), { 'OAuth client id': 'mine' });
      await signIn(page, 'Allow');
      await callTool(page, 'greet');
      await expect(outcome(page)).toContainText('Welcome back');
    });
  });

  test('a share link and the presenter keep to the sub-path', async ({ page, baseURL }) => {
    await page.goto('playground/?scenario=one-call');
    await stepOn(page);
    const link = await shareLink(page);
    expect(link).toContain(`${baseURL}playground/#run=`);

    await button(page, 'More').click();
    await button(page, 'Present').click();
    await expect(page.getByRole('heading', { name: 'One call, end to end' })).toBeVisible();
    await page.goto(link);
    await expect(selectedRow(page)).toContainText('may I?');
  });
});

test.describe('embedded in another site’s page @slow', () => {
  test.use({ expectedErrors: /^Another host: http:\/\/slides\.test/ });
  const frameFor = (address: string) =>
    `<iframe src="${address}" width="100%" height="640"></iframe>`;

  test('lesson 2 runs', async ({ page, port, baseURL }) => {
    const frame = await embed(page, port, frameFor(`${baseURL}lessons/connecting-a-client/`));
    await finish(frame, 'Allow', 'Submit');
    await expect(evidence(frame)).toContainText(BOOKED);
  });

  test('signed state is accepted, and refused once changed', ({ page, port, baseURL }) =>
    expectSignedState((query) => embed(page, port, frameFor(`${baseURL}embed/${query}`))));

  test('the code that Share gives opens at its step, and goes on', async ({ page, port }) => {
    await page.goto('playground/?scenario=one-call');
    await stepOn(page);
    await button(page, 'Share').click();
    const code = await page.getByRole('textbox', { name: 'To embed it in a page' }).inputValue();

    const frame = await embed(page, port, code);
    await expect(selectedRow(frame)).toContainText('may I?');
    await expect(frame.getByRole('banner')).toHaveCount(0);
    await button(frame, 'Allow').click();
    await finish(frame, 'Submit');
    await expect(evidence(frame)).toContainText(BOOKED);
  });
});
