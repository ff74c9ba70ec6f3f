import { text } from 'node:stream/consumers';
import { expect, expectAccessible } from './fixtures';
import { outcome } from './lab-page';
import { button, rows, stepOn } from './playground-page';
import { connect, test } from './remote-page';

// The browser logs each refusal that these tests ask for.
test.use({ expectedErrors: /Failed to load resource/ });

/** A server of 2025-11-25 whose one tool counts the calls of its session. */
function counter() {
  const sessions = new Map();
  const ended = [];
  let starts = 0;

  async function listener(request, response) {
    const { id, method } = JSON.parse((await text(request)) || '{}');
    const session = request.headers['mcp-session-id'];
    for (const name of ['allow-origin', 'allow-headers', 'allow-methods', 'expose-headers'])
      response.setHeader(`access-control-${name}`, '*');
    const answer = (result, headers = {}) =>
      response
        .writeHead(200, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify({ jsonrpc: '2.0', id, result }));

    if (request.method === 'OPTIONS') return response.writeHead(204).end();
    if (request.method === 'GET') return response.writeHead(405).end();
    if (method === 'initialize') {
      const fresh = `session-${++starts}`;
      sessions.set(fresh, 0);
      const serverInfo = { name: 'counter', version: '1' };
      const result = { protocolVersion: '2025-11-25', capabilities: { tools: {} }, serverInfo };
      return answer(result, { 'mcp-session-id': fresh });
    }
    if (!sessions.has(session)) return response.writeHead(session ? 404 : 400).end();
    if (request.method === 'DELETE') ended.push(session);
    if (id === undefined) return response.writeHead(202).end();
    if (method === 'tools/list')
      return answer({ tools: [{ name: 'count', inputSchema: { type: 'object' } }] });
    sessions.set(session, sessions.get(session) + 1);
    answer({ content: [{ type: 'text', text: `Call ${sessions.get(session)}, start ${starts}` }] });
  }
  return { listener, sessions, ended };
}

test('a lost session is replaced, or Reconnect is offered if it held state', async ({
  page,
  listen,
}) => {
  const { listener, sessions, ended } = counter();
  await connect(page, await listen(listener));
  await expect(button(page, 'Call')).toBeVisible();

  sessions.clear();
  await button(page, 'Call').click();
  await expect(outcome(page)).toContainText('Call 1, start 2');

  sessions.clear();
  await button(page, 'Call').click();
  await expect(outcome(page)).toContainText('this request did not run');
  await outcome(page).getByRole('button', { name: 'Reconnect' }).click();
  await expect(outcome(page)).toBeHidden();
  await button(page, 'Call').click();
  await expect(outcome(page)).toContainText('Call 1, start 3');

  await page.getByRole('button', { name: /^Remove / }).click();
  await expect(rows(page).filter({ hasText: 'DELETE' })).toHaveCount(1);
  await expect.poll(() => ended).toEqual(['session-3']);
});

test('leaving the page ends the session @slow', async ({ page, listen }) => {
  const { listener, ended } = counter();
  await connect(page, await listen(listener));
  await expect(button(page, 'Call')).toBeVisible();
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto('about:blank');
  await expect.poll(() => ended).toEqual(['session-1']);
});

test('Reset ends the session @slow', async ({ page, listen }) => {
  const { listener, ended } = counter();
  await connect(page, await listen(listener));
  await expect(button(page, 'Call')).toBeVisible();
  await button(page, 'Reset').click();
  await button(page, 'Discard the run').click();
  await expect.poll(() => ended).toEqual(['session-1']);
});

test('a sample that has lost its session offers Reconnect too @slow', async ({ page }) => {
  await page.goto('/playground/?scenario=lost-session');
  await stepOn(page);
  await expect(page.getByRole('heading', { name: 'The session is lost' })).toBeVisible();
  await button(page, 'Reconnect').first().click();
  await expect(rows(page).last()).toContainText('stream ends');
  await expect(button(page, 'Reconnect')).toHaveCount(0);
});

test('an older server is told what to change, with the step and the new way @slow', async ({
  page,
  listen,
  context,
}) => {
  await connect(page, await listen(counter().listener));
  await button(page, 'What must it change?').click();
  const list = page.getByRole('region', { name: /^What must .* change\?$/ });
  await expect(list.getByRole('heading', { level: 2 })).toBeFocused();
  await expect(list).toContainText('which were not called: count');
  await expectAccessible(page);

  const item = list.getByRole('listitem').filter({ hasText: 'The handshake' });
  const opening = context.waitForEvent('page');
  await item.getByRole('link', { name: /^See it run/ }).click();
  await expect(rows(await opening)).toContainText([/start/, /server\/discover/, /complete/]);

  await item.getByRole('button', { name: 'Show the step' }).click();
  await expect(page.getByRole('heading', { name: 'The server starts a session' })).toBeVisible();
});
