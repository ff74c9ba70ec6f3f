import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { control, dock, inView } from './apps-page';
import { COMMAND, SERVE, test } from './command';
import { codeBox, readCode, runCode } from './editor-page';
import { expect, expectAccessible, expectFitsPhone } from './fixtures';
import { press } from './keyboard';
import { callTool, holdSwitch, mode, openSample, openServer, outcome } from './lab-page';
import {
  button,
  evidence,
  exportTrace,
  finish,
  openScenario,
  rows,
  selectedRow,
  stepOn,
  switchTransport,
  tab,
} from './playground-page';
import { importTrace, shareLink } from './share-page';

const status = (page: Page) => inView(page).getByRole('status');
const frames = (page: Page) => page.locator('iframe[title^="The view of"]');
const question = (page: Page) => page.getByText(/^Let the view call/);
const calledTools = ({ events }) =>
  events.flatMap(({ type, message }) =>
    type === 'wire' && message?.method === 'tools/call' ? message.params.name : [],
  );

async function openAtEnd(page: Page) {
  await page.goto('/playground/?scenario=app-view&at=apps:result:ui/update-model-context');
  await expect(status(page)).toHaveText('B3 is booked.');
}

for (const transport of ['stdio', 'HTTP'] as const) {
  test(`a view is stepped to its end over ${transport}, and reopens from a link @slow`, async ({
    page,
    context,
  }) => {
    await openScenario(page, 'app-view', transport);
    await finish(page, 'Allow');
    await expect(status(page)).toHaveText('Booking B3…');
    await button(page, 'Allow').click();
    await stepOn(page);
    await expect(evidence(page)).toContainText('You have B3.');
    await expect(status(page)).toHaveText('B3 is booked.');
    const trace = await exportTrace(page);

    const other = await context.newPage();
    await other.goto(await shareLink(page));
    await expect(other.getByText('End of the run')).toBeVisible();
    expect(await exportTrace(other)).toEqual(trace);
    await expect(button(other, 'Show the view')).toBeVisible();
    await expect(frames(other)).toHaveCount(0);
    await button(other, 'Show the view').dblclick();
    await expect(status(other)).toHaveText('B3 is booked.');
    expect(await exportTrace(other)).toEqual(trace);
  });
}

test('a view calls no tool without consent, and lasts through changes of tab', async ({ page }) => {
  await openSample(page, 'cinema');
  await callTool(page, 'show_seats');
  await control(page, 'A1').dblclick();
  await expect(question(page)).toHaveCount(1);
  expect(calledTools(await exportTrace(page))).toEqual(['show_seats']);
  await button(page, 'Deny').click();
  await expect(status(page)).toHaveText('A1 was not booked. The user denied this.');
  expect(calledTools(await exportTrace(page))).toEqual(['show_seats']);

  // A new frame would not have this.
  await status(page).evaluate((line) => (line.title = 'first frame'));
  for (const name of ['Break', 'Rules', 'Inspect', 'Use']) await mode(page, name);
  await control(page, 'A2').click();
  await button(page, 'Allow').click();
  await expect(status(page)).toHaveText('A2 is booked.');
  await expect(status(page)).toHaveAttribute('title', 'first frame');

  await button(page, 'Close the view').dblclick();
  await expect(rows(page).filter({ hasText: 'remove view' })).toHaveCount(1);
  await expect(frames(page)).toHaveCount(0);
});

test('keys that outrun a view make the same run as single steps @slow', async ({ page }) => {
  await openScenario(page, 'app-view');
  await finish(page, 'Allow', 'Allow');
  const trace = await exportTrace(page);

  await page.reload();
  await expect(button(page, 'Step')).toBeEnabled();
  for (const asker of ['model', 'view', undefined]) {
    await page.evaluate(() => {
      for (const key of Array(30).fill(['Right', 'Right', 'Left', 'Right']).flat())
        document.body.dispatchEvent(
          new KeyboardEvent('keydown', { key: `Arrow${key}`, bubbles: true }),
        );
    });
    if (!asker) break;
    await expect(page.getByText(`Let the ${asker} call`)).toBeVisible();
    await button(page, 'Allow').click();
  }
  await expect(evidence(page)).toContainText('You have B3.');
  expect(await exportTrace(page)).toEqual(trace);
});

test('going back shows the view as it was, and a fork can deny or drop @slow', async ({ page }) => {
  await openAtEnd(page);
  await rows(page).filter({ hasText: 'tool-input' }).click();
  await expect(dock(page)).toContainText('As it was at this step');
  await expect(status(page)).toHaveText('Waiting for the seats…');
  await button(page, 'Step').click();
  await expect(status(page)).toHaveText('Choose a seat.');
  await tab(page, 'Who sees what').click();
  await expect(evidence(page)).toContainText('All that the view of cinema has received');
  await expectAccessible(page);

  await rows(page).filter({ hasText: 'may the view?' }).click();
  await button(page, 'Deny').click();
  await expect(selectedRow(page)).toContainText('denied');
  await stepOn(page);
  await expect(status(page)).toHaveText('B3 was not booked. The user denied this.');

  await rows(page).filter({ hasText: 'tool-input' }).click();
  await mode(page, 'Break');
  await button(page, 'Drop it').click();
  await expect(rows(page).filter({ hasText: 'you drop' })).toHaveCount(1);
  await expect(status(page)).toHaveText('Waiting for the seats…');
});

test('a view’s messages go with it to the other transport, and to Compare @slow', async ({
  page,
}) => {
  await openAtEnd(page);
  await switchTransport(page, 'HTTP');
  await stepOn(page);
  await expect(evidence(page)).toContainText('You have B3.');
  await expect(status(page)).toHaveText('B3 is booked.');
  await mode(page, 'Compare');
  await expect(evidence(page)).toContainText('book_seat');
  await mode(page, 'Inspect');
  await expect(frames(page)).toHaveCount(1);

  await page.getByRole('link', { name: 'Glossary' }).click();
  await expect(page.getByRole('heading', { name: 'Glossary' })).toBeVisible();
  await page.goBack();
  await expect(status(page)).toHaveText('B3 is booked.');
  await control(page, 'A1').click();
  await expect(selectedRow(page)).toContainText('press A1');
  await finish(page, 'Allow');
  await expect(status(page)).toHaveText('A1 is booked.');
});

test('a view from a file waits for Show the view @slow', async ({ page }) => {
  await openAtEnd(page);
  await importTrace(page, 'seats.json', JSON.stringify(await exportTrace(page)));
  await rows(page).filter({ hasText: 'update-model-context' }).click();
  await expect(dock(page)).toContainText('This view came with a file');
  await expect(frames(page)).toHaveCount(0);
  await expectAccessible(page);
  await press(button(page, 'Show the view'));
  await expect(status(page)).toHaveText('B3 is booked.');
  await expectFitsPhone(dock(page));
});

test('agreement to a domain does not travel in a link @slow', async ({ page, context }) => {
  const source = readFileSync('playground/content/samples/cinema/server.ts', 'utf8').replace(
    'text: HTML',
    "text: HTML, _meta: { ui: { csp: { connectDomains: ['https://api.example'] } } }",
  );
  await openServer(page, source);
  await callTool(page, 'show_seats');
  await expect(button(page, 'Allow this domain')).toBeVisible();
  await expect(frames(page)).toHaveAttribute('src', /closed\.html$/);
  await expectAccessible(page);
  await button(page, 'Allow this domain').click();
  await expect(frames(page)).toHaveAttribute('src', /open\.html\?.*api\.example/);

  const other = await context.newPage();
  await other.goto(await shareLink(page));
  await button(other, 'Show the view').click();
  await expect(button(other, 'Allow this domain')).toBeVisible();
  await expect(frames(other)).toHaveAttribute('src', /closed\.html$/);
});

test('edited HTML is drawn at once, and the extension’s helpers have types @slow', async ({
  page,
}) => {
  await openSample(page, 'cinema');
  await callTool(page, 'show_seats');
  await expect(status(page)).toHaveText('Choose a seat.');
  await mode(page, 'Edit');
  const source = (await readCode(page))
    .replace('Choose a seat.', 'Pick one.')
    .replace(
      /const VIEW_TYPE = .*/,
      "import { RESOURCE_MIME_TYPE as VIEW_TYPE } from '@modelcontextprotocol/ext-apps/server';\nconst wrong: number = VIEW_TYPE;",
    );
  await runCode(page, source);
  await expect(status(page)).toHaveText('Pick one.');

  // A missing module would be marked at its name, and would make the constant `any`.
  const mark = page.locator('.squiggly-error');
  await codeBox(page).press('ControlOrMeta+Home');
  await expect(mark).toHaveCount(1, { timeout: 60_000 });
  await codeBox(page).press('F8');
  await expect(page.locator('.marker-widget')).toContainText("not assignable to type 'number'");
});

test('a real server’s view calls back through the bridge, a step at a time @slow', async ({
  page,
  start,
}) => {
  const { address } = await start([...SERVE, '--', ...COMMAND, 'sample', 'cinema']);
  await page.goto(address);
  await callTool(page, 'show_seats');
  await expect(outcome(page)).toContainText('Free tonight');
  await control(page, 'A1').click();
  await button(page, 'Allow').click();
  await expect(status(page)).toHaveText('A1 is booked.');
  await expect(rows(page).filter({ hasText: 'update-model-context' })).toHaveCount(1);

  await holdSwitch(page).check();
  await control(page, 'A2').click();
  await expect(dock(page)).toContainText('Its message waits for Step');
  await expect(question(page)).toBeHidden();
  await stepOn(page);
  await expect(question(page)).toBeVisible();
});

test('slides show the view, and a link’s go on once it may run @slow', async ({ page }) => {
  const title = page.getByRole('heading', { level: 2 });
  await page.goto('/present/?scenario=app-view&at=apps:press');
  const onSlide = frames(page).filter({ visible: true }).contentFrame().locator('iframe');
  await expect(onSlide.contentFrame().locator('#status')).toHaveText('Booking B3…');
  await page.reload();
  await expect(onSlide.contentFrame().locator('#status')).toHaveText('Booking B3…');

  const stop = page.getByRole('link', { name: 'Stop presenting' });
  await expect(stop).toHaveAttribute('href', /#run/);
  await page.goto((await stop.getAttribute('href')).replace('playground', 'present'));
  await expect(page.getByText('Show the view, and the run goes on')).toBeVisible();
  await expect(page.getByText('End of the run')).toBeHidden();
  await expect(frames(page)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, 'Show the view').click();
  await expect(onSlide.contentFrame().locator('#status')).toHaveText('Booking B3…');
  await expect(page.getByText('and the run goes on')).toBeHidden();
  await page.keyboard.press('PageDown');
  await expect(title).toHaveText('The view asks for a tool call');
});

test.describe('a view that oversteps', () => {
  test.use({ expectedErrors: /offers\.example/ });

  test('is refused a tool and a domain, and a broken one says why @slow', async ({ page }) => {
    await openSample(page, 'kiosk');
    await callTool(page, 'show_order');
    await control(page, 'Refund').click();
    await expect(status(page)).toContainText('not visible to views');
    await control(page, 'Offers').click();
    await expect(dock(page)).toContainText('Its policy blocked https://offers.example');
    await callTool(page, 'show_menu');
    await expect(dock(page)).toContainText('Its type is text/html');
    await expectAccessible(page);
  });
});
