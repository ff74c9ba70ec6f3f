import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { Page } from '@playwright/test';
import { startProvider } from '../playground/model/real/testing/providers';
import { test as base } from './command';
import { fillForm } from './fill-form';
import { expect, expectAccessible } from './fixtures';
import { openItem, openSample, outcome, section } from './lab-page';
import { button, exportTrace, rows } from './playground-page';
import { notice } from './share-page';

const test = base.extend<{ listen: (listener: RequestListener) => Promise<string> }>({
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

// The browser logs each refusal that these tests ask for.
test.use({ expectedErrors: /Failed to load resource|blocked by CORS/ });

async function connect(page: Page, url: string, more: Record<string, string> = {}) {
  await page.goto('/playground/?scenario=lab');
  await page.getByLabel('Streamable HTTP address').fill(url);
  await page.getByText('Token, headers and sign-in').click();
  await button(page, 'Add a header').click();
  for (const [label, value] of Object.entries(more))
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, 'Connect').click();
}

async function signIn(page: Page, decision: string) {
  const [popup] = await Promise.all([
    page.context().waitForEvent('page'),
    button(page, 'Sign in').click(),
  ]);
  await Promise.all([
    popup.waitForEvent('close'),
    button(popup, decision).click({ noWaitAfter: true }),
  ]);
}

const sample = (name: string, baseURL: string) => [
  'sample',
  name,
  '--http',
  '0',
  '--cors',
  new URL(baseURL).origin,
];

test('with CORS, the page alone takes a call through input_required', async ({
  page,
  start,
  baseURL,
}) => {
  await connect(page, (await start(sample('ferry', baseURL))).address);
  await page.locator('[name="/to"]').selectOption({ index: 1 });
  await button(page, 'Call').click();
  await button(page, 'Submit').click();
  await expect(outcome(page)).toContainText('Sold');
});

test('a tool with x-mcp-header gets its header from a browser @slow', async ({
  page,
  start,
  baseURL,
}) => {
  await connect(page, (await start(sample('depot', baseURL))).address);
  const tools = page.getByRole('region', { name: 'List of tools' });
  await expect(tools.getByRole('form')).toBeVisible();
  await fillForm(tools.getByRole('form'), { '/city': { choose: 'Köln' } });
  await button(page, 'Call').click();
  await expect(outcome(page)).toContainText('Köln');
});

test('OAuth runs in a popup, steps up, and leaves no token behind', async ({
  page,
  start,
  baseURL,
}) => {
  await connect(page, (await start(sample('todos', baseURL))).address);
  await expect(page.getByText('needs you to sign in')).toBeVisible();
  await expectAccessible(page);
  await signIn(page, 'Allow');

  await openItem(page, 'add_todo');
  await page.locator('[name="/text"]').fill('Buy stamps');
  await button(page, 'Call').click();
  await expect(page.getByText(/asks for: .*todos:write/)).toBeVisible();
  await signIn(page, 'Allow');
  await expect(outcome(page)).toContainText('Added "Buy stamps"');

  const trace = JSON.stringify(await exportTrace(page));
  expect(trace).toMatch(/code_challenge_method=S256.*"authorization":"Bearer masked-\d+"/);
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  expect(trace + stored + (await page.content())).not.toMatch(/eyJ[\w-]+\.eyJ/);
});

test('a sign-in that is denied says so @slow', async ({ page, start, baseURL }) => {
  await connect(page, (await start(sample('todos', baseURL))).address);
  await signIn(page, 'Deny');
  await expect(notice(page)).toContainText('Signing in failed');
});

test('without CORS, that is named, with the command that relays it', async ({ page, start }) => {
  const { address } = await start(['sample', 'ferry', '--http', '0']);
  await connect(page, address);
  await expect(notice(page)).toContainText('CORS is the likely cause');
  await expect(page.getByRole('textbox', { name: /relay it/ })).toHaveValue(
    `npm start -- --url "${address}"`,
  );
  await expect(rows(page).filter({ hasText: 'initialize' })).toHaveCount(0);
});

test('each other failure says which it was @slow', async ({ page, listen, start }) => {
  const seen = [];
  const answering = (status: number, allowed = 'authorization, *') =>
    listen((request, response) => {
      if (request.method === 'POST')
        seen.push([request.headers.authorization, request.headers['x-pin']]);
      const cors = { 'access-control-allow-origin': '*', 'access-control-allow-headers': allowed };
      response
        .writeHead(request.method === 'OPTIONS' ? 204 : status, {
          ...cors,
          'content-type': 'text/html',
        })
        .end('<b>Hi</b>');
    });

  await connect(page, await answering(401), {
    'Bearer token': 'Bearer abc',
    'Name of header 1': 'X-Pin',
    'Value of header 1': '12',
  });
  await expect(notice(page)).toContainText('401: the server refused the token');
  expect(seen).toEqual([['Bearer abc', '12']]);

  await connect(page, await answering(200));
  await expect(notice(page)).toContainText('not an MCP endpoint');

  await connect(page, await answering(200, 'content-type, mcp-protocol-version'));
  await expect(notice(page)).toContainText(/CORS is the likely cause.*Allow-Headers.*mcp-method/);

  const stopped = await start(['sample', 'ferry', '--http', '0']);
  await stopped.stop();
  await connect(page, stopped.address);
  await expect(notice(page)).toContainText('Unreachable');

  await connect(page, 'javascript://alert(1)');
  await expect(notice(page)).toContainText('not an http or https address');
});

for (const provider of ['openai', 'anthropic'] as const) {
  test(`a real model (${provider}) asks for consent, and its key is kept nowhere`, async ({
    page,
    allowedHosts,
  }) => {
    const key = 'sk-0123456789';
    const { url, close } = await startProvider(provider, key);
    allowedHosts.add(new URL(url).host);
    await openSample(page, 'tides');
    await section(page, 'Model');
    await page.getByText('Use a real model').click();
    if (provider === 'anthropic') await section(page, 'Anthropic');
    await page.getByLabel('API address').fill(url);
    await page.getByRole('textbox', { name: 'Model', exact: true }).fill('mock');
    await page.getByLabel('API key').fill(key);
    await button(page, 'Use this model').click();

    await page.getByLabel('Your prompt').fill('High tide at Oban?');
    await button(page, 'Ask mock').click();
    await button(page, 'Allow').click();
    await expect(page.getByText(/The tool said: .*05:40/).last()).toBeVisible();
    const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    expect(stored + JSON.stringify(await exportTrace(page))).not.toContain(key);
    close();
  });
}
