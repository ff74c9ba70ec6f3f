import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test } from './fixtures';
import { mode } from './lab-page';
import {
  button,
  evidence,
  exportTrace,
  finish,
  openScenario,
  rows,
  selectedRow,
  stepOn,
  tab,
} from './playground-page';
import { importTrace, notice } from './share-page';

const META = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientCapabilities': {},
};
const LOG = [
  { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'brew', _meta: META } },
  { jsonrpc: '2.0', id: 1, result: { content: [{ type: 'text', text: '<b>Café</b>' }] } },
].map((message) => JSON.stringify(message));

test('an exported trace is stepped through again, and exports as it was @slow', async ({
  page,
}) => {
  await openScenario(page, 'one-call', 'HTTP');
  await finish(page, 'Allow', 'Submit');
  const trace = await exportTrace(page);
  const last = await selectedRow(page).innerText();

  await openScenario(page, 'two-servers');
  await importTrace(page, 'dinner.json', JSON.stringify(trace));
  await expect(page.getByRole('combobox', { name: 'Scenario' })).toContainText('dinner.json');
  await stepOn(page);

  await expect(selectedRow(page)).toHaveText(last, { useInnerText: true });
  expect(await exportTrace(page)).toEqual(trace);
  await tab(page, 'Server code').click();
  await expect(evidence(page)).toContainText('A recording holds no code.');
  await expectAccessible(page);
});

test('a log saved by PowerShell gets explanations and findings', async ({ page }) => {
  await openScenario(page, 'one-call');
  const text = `\ufeff${['Starting up', ...LOG].join('\r\n')}\r\n`;
  await importTrace(page, 'server.log', Buffer.from(text, 'utf16le'));
  await expect(page.getByText('Line 1 is not a JSON-RPC message')).toBeVisible();
  await stepOn(page);

  await expect(evidence(page)).toContainText('<b>Café</b>');
  await mode(page, 'Rules');
  await expect(page.getByRole('tabpanel').first()).toContainText(/SHOULD.*has no clientInfo/s);
});

const CRASH = readFileSync('playground/files/import/testing/never-answered.log', 'utf8');

const paste = (target, text: string) =>
  target.evaluate((element, pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

test('a pasted log says first what got no answer, and what the server printed', async ({
  page,
}) => {
  await openScenario(page, 'one-call');
  await paste(page.locator('body'), CRASH);

  await expect(notice(page)).toContainText('garden: initialize: The log has no answer to it.');
  await expect(notice(page).getByRole('group')).toHaveText(/^Traceback.*named 'httpx'$/s);
  await expect(selectedRow(page)).toContainText('initialize');
  await expect(page.getByText('at 2026-09-02T08:00:00.084Z')).toBeVisible();

  // A paste in a field is that field's. The importer has loaded, so it would act at once.
  await button(page, 'Search the trace').click();
  await paste(page.getByRole('searchbox'), 'initialize');
  await expectAccessible(page);
  await expect(notice(page)).toContainText('no answer');
});

test('on a phone, a log is pasted into a field @slow', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openScenario(page, 'one-call');
  await button(page, 'More').click();
  await button(page, 'Paste a log').click();
  await page.getByRole('textbox', { name: 'Log' }).fill(CRASH);
  await button(page, 'Open').click();
  await expect(notice(page).getByText(/No module named/)).toBeInViewport();
});

test('a file that cannot be read names the cause, and the run stays @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await stepOn(page);
  const trace = await exportTrace(page);
  const reached = await rows(page).count();

  for (const [content, cause] of [
    [JSON.stringify(trace).slice(0, -50), /cut short/],
    [JSON.stringify({ ...trace, version: 2 }), /newer version/],
    [JSON.stringify({ ...trace, events: [{ type: 'wire' }] }), /damaged/],
    [`${LOG[0]}\n`.repeat(100_002), /limit of 100,000 events/],
    ['Dear diary', /neither a trace nor a log/],
  ] as const) {
    await importTrace(page, 'mine.json', content);
    await expect(notice(page)).toContainText(cause);
  }
  await expect(rows(page)).toHaveCount(reached);
  await expect(button(page, 'Allow')).toBeVisible();
});
