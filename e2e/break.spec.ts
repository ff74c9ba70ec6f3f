import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { holdSwitch, mode, openSample } from './lab-page';
import { button, openScenario, rows, selectedRow } from './playground-page';

const panel = (page: Page) => page.getByRole('tabpanel').first();
const fault = (page: Page, name: string) =>
  page.getByRole('listitem').getByRole('button', { name }).click();

test('a fault finds its message, the server refuses it, and the rule is named', async ({
  page,
}) => {
  await openScenario(page, 'one-call');
  await mode(page, 'Break');
  await expectAccessible(page);
  await page.getByRole('button', { name: /Mismatched header/ }).click();
  await button(page, 'Allow').click();
  await expect(selectedRow(page)).toContainText('-32020');
  await expect(page.getByRole('radio', { name: 'HTTP' })).toBeChecked();

  await button(page, 'Back').click();
  await expect(page.getByRole('tabpanel').first()).toContainText(/MUST.*Mcp-Method/s);
  await expect(panel(page)).toContainText('You changed the header mcp-method from tools/call');
});

test('a held message is edited, and at the same place dropped instead @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await button(page, 'Step').click();
  await mode(page, 'Break');
  await button(page, 'Edit it').click();
  const body = page.getByRole('textbox', { name: 'Body' });
  await body.fill((await body.inputValue()).replace('2026-07-28', '1999-01-01'));
  await button(page, 'Send the edit').click();
  await expect(selectedRow(page)).toContainText('-32022');

  await mode(page, 'Break');
  await rows(page).first().click();
  await button(page, 'Drop the server/discover request').click();
  await expect(rows(page).filter({ hasText: /you drop/ })).toHaveCount(1);
  await expect(rows(page).filter({ hasText: '-32022' })).toHaveCount(0);
});

test('an armed fault is named, and its refusal is explained and judged @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await mode(page, 'Break');
  await fault(page, 'Clock moved forward');
  await expect(page.getByText('“Clock moved forward” is armed.')).toBeInViewport();
  await expectAccessible(page);
  await button(page, 'Allow').click();
  await button(page, 'Submit').click();
  await expect(page.getByRole('heading', { name: 'The state has expired' })).toBeVisible();
  await expect(panel(page)).not.toContainText('is armed');

  await mode(page, 'Rules');
  await expect(panel(page)).toContainText(/No rule broken.*The server was right to refuse/s);
  await button(page, 'Show the refusal').click();
  await expect(selectedRow(page)).toContainText('-32602');
});

test('a fault with nothing to strike offers a scenario where it works @slow', async ({ page }) => {
  await openSample(page, 'weather');
  await mode(page, 'Break');
  await fault(page, 'Altered requestState');
  await expect(page.getByText(/It needs a retry that carries/)).toBeInViewport();
  await button(page, 'Try it on “One call, end to end”').click();
  await button(page, 'Allow').click();
  await button(page, 'Submit').click();
  await expect(page.getByRole('heading', { name: 'The state fails verification' })).toBeVisible();
  await expect(page).toHaveURL(/scenario=one-call/);
});

test('a retry works on another replica, and a cart does not @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await mode(page, 'Break');
  await fault(page, 'Another replica');
  await button(page, 'Allow').click();
  await button(page, 'Submit').click();
  await expect(panel(page)).toContainText('the state travelled in the request');
  await button(page, 'Try it on “A cart with a handle”').click();
  await expect(page.getByText('“Another replica” is armed.')).toBeVisible();
});

test('a drop runs on to its timeout, or waits if messages are held @slow', async ({ page }) => {
  const timeout = page.getByRole('heading', { name: 'The request times out' });
  await openScenario(page, 'one-call', 'HTTP');
  await mode(page, 'Break');
  await button(page, 'Go to the next message').click();
  await button(page, 'Drop the server/discover request').click();
  await expect(timeout).toBeVisible();
  await expect(panel(page)).toContainText('at 60 s');

  await button(page, 'Reset').click();
  await mode(page, 'Break');
  await holdSwitch(page).check();
  await button(page, 'Go to the next message').click();
  await button(page, 'Drop the server/discover request').click();
  await button(page, 'Run on until the client gives up').click();
  await expect(timeout).toBeVisible();
});

test('two transports, and two eras, stand side by side @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await mode(page, 'Compare');
  await expect(panel(page)).toContainText('POST https://restaurant.example/mcp');
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'New and old protocol' }).click();
  await expect(
    panel(page).getByRole('button', { name: /server\/discover.*initialize/ }),
  ).toBeVisible();
  await expect(
    panel(page).getByRole('button', { name: /input_required.*elicitation/ }),
  ).toBeVisible();
});
