import { control, inView } from './apps-page';
import { SERVE, test } from './command';
import { expect } from './fixtures';
import { outcome } from './lab-page';
import { button } from './playground-page';

const TIME = /\d{4}-\d\d-\d\dT[\d:.]+Z/;

for (const name of ['basic-vanillajs', 'basic-react']) {
  test(`the official example "${name}" draws its view, which calls back @slow`, async ({
    page,
    start,
  }) => {
    // Without `--stdio`, it listens on every interface.
    const command = [`node_modules/.bin/mcp-server-${name}`, '--stdio'];
    await page.goto((await start([...SERVE, '--', ...command])).address);
    await button(page, 'Call').click();
    await expect(outcome(page)).toContainText(TIME);
    const [first] = TIME.exec(await outcome(page).textContent());
    const shown = inView(page).getByText(TIME);
    await expect(shown).toHaveText(first);

    await control(page, 'Get Server Time').click();
    await expect(page.getByRole('heading', { name: /^Let the view call get-time/ })).toBeVisible();
    await expect(shown).toHaveText(first);
    await button(page, 'Allow').click();
    await expect(shown).not.toHaveText(first);
    await expect(shown).toHaveText(TIME);
  });
}
