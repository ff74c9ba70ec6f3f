import type { Page } from '@playwright/test';
import { toolSchemas } from '../playground/form/testing/tool-schemas';
import { fillForm } from './fill-form';
import { expect, expectAccessible, test } from './fixtures';
import { HOSTILE_SERVER } from './hostile-server';
import {
  callTool,
  holdSwitch,
  mode,
  openItem,
  openSample,
  openServer,
  outcome,
  section,
} from './lab-page';
import { button, exportTrace, rows, tab } from './playground-page';

const form = (page: Page, name = 'Arguments') => page.getByRole('form', { name });
const questions = (page: Page) => page.locator('[data-questions]');

async function sent(page: Page, method: string) {
  const { events } = await exportTrace(page);
  return events
    .filter((event) => event.type === 'wire' && event.message?.method === method)
    .map((event) => event.message.params);
}

test('each schema’s form sends exactly what was entered @slow', async ({ page }) => {
  test.slow();
  const tools = toolSchemas.map(({ name, inputSchema }) => ({ name, inputSchema }));
  await openServer(
    page,
    `import { Server } from '@modelcontextprotocol/server';
    export default function createServer() {
      const server = new Server({ name: 'forms', version: '1' }, { capabilities: { tools: {} } });
      server.setRequestHandler('tools/list', () => ({ tools: ${JSON.stringify(tools)} }));
      server.setRequestHandler('tools/call', ({ params }) => ({
        content: [{ type: 'text', text: 'Called ' + params.name }],
      }));
      return server;
    }`,
  );
  for (const { name, typed } of toolSchemas) {
    await openItem(page, name);
    await fillForm(form(page), typed);
    await button(page, 'Call').click();
    await expect(outcome(page)).toContainText(`Called ${name}`);
  }
  expect((await sent(page, 'tools/call')).map((params) => params.arguments)).toEqual(
    toolSchemas.map(({ expectedArguments }) => expectedArguments),
  );
});

test('servers are added and removed, and lists are searched across pages @slow', async ({
  page,
}) => {
  await page.goto('/playground/?scenario=lab');
  await expect(page.getByRole('heading', { name: 'Add a sample server' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /A paged, cached/ }).click();
  await expect(page.getByText('5 tools, from 3 pages')).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search the tools' }).fill('toast');
  await callTool(page, 'order_toast');
  await expect(outcome(page)).toContainText('Your toast is on its way.');

  await button(page, 'Listen for changes').click();
  await expect(button(page, 'Stop listening')).toBeVisible();
  await mode(page, 'Break');
  await button(page, 'An hour passes').click();
  await mode(page, 'Use');
  await expect(page.getByText('0 of 6 tools')).toBeVisible();

  await button(page, 'Add a server').click();
  await page.getByRole('button', { name: /Every kind of content/ }).click();
  await callTool(page, 'play_note');
  await expect(outcome(page).locator('audio')).toBeVisible();
  await expect(outcome(page).getByRole('img').first()).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Remove tuner').click();
  await expect(button(page, 'Remove cafe')).toBeVisible();
});

test('resources, templates and prompts are read, completed and watched', async ({ page }) => {
  await openSample(page, 'wiki');
  await section(page, 'Resources');
  const resources = page.getByRole('region', { name: 'List of resources' });
  await resources.getByRole('button', { name: 'Read' }).click();
  await expect(resources).toContainText('Lunch is at noon.');
  await resources.getByRole('button', { name: 'Subscribe' }).click();

  const templates = page.getByRole('region', { name: 'List of templates' });
  await templates.locator('[name="/page"]').fill('we');
  await button(page, 'Complete page').click();
  await button(page, 'welcome').click();
  await templates.locator('[name="/rev"]').fill('1');
  await expect(templates).toContainText('wiki://pages/welcome?rev=1');
  await templates.getByRole('button', { name: 'Read' }).click();
  await expect(templates).toContainText('Hello.');

  await section(page, 'Prompts');
  await page.locator('[name="/page"]').fill('wifi');
  await button(page, 'Get').click();
  await expect(outcome(page)).toContainText('Translate this page into French.');

  await section(page, 'Tools');
  await fillForm(form(page), { '/text': 'Lunch is at one.' });
  await expect(page.getByRole('group', { name: 'What will be sent' })).toContainText('at one');
  await button(page, 'Call').click();
  await expect(outcome(page)).toContainText('Saved revision 3');
  await section(page, 'Resources');
  await expect(resources).toContainText('It has changed.');
});

test('a long job shows its progress, and Cancel stops it on the server @slow', async ({ page }) => {
  await openSample(page, 'backup');
  await holdSwitch(page).check();
  await fillForm(form(page), { '/folders/0': 'Photos', '/folders/1': 'Music' });
  await button(page, 'Call').click();
  await expect(outcome(page)).toContainText('A message is held');
  await expect(async () => {
    await button(page, 'Step').click();
    await expect(outcome(page)).toContainText('Copied Photos', { timeout: 500 });
  }).toPass();

  await holdSwitch(page).uncheck();
  await outcome(page).getByRole('button', { name: 'Cancel' }).click();
  await expect(outcome(page)).toContainText(/cancelled/i);
  expect(await sent(page, 'notifications/cancelled')).toHaveLength(1);
});

test('a page is opened only with consent, and sampling is marked deprecated @slow', async ({
  page,
}) => {
  await openSample(page, 'billing');
  await fillForm(form(page), { '/invoice': '1042' });
  await button(page, 'Call').click();
  await expect(questions(page)).toContainText('asks you to open a page');
  await expectAccessible(page);
  await button(page, 'Open page').click();
  await button(page, 'Allow').click();
  await expect(outcome(page)).toContainText(/paid/i);

  await openSample(page, 'scribe');
  await callTool(page, 'suggest_title');
  await expect(questions(page)).toContainText('Deprecated');
  await fillForm(questions(page), { '/text': 'A Wet Walk' });
  await button(page, 'Submit').click();
  await expect(outcome(page)).toContainText('A Wet Walk');
});

test('signing in gets a token, which no export holds', async ({ page }) => {
  await page.goto('/playground/?scenario=sample-todos');
  await expect(questions(page)).toContainText('todos:read');
  await button(page, 'Allow').click();
  await callTool(page, 'list_todos');
  await expect(outcome(page)).toContainText('Inspect the message');

  const { events } = await exportTrace(page);
  const headers = events.flatMap((event) => event.request?.headers?.authorization ?? []);
  expect(headers.length).toBeGreaterThan(0);
  expect(JSON.stringify(events)).not.toMatch(/eyJ[\w-]+\.eyJ/);
});

test('the learner can ask the scripted model, or be the model @slow', async ({ page }) => {
  await openSample(page, 'weather');
  await section(page, 'Model');
  await page.getByRole('textbox', { name: 'Your prompt' }).fill('Do I need a coat in Bergen?');
  await button(page, 'Be the model').click();
  await fillForm(questions(page), { '/city': 'Bergen' });
  await button(page, 'Submit').click();
  await button(page, 'Allow').click();
  await expect(questions(page)).toContainText('steady rain');
  await fillForm(questions(page), { '/text': 'Yes, take one.' });
  await button(page, 'Submit').click();
  await expect(rows(page).last()).toContainText('Yes, take one.');

  await page
    .getByRole('button', { name: /Lisbon/ })
    .first()
    .click();
  await button(page, 'Allow').click();
  await expect(page.getByRole('tabpanel')).toContainText('29');
});

test('a message is found, edited and sent again, past the SDK', async ({ page }) => {
  await openSample(page, 'weather');
  await button(page, 'Search the trace').click();
  await page.getByRole('searchbox', { name: 'Text to find in the trace' }).fill('"tools/list"');
  await rows(page).first().click();
  await button(page, 'Edit and resend').click();
  const body = page.getByRole('textbox', { name: 'Body' });
  await body.fill((await body.inputValue()).replace('tools/list', 'tools/lost'));
  await button(page, 'Send').click();
  await expect(outcome(page)).toContainText('-32601');

  await page.getByRole('searchbox', { name: 'Text to find in the trace' }).clear();
  await page.getByRole('combobox', { name: 'Kind of step' }).selectOption('trouble');
  await expect(rows(page).last()).toContainText('-32601');
  await expect(rows(page).filter({ hasText: 'server/discover' })).toHaveCount(0);
});

test('whatever a server writes stays text', async ({ page, context }) => {
  test.slow();
  const fetched: string[] = [];
  context.on('request', (request) => fetched.push(request.url()));
  async function expectInert() {
    await expect(page.locator('body')).toContainText('onerror=');
    await expect(
      page.locator('[href^="javascript:"], [src^="javascript:"], [onerror], svg[onload]'),
    ).toHaveCount(0);
    await expect(page.locator('[src*=__pwned], [src^="data:image/svg"]')).toHaveCount(0);
  }

  await openServer(page, HOSTILE_SERVER);
  for (const tool of ['content', 'fail']) {
    await callTool(page, tool);
    await expect(outcome(page)).toContainText('Inspect the message');
    await expectInert();
  }
  await callTool(page, 'form');
  await expect(questions(page)).toBeVisible();
  await expectInert();
  await button(page, 'Decline').click();
  await callTool(page, 'url');
  await expect(questions(page)).toContainText('javascript:');
  await expect(button(page, 'Open page')).toBeHidden();
  await button(page, 'Decline').click();

  await section(page, 'Resources');
  await button(page, 'Read').first().click();
  await expect(outcome(page)).toContainText('Inspect the message');
  await expectInert();
  await section(page, 'Prompts');
  await button(page, 'Complete topic').click();
  await button(page, 'Get').click();
  await expect(outcome(page)).toContainText('Inspect the message');
  await expectInert();

  await mode(page, 'Inspect');
  const scrubber = page.getByRole('slider', { name: 'Position in the run' });
  const last = Number(await scrubber.inputValue());
  for (let position = 1; position <= last; position++) await scrubber.fill(String(position));
  for (const name of ['Wire', 'Who sees what']) await tab(page, name).click();
  await expectInert();

  expect(await page.evaluate(() => '__pwned' in window)).toBe(false);
  expect(fetched.filter((url) => url.endsWith('/__pwned'))).toEqual([]);
});
