import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { Page } from '@playwright/test';
import { test as base } from './command';
import { button } from './playground-page';

export const test = base.extend<{ listen: (listener: RequestListener) => Promise<string> }>({
  listen: async ({ allowedHosts }, use) => {
    const servers = [];
    await use(async (listener) => {
      const server = createServer(listener);
      servers.push(server);
      await once(server.listen(0, '127.0.0.1'), 'listening');
      allowedHosts.add(`127.0.0.1:${server.address().port}`);
      return `http://127.0.0.1:${server.address().port}/mcp`;
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

export async function connect(page: Page, url: string, more: Record<string, string> = {}) {
  await page.goto('playground/?scenario=lab');
  await page.getByLabel('Streamable HTTP address').fill(url);
  await page.getByText('Token, headers and sign-in').click();
  await button(page, 'Add a header').click();
  for (const [label, value] of Object.entries(more))
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, 'Connect').click();
}

/** The command's arguments for a sample that the site may call. */
export const sample = (name: string, baseURL: string) => [
  'sample',
  name,
  '--http',
  '0',
  '--cors',
  new URL(baseURL).origin,
];

export async function signIn(page: Page, decision: string) {
  const [popup] = await Promise.all([
    page.context().waitForEvent('page'),
    button(page, 'Sign in').click(),
  ]);
  await Promise.all([
    popup.waitForEvent('close'),
    button(popup, decision).click({ noWaitAfter: true }),
  ]);
}
