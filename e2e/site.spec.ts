import { LESSONS } from '../lessons';
import { expect, expectAccessible, test } from './fixtures';
import { button, finish, LESSON, openScenario, rows, stepOn, tab } from './playground-page';

const PAGES = [
  '/',
  LESSON,
  '/playground/',
  '/progress/',
  '/reference/',
  '/glossary/',
  '/review/',
  '/404.html',
];

for (const [screen, viewport] of Object.entries({
  desktop: { width: 1440, height: 900 },
  phone: { width: 360, height: 740 },
})) {
  test.describe(`on a ${screen}${screen === 'phone' ? ' @slow' : ''}`, () => {
    test.use({ viewport });

    for (const path of PAGES) {
      test(`${path} is accessible in both themes, and fits`, async ({ page }) => {
        await page.goto(path, { waitUntil: 'networkidle' });
        await expectAccessible(page);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          viewport.width,
        );
      });
    }

    test('the playground is accessible at its questions and in each tab @slow', async ({
      page,
    }) => {
      test.slow();
      await page.goto(LESSON);
      if (screen === 'phone') await tab(page, 'Playground').click();
      await stepOn(page);
      await expectAccessible(page, '#playground-pane');

      await openScenario(page, 'one-call', 'HTTP');
      await finish(page, 'Allow');
      await expectAccessible(page);
      await button(page, 'Decline').click();
      await stepOn(page);
      await rows(page).filter({ hasText: 'retry' }).click();
      await page.getByRole('term').first().focus();
      await expectAccessible(page);

      for (const name of ['Wire', 'Who sees what', 'Server code']) {
        await tab(page, name).click();
        await expectAccessible(page);
      }
    });
  });
}

const OTHER_PAGES = [
  ...LESSONS.map(({ slug }) => `/lessons/${slug}/`).filter((path) => path !== LESSON),
  '/embed/?scenario=sign-in&at=oauth:step-up',
  '/present/?lesson=going-remote',
  '/oauth/callback/',
];

for (const path of OTHER_PAGES) {
  test(`${path} is accessible in both themes @slow`, async ({ page }) => {
    await page.goto(path, { waitUntil: 'networkidle' });
    await expectAccessible(page);
  });
}

test('the chosen theme survives a reload', async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.goto('/', { waitUntil: 'networkidle' });
  const light = await background();
  await button(page, 'Switch between light and dark').click();
  const dark = await background();
  expect(dark).not.toBe(light);

  await page.reload();
  expect(await background()).toBe(dark);
});

test('the icon stays in the page from one route to the next @slow', async ({ page, request }) => {
  await page.goto(LESSON);
  await expect(button(page, 'Step')).toBeEnabled();
  const icon = await page.locator('link[rel=icon]').elementHandle();
  await page.getByRole('banner').getByRole('link', { name: 'Playground' }).click();
  await expect(page).toHaveTitle(/^Playground/);

  expect(await icon.evaluate((link) => link.isConnected)).toBe(true);
  await expect(await request.get(await icon.getAttribute('href'))).toBeOK();
});
