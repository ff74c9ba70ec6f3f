import { gzipSync } from 'node:zlib';
import { expect, tap, test } from './fixtures';
import {
  button,
  evidence,
  finish,
  LESSON,
  rows,
  selectedRow,
  stepOn,
  tab,
} from './playground-page';

const current = (page) => page.locator('li[aria-current=step]');
const listed = (page, number) => page.getByRole('button', { name: new RegExp(`^${number} `) });

test('the home page starts the first lesson in one click @slow', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Start learning' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(
    'Building a server: tools, resources, prompts',
  );
  await finish(page, 'Allow');
  await expect(evidence(page)).toContainText('High tide at Whitby');
});

test('the home page remembers a finished walkthrough @slow', async ({ page }) => {
  await page.goto(LESSON);
  await finish(page, 'Allow', 'Submit');

  await page.goto('/');
  await expect(page.getByRole('list', { name: 'Your progress in lesson 2' })).toContainText(
    'Walkthrough: done',
  );
});

test('the eleven steps and the diagram highlight each other', async ({ page }) => {
  await page.goto(LESSON);
  await stepOn(page);
  await expect(current(page)).toContainText('The host checks its rules');

  await rows(page).filter({ hasText: 'tools/list' }).click();
  await expect(current(page)).toContainText('tools/list');
  await rows(page).filter({ hasText: 'tool call' }).hover();
  await expect(page.locator('li[data-highlighted]')).toContainText('The model asks to use a tool');

  await listed(page, 2).hover();
  await expect(rows(page).and(page.locator('[data-highlighted]'))).toHaveText([
    /server\/discover/,
    /complete/,
  ]);

  // A later step waits for the learner's own decision on the way.
  await listed(page, 8).click();
  await button(page, 'Allow').click();
  await expect(selectedRow(page)).toContainText('input_required');
  await expect(current(page)).toContainText('resultType');
});

test('a Try button opens its scenario at its moment', async ({ page }) => {
  await page.goto(LESSON);
  await page.getByRole('button', { name: /see the refusal/ }).click();
  await expect(selectedRow(page)).toHaveText('error -32022');
  await expect(evidence(page)).toContainText('2099-01-01');

  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Scenario' })).toHaveValue('version-mismatch');
});

test('the divider moves by drag and by keyboard @slow', async ({ page }) => {
  await page.goto(LESSON);
  const divider = page.getByRole('separator', { name: 'Width of the lesson' });
  await divider.hover();
  await page.mouse.down();
  await page.mouse.move(page.viewportSize().width / 2, 300);
  await page.mouse.up();
  await divider.press('ArrowRight');

  const { x } = await page.getByRole('region', { name: 'Playground' }).boundingBox();
  expect(x).toBeCloseTo(page.viewportSize().width * 0.52, 0);
});

test('the lesson names at most 175 KB of scripts, and the playground comes after them', async ({
  page,
  request,
}) => {
  const html = await (await request.get(LESSON)).text();
  const named = new Set(html.match(/static\/chunks\/[\w.~-]+\.js/g));
  const scripts = await Promise.all(
    [...named].map(async (path) => (await request.get(`/_next/${path}`)).body()),
  );
  const size = scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);
  test.info().annotations.push({ type: 'gzipped bytes', description: String(size) });

  expect(scripts.length).toBeGreaterThan(3);
  expect(size).toBeLessThanOrEqual(175_000);

  // With every other script held back, the lesson and its exercises already work.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.js', async (route) => {
    if (![...named].some((path) => route.request().url().endsWith(path))) await released;
    await route.continue();
  });
  await page.goto(LESSON, { waitUntil: 'domcontentloaded' });
  await expect(page.getByRole('heading', { name: 'Three roles' })).toBeVisible();
  await expect(page.getByText('Loading the playground')).toBeVisible();
  release();
  await expect(button(page, 'Step')).toBeEnabled();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a prediction leads to its run and back, and a tap explains a field @slow', async ({
    page,
  }) => {
    await page.goto(LESSON, { waitUntil: 'networkidle' });
    await tap(button(page, 'Run up to this point').first());
    await expect(selectedRow(page)).toBeInViewport();
    await tap(rows(page).filter({ hasText: 'input_required' }));
    await tap(evidence(page).getByRole('term').first());
    await expect(evidence(page).getByRole('definition')).toBeInViewport({ ratio: 1 });
    await tap(button(page, 'Choose'));
    await expect(page.getByRole('radio', { name: /notifications\/cancelled/ })).toBeInViewport();
  });

  test('lesson and playground are two tabs, and the reader keeps their place @slow', async ({
    page,
  }) => {
    await page.goto(LESSON);
    const cue = page.getByRole('button', { name: /go to the consent step/ });
    await tap(cue);
    await expect(tab(page, 'Playground')).toHaveAttribute('aria-selected', 'true');

    await tap(button(page, 'Allow'));
    await stepOn(page);
    await expect(button(page, 'Submit')).toBeInViewport();
    await tap(button(page, 'Submit'));
    await stepOn(page);
    await expect(evidence(page)).toContainText('All set.');

    await tap(tab(page, 'Lesson'));
    await expect(cue).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
