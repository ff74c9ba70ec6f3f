import { test as base, expect, type Page } from '@playwright/test';
import { FRAME_CHECKS, openViews, triesEach } from '../scripts/hostile-view/frame-checks';
import {
  PLAYGROUND_CHECKS,
  saysThatDomainsOpenAll,
  waitsForLeave,
} from '../scripts/hostile-view/playground-checks';
import { BEYOND_THE_POLICY, NAVIGATIONS, REQUESTS } from '../scripts/hostile-view/ways-out';
import { TEST_BASE_PATH } from '../scripts/site/site-folder';
import { driverFor } from './apps-page';
import { staticHost, WITH_TEST_NAMES } from './static-host';

// This is Playwright's plain `test`: these views raise errors and try other hosts on purpose.
const test = base.extend<object, { port: number }>({
  port: [staticHost, { scope: 'worker' }],
  // Its usual context is a private window, in which Chromium never connects ahead of time.
  context: async ({ playwright, launchOptions }, use) => {
    const context = await playwright.chromium.launchPersistentContext('', launchOptions);
    await use(context);
    await context.close();
  },
});
test.use(WITH_TEST_NAMES);

for (const [title, check] of Object.entries({ ...PLAYGROUND_CHECKS, ...FRAME_CHECKS }))
  test(`${title} @slow`, ({ page, baseURL }) => check(driverFor(page), new URL('/', baseURL).href));

/** Without `Connection-Allowlist`, Chromium connects for these before it asks the policy. */
const CONNECT_FIRST = [
  ...['frame', 'frame by script', 'frame’s location'],
  ...['location', 'location, later', 'meta refresh', 'form'],
];

const onHost = (host: string, checks: object) => {
  for (const [title, check] of Object.entries(checks))
    test(title, ({ page, port }) =>
      check(driverFor(page), `http://${host}:${port}${TEST_BASE_PATH}/`),
    );
};

test.describe('on a static host with the documented headers @slow', () =>
  onHost('classroom.test', {
    ...PLAYGROUND_CHECKS,
    'a view navigates nowhere': triesEach(NAVIGATIONS),
    'the question about a view’s domains says that they open any host': saysThatDomainsOpenAll,
  }));

test.describe('on a static host with no headers @slow', () =>
  onHost('bare.test', {
    'a real server’s view does not run until the user lets it reach any host': waitsForLeave,
    'even then, it sends no request': triesEach({ ...REQUESTS, ...NAVIGATIONS }, CONNECT_FIRST),
    'a view opens no connection that a policy would miss': triesEach(BEYOND_THE_POLICY),
  }));

async function draw(page: Page, baseURL: string, html: string) {
  await openViews(driverFor(page), new URL('/', baseURL).href);
  await page.evaluate((html) => {
    views.draw('view', html);
    document.body.prepend(Object.assign(document.createElement('input'), { title: 'Key' }));
  }, html);
  return page.getByTitle('view', { exact: true }).contentFrame().locator('iframe').contentFrame();
}

const seen = (page: Page) => page.evaluate(() => views.seen.view);

test('a view that takes the keyboard from a field loses it, and is then closed @slow', async ({
  page,
  baseURL,
}) => {
  const view = await draw(
    page,
    baseURL,
    `<dialog><input></dialog><p>Ready</p><script>
      const dialog = document.querySelector('dialog');
      onmessage = () => { dialog.close(); dialog.showModal(); parent.postMessage({ has: document.hasFocus() }, '*'); };
    </script>`,
  );
  await expect(view.getByText('Ready')).toBeVisible();
  const field = page.getByTitle('Key', { exact: true });
  await field.click();
  for (const times of [1, 2, 3]) {
    expect((await seen(page)).closed).toBeUndefined();
    await page.evaluate(
      () =>
        new Promise((resolve) => {
          addEventListener('blur', resolve, { once: true });
          views.frames.view.post({});
        }),
    );
    await expect(field, `after ${times}`).toBeFocused();
  }
  expect((await seen(page)).closed).toBe('The view kept taking the keyboard.');
});

test('a view that takes the keyboard from a field hears none of its keys @slow', async ({
  page,
  baseURL,
}) => {
  await page.clock.install();
  const view = await draw(
    page,
    baseURL,
    `<dialog><input></dialog><p>Ready</p><script>
      onmessage = () => document.querySelector('dialog').showModal();
      for (const type of ['keydown', 'keyup', 'beforeinput'])
        addEventListener(type, ({ key, data }) => parent.postMessage({ [type]: key ?? data }, '*'), true);
    </script>`,
  );
  await expect(view.getByText('Ready')).toBeVisible();
  await page.getByTitle('Key', { exact: true }).click();
  // With the page's timers stopped, the moment before it takes the focus back lasts.
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => views.frames.view.post({}));
  const inView = view.getByRole('textbox');
  await expect(inView).toBeFocused();
  await page.keyboard.type('secret');

  await inView.click();
  await page.keyboard.type('a');
  const heard = [{ keydown: 'a' }, { beforeinput: 'a' }, { keyup: 'a' }];
  await expect.poll(async () => (await seen(page)).messages).toEqual(heard);
  await expect(inView).toHaveValue('a');
});

test('a view gets the keyboard by Tab or by a click @slow', async ({ page, baseURL }) => {
  const view = await draw(page, baseURL, '<input>');
  const [field, inView] = [page.getByTitle('Key', { exact: true }), view.getByRole('textbox')];
  await expect(inView).toBeVisible();
  for (const enter of [() => page.keyboard.press('Tab'), () => inView.click()]) {
    await field.click();
    await enter();
    await expect(inView).toBeFocused();
    await page.keyboard.type('slowly', { delay: 60 });
  }
  await expect(inView).toHaveValue('slowlyslowly');
  await expect(field).toHaveValue('');
});

test('a browser without Trusted Types runs none of a view @slow', async ({ page, baseURL }) => {
  await page.addInitScript(() => delete window.trustedTypes);
  await draw(page, baseURL, `<script>parent.postMessage({}, '*')</script>`);
  await expect.poll(async () => (await seen(page)).closed).toContain('cannot hold a view safely');
  expect((await seen(page)).messages).toEqual([]);
});
