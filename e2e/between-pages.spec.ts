import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { holdSwitch, mode, openSample } from './lab-page';
import { callForecast, goTo, position, scenarioMenu } from './leaving-page';
import { button, LESSON, openScenario, stepOn, tab } from './playground-page';
import { importTrace, notice } from './share-page';

const tryIt = (page: Page) => page.getByRole('button', { name: /^Try:/ });

async function goToLesson(page: Page, number: number) {
  await button(page, 'Lessons').click();
  await page
    .getByRole('banner')
    .getByRole('link', { name: new RegExp(`^${number} `) })
    .click();
  await expect(page).toHaveURL(/lessons/);
}

test('a lesson’s cue stays with its page, and Back returns to it @slow', async ({ page }) => {
  await page.goto(LESSON);
  await expect(button(page, 'Step')).toBeEnabled();
  await tryIt(page).nth(2).click();
  await expect(scenarioMenu(page)).toHaveValue('two-servers');
  await expect(tab(page, 'Who sees what')).toHaveAttribute('aria-selected', 'true');

  await goTo(page, 'Progress');
  await button(page, 'Export').click({ trial: true });
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.goBack();
  await expect(scenarioMenu(page)).toHaveValue('two-servers');
  await tryIt(page).nth(2).click();
  await goToLesson(page, 1);
  await expect(scenarioMenu(page)).toHaveValue('first-server');
  await expect(tab(page, 'Message')).toHaveAttribute('aria-selected', 'true');
  await page.goBack();
  await expect(scenarioMenu(page)).toHaveValue('two-servers');
});

test('the playground’s settings and notices stay out of a lesson, and the other way round @slow', async ({
  page,
}) => {
  await openSample(page, 'weather');
  await holdSwitch(page).check();
  await mode(page, 'Inspect');
  await tab(page, 'Wire').click();
  await importTrace(page, 'empty.log', 'nothing');
  await expect(notice(page)).toBeVisible();

  await goToLesson(page, 2);
  await expect(tab(page, 'Message')).toHaveAttribute('aria-selected', 'true');
  await expect(notice(page)).toHaveCount(0);
  await tab(page, 'Server code').click();

  await page.goBack();
  await expect(tab(page, 'Wire')).toHaveAttribute('aria-selected', 'true');
  await mode(page, 'Use');
  await expect(holdSwitch(page)).toBeChecked();
});

test('a half-written answer to a server outlives another page', async ({ page }) => {
  await openScenario(page, 'one-call');
  await stepOn(page);
  await button(page, 'Allow').click();
  await stepOn(page);
  const typed = page.locator('[data-questions] form select').first();
  const [chosen] = await typed.selectOption({ index: 1 });
  const step = await position(page).inputValue();

  await goTo(page, 'Glossary');
  await goTo(page, 'Playground');
  await expect(typed).toHaveValue(chosen);
  await expect(position(page)).toHaveValue(step);
});

test('a link to a scenario opens its start, and Back returns to the run as it was left @slow', async ({
  page,
}) => {
  await openScenario(page, 'one-call');
  await button(page, 'Step').click();
  await expect(position(page)).toHaveValue('1');
  await page.getByRole('link', { name: 'Building with MCP' }).click();
  await page.getByRole('link', { name: 'Run it yourself' }).waitFor();
  await page.goBack();
  await expect(position(page)).toHaveValue('1');

  await page.goForward();
  await page.getByRole('link', { name: 'Run it yourself' }).click();
  await expect(position(page)).toHaveValue('0');
});

test('a run that came from a link keeps its address and its step @slow', async ({ page }) => {
  await openSample(page, 'weather');
  await callForecast(page);
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(scenarioMenu(page)).toContainText('Shared:');
  await page.getByRole('listbox').getByRole('option').nth(1).click();
  await expect(position(page)).toHaveValue('2');

  await goTo(page, 'Glossary');
  await goTo(page, 'Playground');
  await expect(page).toHaveURL(link);
  await expect(position(page)).toHaveValue('2');

  // The link can make its calls again, so nothing is asked.
  await scenarioMenu(page).selectOption('cart');
  await expect(page).toHaveURL(/\?scenario=cart$/);
  await goTo(page, 'Glossary');
  await goTo(page, 'Playground');
  await expect(page).toHaveURL(/\?scenario=cart$/);
  await expect(scenarioMenu(page)).toHaveValue('cart');
});

test('a half-filled form for a real server outlives another page @slow', async ({ page }) => {
  await openSample(page, 'weather');
  await button(page, 'Add a server').click();
  await page.getByLabel('Streamable HTTP address').fill('https://mcp.example/half');
  await page.getByText('Token, headers and sign-in').click();
  await button(page, 'Add a header').click();
  await page.getByLabel('Name of header 1').fill('X-Team');

  await goTo(page, 'Glossary');
  await page.goBack();
  await expect(page.getByLabel('Streamable HTTP address')).toHaveValue('https://mcp.example/half');
  await expect(page.getByLabel('Name of header 1')).toHaveValue('X-Team');
});
