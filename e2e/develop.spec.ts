import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { SERVE, test } from './command';
import { expect } from './fixtures';
import { callTool, mode, openItem, outcome, section } from './lab-page';
import { button, rows } from './playground-page';

const TICKETS = 'cli/testing/servers/tickets-sdk1.mjs';

test('a server is developed on disk, with the page open beside it', async ({
  page,
  start,
}, info) => {
  const folder = info.outputPath('project');
  const file = `${folder}/server.mjs`;
  const source = readFileSync(TICKETS, 'utf8');
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, `${source}\nconsole.log('Ready');`);
  await page.goto((await start([...SERVE, '--watch', folder, '--', 'node', file])).address);
  await openItem(page, 'use_project');
  const name = page.locator('[name="/name"]');
  await name.fill('garden');
  await button(page, 'Call').click();
  await expect(outcome(page)).toContainText('ok');

  await name.fill('half-typed');
  const slower = "console.error('Edited'); await new Promise((done) => setTimeout(done, 320));";
  writeFileSync(
    file,
    source.replace("'ok'", "'Now in ' + name").replace('project = name;', `$& ${slower}`),
  );
  await expect(rows(page).filter({ hasText: 'restart on save' })).toBeAttached();
  await expect(rows(page).filter({ hasText: '3 tools' }).last()).toHaveAccessibleName(
    /^tickets server/,
  );
  await expect(name).toHaveValue('half-typed');

  await section(page, 'Table');
  const calls = page
    .getByRole('grid', { name: 'Requests' })
    .getByRole('row', { name: /use_project/ });
  await calls.getByRole('button', { name: 'Call again' }).click();
  await expect(name).toHaveValue('garden');
  await name.press('Enter');
  await expect(outcome(page)).toContainText('Now in garden');

  // The new code waits for 320 ms, so the call cannot have been quicker.
  await expect(calls).toHaveCount(2);
  await expect(calls.last()).toContainText(/ok([3-9]\d\d ms|[\d.]+ s)/);
  await section(page, 'Logs');
  await expect(page.getByRole('log')).toContainText(/info notification\s*project garden/);
  await expect(page.getByRole('log')).toContainText('Edited');
  await mode(page, 'Rules');
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText(
    /Ready.*Not seen since the last restart/s,
  );
});

test('with elicitation switched off, the server meets a host that lacks it @slow', async ({
  page,
  start,
}) => {
  await page.goto((await start([...SERVE, '--', 'node', TICKETS])).address);
  await openItem(page, 'close_ticket');
  await page.locator('[name="/id"]').fill('7');
  await page.getByText('The client’s capabilities').click();
  const forms = page.getByRole('checkbox', { name: 'Elicitation: forms' });
  await forms.click();
  await expect(forms).not.toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Sampling' })).toBeChecked();
  await expect(rows(page).filter({ hasText: 'exit 0' })).toBeAttached();
  await callTool(page, 'close_ticket');
  await expect(outcome(page)).toContainText('does not support form elicitation');
});
