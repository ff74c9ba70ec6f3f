import { expect, test } from './fixtures';
import {
  button,
  evidence,
  exportTrace,
  finish,
  openScenario,
  rows,
  selectedRow,
  stepOn,
  switchTransport,
  tab,
} from './playground-page';

const ENDINGS = [
  ['version-mismatch', [], '"name": "forecast"'],
  ['missing-capability', ['Allow'], 'I could not book it'],
  ['tool-error', ['Allow', 'Allow'], 'Köln Hbf leaves at 09:42'],
  ['cart', ['Allow', 'Allow', 'Allow'], 'Ordered 2 × green tea'],
  ['two-servers', ['Allow', 'Allow'], 'Take an umbrella'],
  ['progress', ['Allow'], 'Backed up photos, notes, music'],
] as const;

for (const [id, decisions, ending] of ENDINGS) {
  test(`${id} opens from its address and runs to its end @slow`, async ({ page }) => {
    await openScenario(page, id);
    await finish(page, ...decisions);
    await expect(evidence(page)).toContainText(ending);
    await expect(page.getByText('End of the run')).toBeVisible();
  });
}

test('Reset gives the same messages again @slow', async ({ page }) => {
  await openScenario(page, 'cart');
  await finish(page, 'Allow');
  const first = await exportTrace(page);

  await button(page, 'Reset').click();
  await expect(rows(page)).toHaveCount(0);
  await finish(page, 'Allow');
  expect(await exportTrace(page)).toEqual(first);
});

test('Play stops at the next decision @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('10');
  await button(page, 'Play').click();
  await expect(button(page, 'Allow')).toBeVisible();
  await expect(button(page, 'Play')).toBeDisabled();
  await expect(rows(page)).toHaveCount(9);
});

test('the keys, Back and the scrubber move over the run', async ({ page }) => {
  await openScenario(page, 'one-call');
  for (let press = 0; press < 4; press++) await page.keyboard.press('ArrowRight');
  await expect(selectedRow(page)).toHaveText('tools/list');
  await page.keyboard.press('ArrowLeft');
  await button(page, 'Back').click();
  await expect(selectedRow(page)).toHaveText('server/discover');

  await page.getByRole('slider', { name: 'Position in the run' }).fill('1');
  await expect(selectedRow(page)).toHaveText('start client');
  await expect(rows(page)).toHaveCount(4);
});

test('a field explains itself on hover and on focus, with a link @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await stepOn(page);
  await rows(page).nth(2).click();
  const explanation = page.getByRole('definition');

  await page.getByRole('term').getByText('resultType').hover();
  await expect(explanation).toContainText('input_required if the client must retry');
  await page.mouse.move(0, 0);
  await expect(explanation).toBeHidden();

  await page.getByRole('term').getByText('jsonrpc').focus();
  await page.keyboard.press('Tab');
  await expect(explanation.getByRole('link')).toBeFocused();
  await expect(explanation.getByRole('link')).toHaveAttribute(
    'href',
    'https://modelcontextprotocol.io/specification/2026-07-28/basic/index#messages',
  );
  await page.keyboard.press('Escape');
  await expect(explanation).toBeHidden();
});

test('the Wire tab shows one message in each framing, and as bytes @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await stepOn(page);
  await rows(page).nth(3).click();
  await tab(page, 'Wire').click();
  await expect(evidence(page)).toContainText(/stdin.*\{"method":"tools\/list".*\}\\n/);

  await switchTransport(page, 'HTTP');
  await expect(evidence(page)).toContainText('POST https://restaurant.example/mcp');
  await expect(evidence(page)).toContainText('mcp-method: tools/list');
  await page.getByRole('radio', { name: 'Bytes' }).check();
  await expect(evidence(page)).toContainText('7b 22 6d 65 74 68 6f 64');
});

test('“Who sees what” keeps the conversation from both servers @slow', async ({ page }) => {
  await openScenario(page, 'two-servers');
  await finish(page, 'Allow', 'Allow');
  await tab(page, 'Who sees what').click();
  const card = (title) => evidence(page).locator('section', { hasText: title });

  await expect(card("The model's context")).toContainText(/nervous.*Job interview/);
  await expect(card('weather has received')).toContainText('Bergen');
  await expect(card('weather has received')).not.toContainText(/nervous|interview/);
  await expect(card('calendar has received')).not.toContainText(/nervous|forecast/);

  await tab(page, 'Server code').click();
  await page.getByRole('radio', { name: 'weather' }).check();
  await expect(evidence(page)).toContainText("new McpServer({ name: 'weather'");
});

test('the address follows the scenario, and an unknown one is named', async ({ page }) => {
  await openScenario(page, 'nope');
  const notice = page.getByText('There is no scenario called “nope”');
  await expect(notice).toBeVisible();

  await page.getByRole('combobox', { name: 'Scenario' }).selectOption('cart');
  await expect(page).toHaveURL(/\?scenario=cart$/);
  await expect(notice).toBeHidden();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'A cart with a handle' })).toBeVisible();
});

test('HTTP works where the browser blocks storage @slow', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      configurable: true,
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await openScenario(page, 'progress');
  await finish(page, 'Allow');
  await expect(evidence(page)).toContainText('Backed up');
});
