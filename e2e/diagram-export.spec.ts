import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, test } from './fixtures';
import { button, finish, openScenario, rows } from './playground-page';
import { importTrace } from './share-page';

async function exportAs(page: Page, format: string) {
  await button(page, 'More').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, `Export the diagram as ${format}`).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

/** What the browser's own XML parser makes of a file. */
function parseSvg(page: Page, svg: string) {
  return page.evaluate((source) => {
    const all = [...new DOMParser().parseFromString(source, 'image/svg+xml').querySelectorAll('*')];
    return {
      tags: [...new Set(all.map(({ localName }) => localName))].sort(),
      texts: all.filter(({ localName }) => localName === 'text').map((text) => text.textContent),
    };
  }, svg);
}

test('a run is exported as SVG and as Mermaid @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await finish(page, 'Deny');
  expect((await parseSvg(page, await exportAs(page, 'SVG'))).texts).toEqual(
    expect.arrayContaining(['restaurant', 'server/discover', 'denied']),
  );
  expect(await exportAs(page, 'Mermaid')).toContain('p0-)p2: denied');
});

test('a server’s text stays text in both', async ({ page }) => {
  const method = '</text><script>x()</script>;\u0001';
  await openScenario(page, 'one-call');
  await importTrace(page, 'a.jsonl', JSON.stringify({ jsonrpc: '2.0', id: 1, method }));
  await expect(rows(page)).toHaveCount(1);

  const { tags, texts } = await parseSvg(page, await exportAs(page, 'SVG'));
  expect(tags).toEqual(['g', 'path', 'rect', 'svg', 'text', 'title']);
  expect(texts).toContain('</text><script>x()</script>;\ufffd');
  expect(await exportAs(page, 'Mermaid')).toContain(
    ': #60;/text#62;#60;script#62;x()#60;/script#62;#59;#65533;\n',
  );
});
