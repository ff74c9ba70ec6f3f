import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { linkPackages, readInstructions } from '../scripts/testing/paste';
import { SERVE, test } from './command';
import { expect, expectAccessible } from './fixtures';
import { openItem, outcome } from './lab-page';
import { button } from './playground-page';

const LESSON = '/lessons/building-a-server/';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const figure = (page: Page, name: string) => page.getByRole('figure', { name, exact: true });

async function open(page: Page) {
  await page.goto(LESSON);
  // Until the page's scripts run, its questions are disabled and Copy does nothing.
  const quiz = page.getByRole('group', { name: 'Checkpoint quiz' });
  await expect(quiz.getByRole('radio').first()).toBeEnabled();
}

async function copy(page: Page, title: string) {
  await figure(page, title).getByRole('button', { name: 'Copy' }).click();
  await expect(figure(page, title).getByText('Copied to the clipboard')).toBeAttached();
  return page.evaluate(() => navigator.clipboard.readText());
}

test('the entry point is copied, pasted and opened in the playground', async ({
  page,
  start,
}, info) => {
  await open(page);
  const message = await copy(page, 'A whole response');
  expect(JSON.parse(message).result.resultType).toBe('complete');

  const text = await copy(page, 'The entry point');
  const folder = info.outputPath('empty');
  const file = `${folder}/${readInstructions(text).name}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, text);
  linkPackages(folder, text);

  await page.goto((await start([...SERVE, '--', 'npx', 'tsx', file])).address);
  await openItem(page, 'high_tide');
  await page.getByRole('combobox', { name: /harbour/ }).selectOption({ label: 'Oban' });
  await button(page, 'Call').click();
  await expect(outcome(page)).toContainText('05:40');
});

test('one choice of language changes the code, the text and Copy, and is remembered @slow', async ({
  page,
}) => {
  await open(page);
  const article = page.getByRole('article');
  await expect(article).toContainText('Here zod');

  const python = figure(page, 'A prompt').getByRole('radio', { name: 'Python' });
  await python.scrollIntoViewIfNeeded();
  const before = await python.boundingBox();
  await python.click();
  await expect(figure(page, 'The tides server')).toContainText('MCPServer("tides")');
  expect(Math.abs((await python.boundingBox()).y - before.y)).toBeLessThan(2);
  await expect(article).toContainText('Here Pydantic');
  await expect(article).not.toContainText(/\bzod\b|console\.log|serveStdio|npx/);
  await expect(figure(page, 'A prompt')).toContainText('Copy gives the whole program, kitchen.py');
  expect(await copy(page, 'A prompt')).toMatch(/^# Save this as kitchen\.py.*server\.run\(\)\n$/s);
  await expectAccessible(page, 'article figure:has([role=radiogroup])');

  await page.reload();
  await expect(python).toBeChecked();
  await python.press('ArrowLeft');
  await expect(figure(page, 'A prompt').getByRole('radio', { name: 'TypeScript' })).toBeFocused();
  await expect(figure(page, 'The tides server')).toContainText('registerTool');
});

test('on a phone, a wrapped line of code goes on to the right of its start @slow', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page);
  const line = figure(page, 'The tides server').locator('code > span', { hasText: 'local time' });

  const [first, ...others] = await line.evaluate((element) => {
    const rows = new Map<number, number>();
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      for (const { index } of walker.currentNode.textContent.matchAll(/\S/g)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + 1);
        const { top, left } = range.getBoundingClientRect();
        if (!rows.has(top)) rows.set(top, left);
      }
    }
    return [...rows.values()];
  });
  expect(others.length).toBeGreaterThan(0);
  for (const left of others) expect(left).toBeGreaterThan(first);
});
