import { clientMetadata } from '../playground/engine/oauth/credentials';
import { startOidcServers } from '../playground/engine/oauth/testing/oidc-servers';
import { expect, expectAccessible } from './fixtures';
import { guardedServer } from './guarded-server';
import { callTool, openItem, outcome } from './lab-page';
import { button, exportTrace } from './playground-page';
import { connect, sample, signIn, test } from './remote-page';
import { notice } from './share-page';

// The browser logs each 401 and 403, and the metadata address that oidc-provider does not have.
test.use({ expectedErrors: /Failed to load resource|oauth-authorization-server.*blocked by CORS/ });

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

const SECRET = 'secret-0123456789';
const DOCUMENT = 'https://client.example/metadata.json';

for (const [name, typed, client] of [
  ['an id and a secret', { 'OAuth client id': 'mine', 'Client secret': SECRET }, `mine:${SECRET}`],
  ['a metadata URL', { 'Or a client metadata URL': DOCUMENT }, DOCUMENT],
] as const) {
  test(`a client with ${name} signs in, and later refreshes without asking @slow`, async ({
    page,
    listen,
  }) => {
    const server = guardedServer();
    await connect(page, await listen(server.listener), typed);
    await signIn(page, 'Allow');
    await expect(page.getByRole('region', { name: 'List of tools' })).toContainText('greet');

    server.expireToken();
    await callTool(page, 'greet');
    await expect(outcome(page)).toContainText('Welcome back');
    expect(server.exchanges).toEqual([
      { client, grant: 'authorization_code' },
      { client, grant: 'refresh_token' },
    ]);

    const trace = JSON.stringify(await exportTrace(page));
    for (const secret of [SECRET, btoa(client), ...server.issued])
      expect(trace).not.toContain(secret);
  });
}

test('oidc-provider signs the page in, steps it up and refreshes it @slow', async ({
  page,
  allowedHosts,
  baseURL,
}) => {
  // Its registration endpoint has no CORS, so a page alone needs an id. The slow suite registers.
  const client = {
    ...clientMetadata(new URL('/oauth/callback/', baseURL).href),
    client_id: 'mine',
  };
  const { resource, origins, grants, issued, revoke, close } = await startOidcServers({
    clients: [client],
  });
  for (const origin of origins) allowedHosts.add(new URL(origin).host);
  async function consent({ logsIn }) {
    const [popup] = await Promise.all([
      page.context().waitForEvent('page'),
      button(page, 'Sign in').click(),
    ]);
    if (logsIn) {
      await popup.getByPlaceholder('Enter any login').fill('ada');
      await popup.getByPlaceholder('and password').fill('any');
      await button(popup, 'Sign-in').click();
    }
    await Promise.all([
      popup.waitForEvent('close'),
      button(popup, 'Continue').click({ noWaitAfter: true }),
    ]);
  }

  await connect(page, resource, { 'OAuth client id': 'mine' });
  await consent({ logsIn: true });
  await callTool(page, 'write');
  await expect(page.getByText(/asks for: .*notes:write/)).toBeVisible();
  await consent({ logsIn: false });
  await expect(outcome(page)).toContainText('You may write');

  await revoke('AccessToken');
  await callTool(page, 'read');
  await expect(outcome(page)).toContainText('You may read');
  expect(grants).toEqual(['authorization_code', 'authorization_code', 'refresh_token']);
  const exits = JSON.stringify(await exportTrace(page)) + (await page.content());
  for (const secret of issued) expect(exits).not.toContain(secret);
  close();
});
