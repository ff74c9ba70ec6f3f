import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { SERVE, test } from './command';
import { expect, expectAccessible, expectFitsPhone } from './fixtures';
import { tabTo } from './keyboard';
import { mode } from './lab-page';
import { button, exportTrace, rows, selectedRow } from './playground-page';

const TICKETS = 'cli/testing/servers/tickets-sdk1.mjs';

/** Another host, which starts the entry as a desktop app would: elsewhere, and with no PATH. */
async function hostWith(entry) {
  const client = new Client({ name: 'some-host', version: '1' });
  await client.connect(
    new StdioClientTransport({ ...entry, cwd: '/', env: { PATH: '' }, stderr: 'ignore' }),
  );
  return client;
}

test('the page gives the entry, and draws what a host records with it', async ({
  page,
  start,
}, info) => {
  const file = info.outputPath('traffic.jsonl');
  const { address } = await start([...SERVE, '--follow', file, '--', 'node', TICKETS]);
  await page.goto(address);
  await expect(page.getByText('Nothing is recorded yet.')).toBeVisible();
  await expectAccessible(page);
  await expectFitsPhone(page.getByRole('tabpanel', { name: 'Record' }));
  const field = page.getByRole('textbox', { name: /^Entry for/ });
  await tabTo(field);
  const config = await field.inputValue();
  const [entry] = Object.values<{ args: string[] }>(JSON.parse(config).mcpServers);
  expect(entry.args.at(-1)).toBe(path.resolve(TICKETS));

  const first = await hostWith(entry);
  await first.listTools();
  await expect(rows(page).filter({ hasText: 'tools/list' }).first()).toBeVisible();
  await mode(page, 'Rules');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('list roots!');
  await mode(page, 'Inspect');
  await first.close();
  await expect(selectedRow(page)).toContainText(/exit \d/);

  // The host restarts its server, while the reader looks at an earlier step.
  await button(page, 'Back').click();
  const position = page.getByRole('slider', { name: 'Position in the run' });
  await expect(selectedRow(page)).not.toContainText(/exit \d/);
  const place = await position.inputValue();
  const second = await hostWith(entry);
  await second.callTool({ name: 'use_project', arguments: { name: 'plain-at-first-3' } });
  await expect(rows(page).filter({ hasText: 'use_project' }).first()).toBeAttached();
  await expect(position).toHaveValue(place);

  // What turns out to be a secret leaves the steps that are drawn already.
  await second.callTool({ name: 'close_ticket', arguments: { id: 1, token: 'plain-at-first-3' } });
  await second.close();
  const exported = async () => JSON.stringify(await exportTrace(page));
  await expect.poll(exported).toMatch(/^(?!.*plain-at-first-3).*"exit".*"exit"/);

  await page.reload();
  await expect(selectedRow(page)).toContainText(/exit \d/);
  const { events } = await exportTrace(page);
  expect(events.filter(({ type }) => type === 'connect')).toHaveLength(2);
  expect(new Set(events.map(({ server }) => server)).size).toBe(1);
});
