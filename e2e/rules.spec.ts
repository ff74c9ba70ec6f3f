import { json } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { expect, expectAccessible } from './fixtures';
import { callTool, mode, openSample } from './lab-page';
import { openScenario, rows, selectedRow } from './playground-page';
import { connect, test } from './remote-page';
import { importTrace } from './share-page';

const panel = (page: Page) => page.getByRole('tabpanel').first();
const heading = (page: Page) => panel(page).getByRole('heading').last();

const handshake = (protocolVersion: string) => {
  const who = { name: 'garden', version: '1' };
  return [
    { id: 0, method: 'initialize', params: { protocolVersion, capabilities: {}, clientInfo: who } },
    { id: 0, result: { protocolVersion, capabilities: { tools: {} }, serverInfo: who } },
    { method: 'notifications/initialized' },
    { id: 1, method: 'tools/list' },
  ];
};

async function judge(page: Page, ...messages: object[]) {
  await openScenario(page, 'one-call');
  const lines = messages.map((message) => JSON.stringify({ jsonrpc: '2.0', ...message }));
  await importTrace(page, 'garden.log', lines.join('\n'));
  await expect(page.getByRole('combobox', { name: 'Scenario' })).toContainText('garden.log');
  await mode(page, 'Rules');
}

test('a server that worked is cleared, with the number of rules that applied', async ({ page }) => {
  await openSample(page, 'weather');
  await mode(page, 'Rules');
  await expect(heading(page)).toHaveText('No rule broken so far');
  await expect(panel(page)).toContainText(/weather: \d+ of \d+ rules applied, those of 2026-07-28/);
});

test('an older server is held to its own revision', async ({ page }) => {
  await judge(page, ...handshake('2025-06-18'), { id: 1, result: { tools: [], nextCursor: null } });
  await expect(panel(page)).toContainText(/rules applied, those of 2025-06-18.*MUST.*nextCursor/s);
  await expect(page.getByRole('list', { name: 'Findings' }).getByRole('link')).toHaveAttribute(
    'href',
    /specification\/2025-06-18\//,
  );
});

test('one habit of an SDK has one card, after what the author can mend @slow', async ({ page }) => {
  const inputSchema = { type: 'object' };
  const properties = { result: { title: 'Result', type: 'string' } };
  const outputSchema = { type: 'object', title: 'sowOutput', properties, required: ['result'] };
  const tools = [
    { name: 'sow', inputSchema, outputSchema },
    { name: 'reap', inputSchema },
  ];
  const calls = ['sow', 'sow', 'reap'].flatMap((name, at) => [
    { id: at + 2, method: 'tools/call', params: { name } },
    {
      id: at + 2,
      result: {
        content: [{ type: 'text', text: `row ${at}` }],
        structuredContent: { result: `row ${at}` },
      },
    },
  ]);
  await judge(page, ...handshake('2025-11-25'), { id: 1, result: { tools } }, ...calls);
  await expect(page.getByRole('list', { name: 'Findings' }).getByRole('listitem')).toHaveText([
    /row 2.*To fix it/,
    /row 0.*An official SDK.*first of 2/,
  ]);
});

test('what failed comes first, and its server is not cleared', async ({ page }) => {
  const error = { code: -32603, message: 'database is down' };
  await judge(page, ...handshake('2025-11-25'), { id: 1, error });
  await expect(panel(page)).toContainText(/Something failed.*database is down.*rules applied/s);
  await expect(panel(page)).not.toContainText('No rule broken');
  await expectAccessible(page);
  await page.getByRole('region', { name: 'What failed' }).getByRole('button').click();
  await expect(selectedRow(page)).toContainText('-32603');
});

test('a server that has not answered is not cleared', async ({ page }) => {
  await judge(page, ...handshake('2025-11-25'));
  await expect(panel(page)).toContainText(/Something failed.*tools\/list: The log has no answer/s);
});

test('a later revision is named, and not judged', async ({ page }) => {
  await judge(page, ...handshake('2027-03-01'), { id: 1, result: { tools: 'new' } });
  await expect(heading(page)).toHaveText('Nothing has been judged');
  await expect(panel(page)).toContainText('2027-03-01 is later than');
});

test('a header that CORS hides from the page is not missed', async ({ page, listen }) => {
  const result = {
    resultType: 'complete',
    supportedVersions: ['2026-07-28'],
    capabilities: {},
    ttlMs: 0,
    cacheScope: 'private',
    _meta: { 'io.modelcontextprotocol/serverInfo': { name: 'garden', version: '1' } },
  };
  const url = await listen((request, response) => {
    response.writeHead(200, {
      'access-control-allow-origin': '*',
      'access-control-allow-headers': '*',
      'content-type': 'text/event-stream',
      'x-accel-buffering': 'no',
    });
    if (request.method !== 'POST') return void response.end();
    void json(request).then(({ id }) =>
      response.end(`data: ${JSON.stringify({ jsonrpc: '2.0', id, result })}\n\n`),
    );
  });
  await connect(page, url);
  await expect(rows(page).filter({ hasText: 'complete' })).toBeVisible();
  await mode(page, 'Rules');
  await expect(heading(page)).toHaveText('No rule broken so far');
});

test('a server with views is held to the rules of MCP Apps too @slow', async ({ page }) => {
  await openSample(page, 'kiosk');
  await callTool(page, 'show_order');
  await callTool(page, 'show_menu');
  await mode(page, 'Rules');
  await expect(panel(page)).toContainText('those of 2026-07-28 and MCP Apps');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText(
    /show_order has a view.*ui:\/\/kiosk\/menu/s,
  );
});
