import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { setCode } from './editor-page';
import { expect, test } from './fixtures';
import { mode, openSample, serverWith } from './lab-page';
import { button } from './playground-page';

async function openEditor(page: Page, sample: string) {
  await openSample(page, sample);
  await mode(page, 'Edit');
  await expect(page.locator('[data-editor]:not([data-editor=loading])')).toBeVisible();
}

async function downloadProject(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download as project').click(),
  ]);
  const entries = unzipSync(await readFile(await download.path()));
  return {
    fileName: download.suggestedFilename(),
    read: (path: string) => strFromU8(entries[path]).replaceAll('\r\n', '\n'),
  };
}

test('the download holds the code in the editor, even if it has not been run', async ({ page }) => {
  const source = serverWith("return say('Grüße');");
  await openEditor(page, 'weather');
  await setCode(page, source);
  await expect(page.getByText('Changes not run yet')).toBeVisible();

  const { fileName, read } = await downloadProject(page);
  expect(fileName).toBe('weather-server.zip');
  expect(read('weather-server/src/server.ts')).toBe(source);
  expect(JSON.parse(read('weather-server/mcp.json')).mcpServers).toHaveProperty('weather');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 } });

  test('the button is in view, and a sample keeps its settings @slow', async ({ page }) => {
    await openEditor(page, 'tally');
    await expect(button(page, 'Download as project')).toBeInViewport({ ratio: 0.99 });
    const { read } = await downloadProject(page);
    expect(read('tally-server/src/main.ts')).toContain("era: 'legacy'");
  });
});

test.describe('with the connection lost', () => {
  test.use({ expectedErrors: /Failed to load/ });

  test('it says that the project could not be loaded @slow', async ({ page, context }) => {
    await openEditor(page, 'weather');
    await context.route('**/_next/static/chunks/**', (route) => route.abort());
    await button(page, 'Download as project').click();
    await expect(page.getByRole('alert').filter({ hasText: 'could not be loaded' })).toBeVisible();
  });
});
