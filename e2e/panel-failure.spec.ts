import type { Page } from '@playwright/test';
import { codeBox, readCode, setCode } from './editor-page';
import { expect, expectAccessible, test } from './fixtures';
import { mode, openSample, outcome } from './lab-page';
import { callForecast, goTo, position, tools } from './leaving-page';
import { button, LESSON, openScenario, rows, tab } from './playground-page';

test.use({ expectedErrors: /ERR_FAILED|Uncaught: Event|Failed to load chunk|Planted fault/ });

const failure = (page: Page, text: string) => page.getByRole('alert').filter({ hasText: text });
const CHUNKS = '**/_next/static/chunks/**';

/** Until it is called with nothing, React fails wherever it draws an element that fits. */
function breakDrawing(page: Page, selector?: string) {
  return page.evaluate((selector) => {
    const original = (window.setAttributeUnbroken ??= Element.prototype.setAttribute);
    Element.prototype.setAttribute = function (...args) {
      original.apply(this, args);
      if (selector && this.matches(selector)) throw new Error('Planted fault');
    };
  }, selector);
}

async function expectRetry(page: Page, text: string, mend: () => Promise<unknown>) {
  await expect(failure(page, text)).toBeVisible();
  await mend();
  await failure(page, text).getByRole('button', { name: 'Try again' }).click();
  await expect(failure(page, text)).toHaveCount(0);
}

test('“Show changes” with its chunk missing keeps the run and the code, and can be tried again @slow', async ({
  page,
}) => {
  await openSample(page, 'weather');
  await mode(page, 'Edit');
  await setCode(page, '// Mine');
  const step = await position(page).inputValue();

  await page.route(CHUNKS, (route) => route.abort());
  await button(page, 'Show changes').click();
  await expect(failure(page, 'Could not download the changes')).toBeVisible();
  await expectAccessible(page, '[data-playground] [role=alert]');
  await expectRetry(page, 'Could not download the changes', () => page.unroute(CHUNKS));

  await expect(page.getByLabel('Difference from the original')).toContainText('// Mine');
  await button(page, 'Show changes').click();
  expect(await readCode(page)).toBe('// Mine');
  await expect(position(page)).toHaveValue(step);
});

test('the rules and the full editor are fetched again on request @slow', async ({ page }) => {
  let isMended = false;
  await page.route('**/monaco/editor.js*', (route) =>
    isMended ? route.continue() : route.abort(),
  );
  await page.route(CHUNKS, async (route) => {
    const response = await route.fetch();
    const isRules = (await response.text()).includes('"createChecker",');
    await (isRules && !isMended ? route.abort() : route.fulfill({ response }));
  });
  await openSample(page, 'weather');
  await mode(page, 'Rules');
  await expect(failure(page, 'Could not download the rules')).toBeVisible();
  await mode(page, 'Edit');
  await expect(page.locator('[data-editor=failed]')).toBeVisible();

  isMended = true;
  await button(page, 'Try again').click();
  await expect(page.locator('[data-editor=ready]')).toBeVisible();
  await mode(page, 'Rules');
  await button(page, 'Try again').click();
  await expect(page.getByText(/Could not download|Loading/)).toHaveCount(0);
  await expect(rows(page).first()).toBeVisible();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a failure to draw stays in its own part of the playground', async ({ page }) => {
  await openSample(page, 'weather');
  const mend = () => breakDrawing(page);

  await breakDrawing(page, 'section[data-role=server]');
  await callForecast(page);
  await expect(failure(page, 'Could not show this result')).toContainText('Planted fault');
  await expect(button(page, 'Call')).toBeVisible();
  await expectRetry(page, 'Could not show this result', mend);
  await expect(outcome(page).locator('section').first()).toBeVisible();

  await breakDrawing(page, '[role=option]');
  await callForecast(page);
  await expect(tools(page)).toBeVisible();
  await expect(outcome(page)).toContainText('Inspect the message');
  await expectRetry(page, 'Could not show the diagram', mend);
  await expect(rows(page).first()).toBeVisible();

  await breakDrawing(page, 'textarea');
  await mode(page, 'Edit');
  await expect(button(page, 'Run')).toBeVisible();
  await expectRetry(page, 'Could not show the editor', mend);
  await expect(codeBox(page)).toBeAttached();

  await mode(page, 'Inspect');
  await breakDrawing(page, 'section[data-role]');
  await tab(page, 'Who sees what').click();
  await expectRetry(page, 'Could not show this tab', mend);

  await breakDrawing(page, 'input[readonly]');
  await button(page, 'Share').click();
  await expectRetry(page, 'Could not show this.', mend);
  await expect(page.getByRole('textbox', { name: 'Link', exact: true })).toHaveValue(/#run/);
});

test('a lesson outlives an exercise’s failure, and slides outlive one slide’s @slow', async ({
  page,
}) => {
  await page.goto(LESSON);
  await expect(button(page, 'Step')).toBeEnabled();
  await breakDrawing(page, '[role=group][aria-label=Exercise]');
  await button(page, 'Start the exercise').first().click();
  await expect(page.getByRole('heading', { name: 'Three roles' })).toBeVisible();
  await expectRetry(page, 'Could not show the editor', () => breakDrawing(page));

  await page.goto('/present/');
  await expect(page.locator('[aria-busy=false]')).toBeVisible();
  await breakDrawing(page, '[aria-label="This step’s message"]');
  await page.keyboard.press('PageDown');
  await expect(failure(page, 'Could not show this slide')).toBeVisible();
  await breakDrawing(page);
  await page.keyboard.press('PageDown');
  await expect(page.getByText('Step 2', { exact: true })).toBeVisible();
  await expect(failure(page, 'Could not show')).toHaveCount(0);
});

test('HTTP works on the next try, after its simulated network could not be fetched @slow', async ({
  page,
}) => {
  await openScenario(page, 'one-call');
  await mode(page, 'Rules');
  await page.waitForLoadState('networkidle');
  await page.route(CHUNKS, (route) => route.abort());
  await page.getByRole('radio', { name: 'HTTP' }).click();
  await expect(page.getByRole('radio', { name: 'HTTP' })).toBeChecked();
  for (let step = 0; step < 4; step++) await button(page, 'Step').click({ force: true });
  await expect(
    rows(page)
      .filter({ hasText: /fail|no response/i })
      .first(),
  ).toBeVisible();

  await page.unroute(CHUNKS);
  await button(page, 'Reset').click();
  await button(page, 'Play').click();
  await expect(rows(page).filter({ hasText: 'tools/list' }).first()).toBeVisible();
});

test('a page that cannot be fetched leaves the run alone, and comes whole on the next try @slow', async ({
  page,
}) => {
  await openSample(page, 'weather');
  await callForecast(page);
  await page.route(CHUNKS, (route) => route.abort());
  await goTo(page, 'Progress');
  await expect(failure(page, 'could not be downloaded')).toBeVisible();

  await page.unroute(CHUNKS);
  await button(page, 'Try again').click();
  // Without its styles, the heading would stand at the window's edge.
  const heading = page.getByRole('heading', { name: 'Your progress' });
  await expect.poll(async () => (await heading.boundingBox()).x).toBeGreaterThan(10);
  await goTo(page, 'Playground');
  await expect(outcome(page)).toContainText('sunshine');
});
