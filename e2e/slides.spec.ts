import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { MOST, type Deck } from '../playground/files/deck/schema';
import { writeDeckLink } from '../playground/files/deck/write-deck';
import { COMMAND } from './command';
import { dropFile } from './deck-page';
import { expect, expectAccessible, test } from './fixtures';
import { click, present, title } from './present-page';
import { findSlideFaults } from './slide-faults';

test.use({ viewport: { width: 1024, height: 768 } });

const TALK: Deck = JSON.parse(await readFile('playground/files/deck/talk.deck.json', 'utf8'));

const marked = async (page: Page) => (await page.locator('mark').allTextContents()).join('');
const expectLegible = (page: Page) => expect.poll(() => findSlideFaults(page)).toEqual([]);

async function clickTo(page: Page, heading: string) {
  while ((await title(page).innerText()) !== heading.replaceAll('`', '')) {
    await click(page);
    await expectLegible(page);
  }
}

test('every slide of the talk can be read, with its marked fields and all its notes @slow', async ({
  page,
}) => {
  await present(page, 'deck=talk');
  for (const slide of TALK.parts.flatMap(({ slides = [] }) => slides)) {
    await clickTo(page, slide.title);
    for (const name of slide.mark ?? []) await expect.poll(() => marked(page)).toContain(name);
    await expect(page.locator('[data-cut]')).toHaveCount(0);
    if (slide.show !== 'who-sees-what') continue;

    const party = (name: RegExp) => page.getByRole('region', { name });
    await expect(party(/model/)).toContainText(/interview/i);
    await expect(party(/weather/)).toContainText('city');
    await expect(party(/weather/)).not.toContainText(/interview/i);
    await expectAccessible(page);
  }
});

test('a scenario’s slide marks what its note is about @slow', async ({ page }) => {
  for (const [query, words] of [
    ['version-mismatch&at=request:server/discover', 'protocolVersion": "2099-'],
    ['case-thesaurus&at=definitions', "title set to 'Bank' and put the result here."],
    ['lost-session&at=stream-open', 'mcp-session-id: '],
  ]) {
    await present(page, `scenario=${query}`);
    await expect.poll(() => marked(page)).toContain(words);
    await expectLegible(page);
  }
});

test('the longest title and notes leave the message on the slide @slow', async ({ page }) => {
  const words = {
    title: 'A title that goes on. '.repeat(20).slice(0, MOST.title),
    notes: 'One of very many lines of notes.\n'.repeat(200).slice(0, MOST.notes),
  };
  const slides = [{ step: { at: 'retry' as const }, mark: ['requestState', 'day'], ...words }];
  const deck = { ...TALK, parts: [{ scenario: 'one-call', slides, ...words }] };
  await page.goto(`/present/#${await writeDeckLink(deck)}`);
  await expect(title(page)).toHaveText(TALK.title);

  await click(page);
  await expectLegible(page);
  await click(page);
  await expect.poll(() => marked(page)).toMatch(/"day": "Friday".*"requestState": /);
  await expectLegible(page);
  await expect(page.getByRole('note')).toBeInViewport({ ratio: 1 });

  for (const [fault, style] of [
    ['Small: ', 'mark { font-size: 12px }'],
    ['Out of sight: "day"', 'mark { position: relative; top: 600px }'],
    ['Broken: ', '[role=note] span { width: 1em }'],
  ]) {
    await page.addStyleTag({ content: style });
    expect((await findSlideFaults(page)).join('\n'), 'The check can fail').toContain(fault);
  }
});

test('a recording of an older, real server makes slides that can be read @slow', async ({
  page,
}, info) => {
  const [node, main] = COMMAND;
  const trace = info.outputPath('files.trace.json');
  const server = 'node_modules/@modelcontextprotocol/server-filesystem/dist/index.js';
  const call = `read_text_file=${JSON.stringify({ path: 'teaching.md' })}`;
  const check = ['check', '--revision', '2025-11-25', '--call', call, '--trace', trace];
  await promisify(execFile)(node, [main, ...check, '--', node, server, 'docs']);

  await present(page, '');
  await dropFile(page, 'files.trace.json', await readFile(trace, 'utf8'));
  await page.waitForURL(/file=/);
  await expect(title(page)).toHaveText('files.trace.json');

  const marks = [];
  while (!(await page.getByText('End of the run').isVisible())) {
    await click(page);
    await expectLegible(page);
    marks.push(await marked(page));
  }
  expect(marks.join('\n')).toMatch(
    /"read_file".*"read_text_file".*"read_media_file"[^]*teaching\.md/,
  );
});
