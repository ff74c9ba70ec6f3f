import type { Page } from '@playwright/test';
import { expect, expectAccessible } from './fixtures';
import { guardedServer } from './guarded-server';
import { callTool, openItem, outcome } from './lab-page';
import { button, exportTrace } from './playground-page';
import { connect, sample, test } from './remote-page';
import { notice } from './share-page';

// The browser logs each 401 and 403.
test.use({ expectedErrors: /Failed to load resource/ });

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
