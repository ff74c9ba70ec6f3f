import { setCode } from './editor-page';
import { expect, test } from './fixtures';
import { callTool, mode, openServer, outcome, serverWith } from './lab-page';
import { button, exportTrace, rows } from './playground-page';

const resultsIn = ({ events }) =>
  events.flatMap(({ message }) => message?.result?.content?.[0].text ?? []);

async function run(page, body) {
  await mode(page, 'Edit');
  await setCode(page, serverWith(body));
  await button(page, 'Run').click();
  await expect(page.getByText('Same as the running code')).toBeVisible();
  await mode(page, 'Use');
}

test('a change of transport at an earlier row keeps every later call and edit @slow', async ({
  page,
}) => {
  await openServer(page, serverWith(`return say('first');`));
  await callTool(page, 'probe');
  await expect(outcome(page)).toContainText('first');
  await run(page, `return say('second');`);
  await callTool(page, 'probe');
  await expect(outcome(page)).toContainText('second');

  await page.getByRole('listbox', { name: 'Sequence diagram' }).press('Home');
  await page.getByRole('radio', { name: 'HTTP' }).click();
  await expect(page.getByRole('radio', { name: 'HTTP' })).toBeChecked();
  const trace = await exportTrace(page);
  expect([trace.events[0].transport, resultsIn(trace)]).toEqual(['http', ['first', 'second']]);
  await expect(rows(page).first()).toHaveAttribute('aria-selected', 'true');
});

test('a flood ends its call with the limit’s name, and Restart or Run goes on @slow', async ({
  page,
}) => {
  test.slow();
  const LIMIT = /limit of 100,000 events|3 s without yielding/;
  await openServer(page, serverWith(`while (true) console.log('row');`));
  await callTool(page, 'probe');
  await expect(outcome(page)).toContainText(LIMIT, { timeout: 90_000 });
  await outcome(page).getByRole('button', { name: 'Restart the server' }).click();
  await callTool(page, 'probe');
  await expect(outcome(page)).toContainText(LIMIT, { timeout: 90_000 });

  await run(page, `return say('calm again');`);
  await callTool(page, 'probe');
  await expect(outcome(page)).toContainText('calm again');
});
