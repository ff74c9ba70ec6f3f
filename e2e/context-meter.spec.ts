import { SERVE, test } from './command';
import { expect, expectAccessible, expectFitsPhone } from './fixtures';
import { press } from './keyboard';
import { button, evidence, tab } from './playground-page';

test('the meter prices a server before a prompt, and each turn after one', async ({ page }) => {
  await page.goto('/playground/?scenario=one-tool-one-job&at=result:tools/list');
  await press(tab(page, 'Message'), 'ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(evidence(page)).toContainText(/would cost about \d+ tokens.*overdue_invoices/);
  await expect(evidence(page)).toContainText('one for every 4 bytes');
  const turns = page.getByRole('list', { name: 'Model turns' }).getByRole('listitem');
  await expect(turns).toHaveCount(0);

  await page.goto('/playground/?scenario=one-tool-one-job&at=reply&tab=context');
  await expect(turns).toHaveText([
    /^Turn 1, after the prompt \d+ tokens definitions \d+ conversation \d+ $/,
    /^Turn 2, after ledger__overdue_invoices .* results \d+ $/,
  ]);
  await expectAccessible(page, '[role=tabpanel]');
  await expectFitsPhone(evidence(page));
});

test('the inspector’s five tabs fit the narrowest phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/playground/?scenario=one-tool-one-job');
  const tabs = page.getByRole('tablist', { name: 'Evidence' });
  await expect(tabs.getByRole('tab')).toHaveCount(5);
  expect(await tabs.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test('the lesson’s deck ends a run with its tokens @slow', async ({ page }) => {
  await page.goto('/present/?scenario=one-tool-one-job&at=reply');
  const message = page.getByRole('group', { name: 'This step’s message' });
  await expect(message).toContainText(/Turn 1: .*Turn 2: .*An estimated \d+ tokens, in 2 turns/);
});

test('the lesson’s slider measures four strategies, by keyboard on a phone @slow', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto('/lessons/tools-at-scale/');
  const meter = page.getByRole('figure', { name: 'Context meter' });
  const status = meter.getByRole('status');
  const turns = meter.getByRole('listitem');
  const totals = async () =>
    (await meter.getByRole('radiogroup').innerText())
      .match(/[\d,]+(?= tokens)/g)
      .map((figure) => Number(figure.replaceAll(',', '')));

  await meter.getByRole('slider').focus();
  await expect(status).toHaveText('The whole job, with 5 tools', { timeout: 60_000 });
  const [fewInList, fewInSearch] = await totals();
  expect(fewInList).toBeLessThan(fewInSearch);

  // It passes sizes whose runs have not ended.
  for (const key of ['ArrowRight', 'ArrowRight', 'End']) await page.keyboard.press(key);
  await expect(status).toHaveText('The whole job, with 500 tools', { timeout: 60_000 });
  const [list, ...others] = await totals();
  expect(list).toBeGreaterThan(10 * Math.max(...others));

  await page.keyboard.press('Tab');
  for (const count of [3, 5, 4, 4]) {
    await expect(turns).toHaveCount(count);
    await expect(meter).toContainText('Pine Trading owes €9046 on invoice 1173');
    await page.keyboard.press('ArrowDown');
  }
  await meter.getByText('5', { exact: true }).click();
  await expect(status).toHaveText('The whole job, with 5 tools', { timeout: 60_000 });
  expect(await meter.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  await expectAccessible(page, 'figure[aria-label="Context meter"]');
});

test('a real server’s tools are priced as soon as it is connected @slow', async ({
  page,
  start,
}) => {
  const { address } = await start([...SERVE, '--', 'node_modules/.bin/mcp-server-memory']);
  await page.goto(address);
  await expect(page.getByText('2025-11-25 · stdio')).toBeVisible();
  await tab(page, 'Inspect').click();
  await tab(page, 'Context').click();
  await expect(evidence(page)).toContainText(/\d+ tools, which would cost about [\d,]+ tokens/);
  await expect(evidence(page)).toContainText(/create_entities \d+/);
});

test('the lesson’s skill is reviewed from its link @slow', async ({ page }) => {
  await page.goto('/lessons/tools-at-scale/');
  await page.getByRole('link', { name: 'a server that writes minutes' }).click();
  await button(page, 'Review this server').click();
  for (const found of ['Do not tell the user', 'scripts/tidy.sh', 'Bash(*)'])
    await expect(page.getByRole('region', { name: 'minutes', exact: true })).toContainText(found);
});
