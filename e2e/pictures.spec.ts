import { readdirSync } from 'node:fs';
import { parse } from 'node:path';
import { LESSONS } from '../lessons';
import { expect, expectAccessible, tap, test } from './fixtures';

const REMOTE = '/lessons/going-remote/';
const ALL = readdirSync('components/lesson/pictures/subjects').map((file) => parse(file).name);

const picture = (page, id) => page.locator(`[data-picture="${id}"]`);
const option = (figure, name) => figure.getByRole('radio', { name, exact: true });
const caption = (figure) => figure.locator('[data-caption]:visible');
const label = (figure, text) =>
  figure.getByRole('img').locator('[data-label]').filter({ hasText: text });

/** Visits each view of each picture in the course, and expects that no picture was left out. */
async function forEachView(page, visit) {
  const seen = [];
  for (const { slug } of LESSONS) {
    await page.goto(`/lessons/${slug}/`);
    await page.evaluate(() => document.fonts.ready);
    for (const figure of await page.locator('[data-picture]').all()) {
      const id = await figure.getAttribute('data-picture');
      seen.push(id);
      await visit(figure, id);
      const choices = figure.locator('[role=radiogroup]:not([data-view] *)').getByRole('radio');
      for (const choice of (await choices.all()).slice(1)) {
        await choice.check();
        await visit(figure, id);
      }
    }
  }
  expect(new Set(seen)).toEqual(new Set(ALL));
}

/** Runs in the page. Names each text that is small, broken, outside its place, or under another. */
function findFlaws(drawing) {
  const flaws = [];
  const texts = [];
  const walker = document.createTreeWalker(drawing, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const { parentElement: parent } = node;
    const bounds = (
      parent.closest('[data-box]') ?? parent.closest('figure')
    ).getBoundingClientRect();
    if (parseFloat(getComputedStyle(parent).fontSize) < 12) flaws.push(`small: ${node.data}`);

    for (const { 0: word, index } of node.data.matchAll(/[\w.]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      if (range.getClientRects().length > 1) flaws.push(`broken: ${word}`);
      if (left < bounds.left || right > bounds.right || top < bounds.top || bottom > bounds.bottom)
        flaws.push(`outside: ${word}`);
      for (const other of texts) {
        const across = Math.min(right, other.right) - Math.max(left, other.left);
        const down = Math.min(bottom, other.bottom) - Math.max(top, other.top);
        if (across > 1 && down > 2) flaws.push(`overlap: ${word} and ${other.word}`);
      }
      texts.push({ word, left, right, top, bottom });
    }
  }
  return texts.length > 10 ? flaws : ['almost no text'];
}

for (const [width, height, tag] of [
  [360, 740, ''],
  [1280, 720, ' @slow'],
  [1440, 900, ' @slow'],
]) {
  test(`every picture can be read at ${width} px${tag} @slow`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await forEachView(page, async (figure, id) => {
      expect.soft(await figure.getByRole('img').evaluate(findFlaws), id).toEqual([]);
      const overflow = await figure.evaluate((it) => it.scrollWidth - it.clientWidth);
      expect.soft(overflow, id).toBe(0);
    });
  });
}

test('every picture and its text form pass axe @slow', async ({ page }) => {
  test.slow();
  await forEachView(page, async (figure, id) => {
    await figure.locator('details').evaluate((details) => (details.open = true));
    await expectAccessible(page, `[data-picture="${id}"]`);
  });
});

test('the keyboard steps through a picture, changes its view and opens its words @slow', async ({
  page,
}) => {
  await page.goto(REMOTE);
  const figure = picture(page, 'mix-up');
  const stolen = label(figure, 'its verifier');
  await expect(stolen).toHaveCSS('opacity', '1');

  await option(figure, 'The attack').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect(caption(figure)).toContainText('The client notes that issuer');
  await expect(option(figure, '1')).toHaveAccessibleDescription(/The client notes that issuer/);
  await expect(label(figure, 'sign in')).toHaveCSS('opacity', '1');
  await expect(stolen).toHaveCSS('opacity', '0');
  for (let step = 2; step <= 4; step++) await page.keyboard.press('ArrowRight');
  await expect(stolen).toHaveCSS('opacity', '1');
  await expect(label(figure, 'to get')).toHaveCSS('opacity', '0');

  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('ArrowRight');
  await expect(figure.getByRole('img')).toContainText('The client sends the code nowhere');
  await expect(stolen).toHaveCount(0);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(figure.getByRole('listitem')).toHaveCount(5 + 3);
  await expect(figure.getByRole('listitem').nth(3)).toContainText('its PKCE verifier');
  await expectAccessible(page, '[data-picture="mix-up"]');
});

test('nothing moves until a step is chosen, and then only if motion is welcome', async ({
  page,
}) => {
  await page.goto(REMOTE);
  const figure = picture(page, 'dns-rebinding');
  // Counted in the same task as the click, before any movement could end.
  const movementsAfter = (step) =>
    option(figure, step).evaluate((radio) => {
      radio.click();
      return radio.closest('figure').getAnimations({ subtree: true }).length;
    });

  expect(await movementsAfter('All')).toBe(0);
  expect(await movementsAfter('1')).toBeGreaterThan(0);
  await figure.evaluate((it) => it.getAnimations({ subtree: true }).forEach((one) => one.finish()));
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await movementsAfter('5')).toBe(0);
});

test('each line of the POST joins a header to the field that it copies', async ({ page }) => {
  await page.goto(REMOTE);
  const drawing = picture(page, 'mirrored-headers').getByRole('img');
  const joined = await drawing.evaluate((element) => {
    const lines = [...element.querySelectorAll('[data-line]')];
    const lineAt = (y) =>
      lines.findLast((line) => line.getBoundingClientRect().top < y).textContent;
    return [...element.querySelectorAll('[data-join]')].map((join) => {
      const { top, bottom } = join.getBoundingClientRect();
      return [lineAt(top), lineAt(bottom)];
    });
  });
  expect(joined).toEqual([
    [
      'MCP-Protocol-Version: 2026-07-28',
      '"io.modelcontextprotocol/protocolVersion": "2026-07-28",',
    ],
    [`Mcp-Param-City: =?base64?${Buffer.from('Köln').toString('base64')}?=`, '"city": "Köln",'],
    ['Mcp-Name: count_stock', '"name": "count_stock",'],
    ['Mcp-Method: tools/call', '"method": "tools/call",'],
  ]);
});

test('search finds what only a text form says', async ({ page }) => {
  await page.goto('/', { waitUntil: 'networkidle' });
  const dialog = page.getByRole('dialog', { name: 'Search' });
  // A click that comes before the page's scripts does nothing.
  await expect(async () => {
    // A dialog that opened late covers the button.
    if (await page.getByRole('dialog').isHidden())
      await page.getByRole('button', { name: 'Search the course' }).click({ timeout: 5000 });
    await expect(dialog.getByRole('combobox')).toBeFocused({ timeout: 1000 });
  }).toPass();
  await dialog.getByRole('combobox').fill('evil.example');
  await expect(
    dialog.locator('[role=option][href$="#who-may-call-origin-and-cors"]'),
  ).toContainText('evil.example');
});

test.describe('on a phone with no scripts', () => {
  test.use({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    javaScriptEnabled: false,
  });

  test('a tap takes away one of the three', async ({ page }) => {
    await page.goto('/lessons/the-install-review/');
    const figure = picture(page, 'lethal-trifecta');
    await expect(label(figure, 'your file')).toHaveCount(3);
    await tap(option(figure, 'Way out'));
    await expect(label(figure, 'your file')).toHaveCount(1);
    await expect(caption(figure)).toContainText('it cannot send the file');
  });
});
