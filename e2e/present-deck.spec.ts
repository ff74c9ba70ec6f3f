import type { Page } from '@playwright/test';
import type { Deck } from '../playground/files/deck/schema';
import { writeDeckLink } from '../playground/files/deck/write-deck';
import { field, parts } from './deck-page';
import { expect, expectAccessible, expectFitsPhone, test } from './fixtures';
import { press as pressByKeyboard } from './keyboard';
import { position, scenarioMenu } from './leaving-page';
import { button, openScenario } from './playground-page';
import { controls, present, title } from './present-page';
import { importTrace } from './share-page';

test.use({ viewport: { width: 1024, height: 768 } });

const DECK: Deck = {
  format: 'building-with-mcp/deck',
  version: 1,
  title: 'Tables <b>for two</b>',
  parts: [
    { title: 'Why', notes: 'Words alone.' },
    {
      title: 'A booking',
      scenario: 'one-call',
      slides: [
        {
          step: { at: 'request:tools/call' },
          title: 'The call',
          notes: 'Look at the day.',
          mark: ['day'],
          question: {
            prompt: 'What comes back?',
            options: [{ text: 'A table' }, { text: 'A question', right: true }],
            explanation: 'It needs a time.',
          },
        },
        { step: { at: 'reply' }, title: 'Booked', notes: 'That took two requests.' },
      ],
    },
  ],
};

const alert = (page: Page) => page.getByRole('main').getByRole('alert');
const right = (page: Page) => page.getByRole('img', { name: 'Right' });

async function choose(page: Page, item: string) {
  await button(page, 'More').click();
  await button(page, item).click();
}

async function openFile(page: Page, name: string, text: string) {
  const chooser = page.waitForEvent('filechooser');
  await choose(page, 'Open a deck, a trace or a log');
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

async function press(page: Page, key: string, ...titles: string[]) {
  for (const expected of titles) {
    await page.keyboard.press(key);
    await expect(title(page)).toHaveText(expected);
  }
}

test('a deck’s file plays by a clicker’s keys, and keeps its place in a reload and an edit @slow', async ({
  page,
  context,
}) => {
  await present(page, '');
  await expectAccessible(page);
  await openFile(page, 'cut.json', JSON.stringify(DECK).slice(0, -9));
  await expect(alert(page)).toContainText(/“cut.json” was not imported.*cut short/);
  await openFile(page, 'mine.json', JSON.stringify(DECK));
  await expect(title(page)).toHaveText('Tables <b>for two</b>');

  await press(page, 'PageDown', 'Why', 'A booking', 'The call');
  await expect(page.locator('mark')).toHaveText(['"day": "Friday"']);
  await expect(page.getByRole('note')).toHaveText('Look at the day.');
  await press(page, 'PageDown', 'What comes back?');
  await expect(right(page)).toHaveCount(0);
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('listitem').filter({ has: right(page) })).toContainText('A question');

  await page.reload();
  await expect(page.getByRole('note')).toHaveText('It needs a time.');
  await press(page, 'PageDown', 'Booked', 'The end');
  await press(page, 'PageUp', 'Booked', 'What comes back?');

  await choose(page, 'Save a copy and edit it');
  await page.waitForURL(/\/decks\/\?deck=/);
  const editor = await context.newPage();
  await editor.goto(page.url());
  await present(page, `${new URL(page.url()).search.slice(1)}&part=2`);
  await expect(title(page)).toHaveText('A booking');
  await press(page, 'PageDown', 'The call');
  await page.keyboard.press('n');
  const opening = page.waitForEvent('popup');
  await choose(page, 'Open a second window');
  const now = (await opening).getByRole('region', { name: 'Now' });
  await expect(now).toContainText('The call');

  await parts(editor).last().click();
  await expect(field(editor, 'Words on its opening slide')).toBeVisible();
  await editor.getByRole('button', { name: 'Edit the slide' }).first().click();
  await field(editor, 'Slide title').fill('Our call');
  await button(editor, 'Move up: A booking').click();
  await expect(title(page)).toHaveText('Our call');
  await expect(now).toContainText('Our call');
  await expect(page).toHaveURL(/part=1/);
  await page.reload();
  await expect(title(page)).toHaveText('Our call');
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('a second bookmark, Back and Forward each show their own deck @slow', async ({ page }) => {
  const slides = [{ step: 900 }];
  const other = { ...DECK, title: 'Another', parts: [{ scenario: 'tool-error', slides }] };
  const [first, second] = [await writeDeckLink(DECK), await writeDeckLink(other)];
  await page.goto(`/present/#${first}`);
  await expect(title(page)).toHaveText(DECK.title);
  await press(page, 'PageDown', 'Why', 'A booking', 'The call');

  await page.goto(`/present/#${second}`);
  await expect(title(page)).toHaveText('Another');
  await expect(alert(page)).toContainText(/Part 1, slide 1: .*none is step 900/);
  await page.goBack();
  await expect(title(page)).toHaveText('The call');
  await page.goForward();
  await expect(title(page)).toHaveText('Another');

  await page.goto(`/present/#${first.slice(0, -20)}`);
  await expect(alert(page)).toContainText('cut short, by 20 of its characters');
  await page.getByRole('link', { name: 'The one-hour talk' }).click();
  await expect(title(page)).toHaveText('MCP in one hour');
  await expect(alert(page)).toHaveCount(0);
});

test('a log keeps its place in a reload and in the playground, and is kept masked in its tab @slow', async ({
  page,
  context,
}) => {
  const secret = `ghp_${'a1B2c3D4e5F6'.repeat(3)}`;
  const params = { name: 'push', arguments: { token: secret } };
  const log = [1, 2, 3].flatMap((id) => [
    { jsonrpc: '2.0', id, method: 'tools/call', params },
    { jsonrpc: '2.0', id, result: { content: [] } },
  ]);
  await present(page, '');
  await openFile(page, 'mine.jsonl', log.map((line) => JSON.stringify(line)).join('\n'));
  await expect(title(page)).toHaveText('mine.jsonl');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('PageDown');
  await expect(controls(page)).toContainText('Step 3');
  const diagram = page.getByRole('img', { name: 'Sequence diagram' });
  await expect(diagram).toContainText('Client');
  await expect(diagram).not.toContainText('Model');

  await page.reload();
  await expect(controls(page)).toContainText(/mine.jsonl.*Step 3/);
  const kept = await page.evaluate(() => JSON.stringify([{ ...sessionStorage }, history.state]));
  expect(kept).toContain('tools/call');
  expect(kept).not.toContain(secret);
  expect(await page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain('push');

  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  await expect(alert(otherTab)).toContainText('This tab no longer has that file');

  await page.getByRole('link', { name: 'Stop presenting' }).click();
  await expect(position(page)).toHaveValue('3');
  await expect(scenarioMenu(page).locator('option:checked')).toHaveText('mine.jsonl');
});

for (const [kind, words] of [
  ['fits a link', 1],
  ['is too large for a link', 300_000],
] as const) {
  test(`an imported log that ${kind} keeps its place, and goes back @slow`, async ({ page }) => {
    const log = [1, 2].flatMap((id) => [
      { jsonrpc: '2.0', id, method: 'tools/call', params: { name: 'read' } },
      { jsonrpc: '2.0', id, result: { content: [{ type: 'text', text: 'so '.repeat(words) }] } },
    ]);
    await openScenario(page, 'one-call');
    await importTrace(page, 'mine.jsonl', log.map((line) => JSON.stringify(line)).join('\n'));
    await expect(position(page)).toHaveAttribute('max', '4');
    const stop = page.getByRole('link', { name: 'Stop presenting' });

    for (const step of [1, 3]) {
      await choose(page, 'Present');
      await expect(title(page)).toHaveText('A recording of server');
      for (let presses = 0; presses < step; presses++) await page.keyboard.press('PageDown');
      await expect(controls(page)).toContainText(`Step ${step}`);
      if (step === 3) await page.reload();
      await expect(controls(page)).toContainText(`Step ${step}`);
      await stop.click();
      await expect(position(page)).toHaveValue(String(step));
    }
  });
}

test('the clicker still moves the slides after a click on a menu, a form or Back @slow', async ({
  page,
}) => {
  const expectStep = (step: number) => expect(controls(page)).toContainText(`Step ${step}`);
  await present(page, 'lesson=connecting-a-client');
  const menu = page.getByRole('combobox', { name: 'Scenario' });
  await menu.click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowDown');
  await expectStep(1);
  await button(page, 'More').click();
  await page.keyboard.press('Space');
  await expectStep(2);
  await expect(button(page, 'Handout')).toBeHidden();
  await button(page, 'Back').click();
  await expectStep(1);
  await page.keyboard.press('Space');
  await expectStep(2);
  await expect(menu).toHaveValue('0');

  const message = page.getByRole('group', { name: 'This step’s message' });
  await present(page, 'scenario=one-call&at=input-request');
  const terrace = page.getByRole('checkbox');
  await terrace.click();
  await page.keyboard.press('Space');
  await expect(message).toContainText('"terrace": true');

  // A control that was reached by keyboard keeps its keys, apart from Page Up and Page Down.
  await page.keyboard.press('ArrowLeft');
  await terrace.focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Space');
  await expect(terrace).not.toBeChecked();
  await page.keyboard.press('PageDown');
  await expect(message).toContainText('"terrace": false');
});

test('a second window follows its own tab, and drives it, through reloads @slow', async ({
  page,
  context,
}) => {
  const otherTab = await context.newPage();
  await present(otherTab, 'deck=talk');
  await expect(otherTab).toHaveTitle('MCP in one hour · Building with MCP');
  await page.goto(`/present/?part=2#${await writeDeckLink(DECK)}`);
  const opening = page.waitForEvent('popup');
  await choose(page, 'Open a second window');
  const speaker = await opening;
  const notes = speaker.getByRole('region', { name: 'Notes' });
  const next = speaker.getByRole('region', { name: 'Next' });
  await expect(next).toContainText('The call');

  await speaker.keyboard.press('PageDown');
  await expect(title(page)).toHaveText('The call');
  await expect(notes).toHaveText('Look at the day.');
  await expect(next).toContainText('What comes back?');
  await expect(speaker.getByText('2 of 2: A booking Slide 1 of 2')).toBeVisible();
  await expect(speaker.getByRole('timer')).toHaveText(/^\d+:\d\d$/);
  await expectAccessible(speaker);

  const message = { name: 'This step’s message' };
  const now = speaker.getByRole('region', { name: 'Now' });
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const shownNotes of [1, 0]) {
    await expect(page.getByRole('note')).toHaveCount(shownNotes);
    await expect(now.getByRole('note')).toHaveCount(shownNotes);
    await expect(async () => {
      const seen = await page.getByRole('group', message).textContent();
      expect(seen).toContain('Friday');
      expect(await now.getByRole('group', message).textContent()).toBe(seen);
    }).toPass();
    await page.keyboard.press('n');
  }

  await page.reload();
  await expect(title(page)).toHaveText('The call');
  await press(page, 'PageDown', 'What comes back?');
  await expect(notes).toContainText('B. A question');
  await expect(right(page)).toHaveCount(0);

  await speaker.reload();
  await expect(notes).toContainText('B. A question');
  await speaker.keyboard.press('PageUp');
  await expect(title(page)).toHaveText('The call');
  await expect(next).toContainText('What comes back?');
  await expect(title(otherTab)).toHaveText('MCP in one hour');

  await pressByKeyboard(button(speaker, 'Step'));
  await expect(title(page)).toHaveText('What comes back?');
  await expectFitsPhone(speaker.getByRole('main'));

  await page.close();
  await expect(speaker.getByText('This window has no slides to follow')).toBeVisible();
});

test('the handout has every slide with its notes, and the answers last @slow', async ({ page }) => {
  await page.goto(`/present/?part=2#${await writeDeckLink(DECK)}`);
  await expect(title(page)).toHaveText('A booking');
  await expectFitsPhone(controls(page));
  await pressByKeyboard(button(page, 'More'));
  await expectAccessible(page, '[aria-label="Presenter controls"]');
  await expectFitsPhone(page.locator(':popover-open'));
  await pressByKeyboard(button(page, 'Handout'));
  await expect(button(page, 'Print')).toBeEnabled();

  const slides = page.getByRole('article');
  await expect(slides).toHaveText([
    /Tables <b>for two/,
    /Why.*Words alone/,
    /A booking/,
    /The call.*"day": "Friday".*Look at the day/,
    /What comes back\?.*A table.*The answer is at the end/,
    /Booked.*That took two requests/,
  ]);
  await expect(right(page)).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Answers' })).toContainText(
    /Slide 5\. What comes back\?B\. A questionIt needs a time/,
  );
  await expectAccessible(page);
  // Three slides to a page, and a page of answers.
  const pdf = (await page.pdf({ format: 'Letter' })).toString('latin1');
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);

  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await pressByKeyboard(page.getByRole('link', { name: 'Present' }));
  await expect(controls(page)).toBeVisible();
  await expect(title(page)).toHaveText('A booking');
});
