import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { button } from './playground-page';

export const outcome = (page: Page) => page.getByRole('group', { name: 'Outcome' }).first();
export const mode = (page: Page, name: string) =>
  page.getByRole('tablist', { name: 'Lab' }).getByRole('tab', { name }).click();
export const holdSwitch = (page: Page) =>
  page.getByRole('checkbox', { name: 'Stop before each message' });
export const section = (page: Page, name: string) => page.getByRole('radio', { name }).click();

export async function openSample(page: Page, name: string) {
  await page.goto(`/playground/?scenario=sample-${name}`);
  await expect(page.getByRole('region', { name: 'List of tools' })).toBeVisible();
}

/** Opens the lab on a server of the test's own, which it finds as a saved edit of a sample. */
export async function openServer(page: Page, source: string) {
  await page.goto('/');
  await page.evaluate((source) => {
    const saved = { format: 'building-with-mcp/code', version: 1, files: { weather: { source } } };
    localStorage.setItem('building-with-mcp/code', JSON.stringify(saved));
  }, source);
  await openSample(page, 'weather');
}

/** Opens a tool, a resource, a template or a prompt in its list. */
export async function openItem(page: Page, name: string) {
  const item = page
    .locator('li > button[aria-expanded]')
    .filter({ has: page.getByText(name, { exact: true }).and(page.locator('code')) });
  if ((await item.getAttribute('aria-expanded')) === 'false') await item.click();
}

export async function callTool(page: Page, name: string) {
  await openItem(page, name);
  await button(page, 'Call').click();
}

/** A server file with one tool, `probe`, whose handler has this body. */
export function serverWith(body: string) {
  return `import { McpServer } from '@modelcontextprotocol/server';
export default function createServer() {
  const server = new McpServer({ name: 'probe', version: '1.0.0' });
  const say = (text: string) => ({ content: [{ type: 'text' as const, text }] });
  server.registerTool('probe', {}, async () => {
    ${body}
  });
  return server;
}`;
}
