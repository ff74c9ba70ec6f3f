import type { Page } from '@playwright/test';
import { STORAGE_KEY } from '../components/progress/create-progress-store';
import { LESSONS } from '../lessons';
import predictions from '../lessons/02-connecting-a-client/predictions';
import { expect, expectAccessible, tap, test } from './fixtures';
import { press } from './keyboard';
import { button, LESSON } from './playground-page';
import { openWith, stored } from './progress-page';

const outline = (page: Page) => page.getByRole('navigation', { name: 'In this lesson' });
const bar = (page: Page) => outline(page).getByRole('button');
const entry = (page: Page, name: string) => outline(page).getByRole('link', { name });
const minutesLeft = async (page: Page) =>
  Number(/(\d+) min left/.exec(await bar(page).textContent())[1]);
const place = async (page: Page) => JSON.parse(await stored(page, STORAGE_KEY))?.place;

async function open(page: Page, address = LESSON) {
  await page.goto(address);
  const prediction = page.getByRole('group', { name: 'Predict the next message' });
  await expect(prediction.getByRole('radio').first()).toBeEnabled();
}

async function scrollTo(page: Page, anchor: string) {
  const heading = page.locator(`#${anchor}`);
  await heading.evaluate((element) => element.scrollIntoView());
  await expect(bar(page)).toContainText(await heading.textContent());
}

async function read(page: Page, anchor: string) {
  await scrollTo(page, anchor);
  await page.clock.fastForward(10_000);
}

test('the outline follows the reader, and says what is done, next and left', async ({ page }) => {
  await page.clock.install();
  await open(page);
  const total = await minutesLeft(page);
  await expect(page.getByText(`Lesson 2 of 5 · about ${total} minutes`)).toBeVisible();

  await read(page, 'three-roles');
  await scrollTo(page, 'a-question-is-a-result');
  await expect(bar(page)).toBeInViewport();
  await expect(bar(page)).toContainText('Part 2 of 5');
  await expect(page.getByText('Part 2 of 5: Results and requests')).toBeInViewport();
  const before = await minutesLeft(page);
  expect(before).toBeLessThan(total);

  const question = page
    .getByRole('group', { name: 'Predict the next message' })
    .filter({ hasText: predictions[0].prompt.replaceAll('`', '') });
  await question.getByRole('radio').first().check();
  await question.getByRole('button', { name: 'Confirm answer' }).click();
  await scrollTo(page, 'a-question-is-a-result');
  expect(await minutesLeft(page)).toBeLessThan(before);

  await page.reload();
  await bar(page).click();
  await expect(entry(page, 'Three roles')).toContainText('done');
  await expect(entry(page, 'What a server never sees')).not.toContainText('done');
  await expect(entry(page, 'A question is a result')).toContainText('done You are here');
  await expect(entry(page, 'A failure is a result too')).toContainText('Next');
  await expectAccessible(page, '[data-outline]');

  await entry(page, 'No session').click();
  await expect(page).toHaveURL(`${LESSON}#no-session`);
  await expect(entry(page, 'No session')).toBeHidden();
  await expect(bar(page)).toContainText('No session');
});

test('looking something up leaves “Continue with…” alone, and reading on moves it @slow', async ({
  page,
}) => {
  await page.clock.install();
  await open(page);
  await scrollTo(page, 'no-session');
  const left = { lesson: 'connecting-a-client', heading: 'no-session' };

  // One hit is in the open lesson, and one in another.
  for (const title of ['Three roles', 'Two eras']) {
    await button(page, 'Search the course').click();
    await page.getByRole('dialog').getByRole('combobox').fill(title);
    await page.getByRole('option', { name: new RegExp(`^${title} Lesson`) }).click();
    await expect(bar(page)).toContainText(title);
    await page.clock.fastForward(10_000);
    expect(await place(page)).toEqual(left);
  }

  await read(page, 'falling-back');
  expect(await place(page)).toEqual(left);
  await read(page, 'moving-a-server');
  expect(await place(page)).toEqual({ lesson: 'going-remote', heading: 'moving-a-server' });
});

test('doing an activity that a link led to moves “Continue with…” @slow', async ({ page }) => {
  await open(page, `${LESSON}#who-does-what`);
  await expect(bar(page)).toContainText('Who does what?');
  expect(await place(page)).toBeUndefined();
  await page.locator('[data-bin]').first().click();
  expect((await place(page)).heading).toBe('who-does-what');
});

test('a reset that keeps the code starts the course afresh @slow', async ({ page }) => {
  await open(page);
  await scrollTo(page, 'no-session');
  const files = { 'exercise/retry-loop': { source: '// Mine' } };
  const code = { format: 'building-with-mcp/code', version: 1, files };
  await openWith(page, { [code.format]: JSON.stringify(code) });
  await button(page, 'Reset').click();
  await button(page, 'Reset progress').click();
  await expect(page.getByRole('link', { name: /In progress$/ })).toHaveCount(1);

  await page.getByRole('link', { name: 'Building with MCP' }).click();
  await expect(page.getByRole('link', { name: 'Start learning' })).toBeVisible();
});

test.describe('at 360 px', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  for (const { number, slug, parts } of LESSONS) {
    test(`lesson ${number} fits, and draws its parts @slow`, async ({ page }) => {
      await open(page, `/lessons/${slug}/`);
      await page.evaluate(() => document.fonts.ready);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await expect(page.getByText(/^End of part|A good place to stop/)).toHaveCount(
        parts.length - 1,
      );

      await press(bar(page));
      const anchors = await page
        .locator('article > :is(h2, h3)')
        .evaluateAll((headings) => headings.map(({ id }) => `#${id}`));
      const links = outline(page).getByRole('link');
      expect(await links.evaluateAll((all) => all.map(({ hash }) => hash))).toEqual(anchors);
    });
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('the outline is in reach from the end of a lesson @slow', async ({ page }) => {
    await open(page, `${LESSON}#recap`);
    await expect(bar(page)).toContainText('Recap');
    await tap(bar(page));
    await expect(entry(page, 'Recap')).toBeInViewport({ ratio: 1 });
    await tap(entry(page, 'No session'));
    await expect(bar(page)).toContainText('No session');
    const { y, height } = await bar(page).boundingBox();
    expect((await page.locator('#no-session').boundingBox()).y).toBeGreaterThan(y + height);
  });
});
