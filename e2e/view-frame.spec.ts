import { test as base, expect, type Page } from '@playwright/test';
import { FRAME_CHECKS, openViews } from '../scripts/hostile-view/frame-checks';

// This is Playwright's plain `test`: these views raise errors and try other hosts on purpose.
const test = base.extend({
  // Its usual context is a private window, in which Chromium never connects ahead of time.
  context: async ({ playwright, launchOptions }, use) => {
    const context = await playwright.chromium.launchPersistentContext('', launchOptions);
    await use(context);
    await context.close();
  },
});

const driverFor = (page: Page) => ({
  visit: (url) => page.goto(url),
  evaluate: (expression) => page.evaluate(expression),
  click: (xpath) => page.click(`xpath=${xpath}`),
});

for (const [title, check] of Object.entries(FRAME_CHECKS))
  test(`${title} @slow`, ({ page, baseURL }) => check(driverFor(page), new URL('/', baseURL).href));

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
