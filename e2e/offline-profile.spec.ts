// What needs a real profile. Playwright's usual context is a private window.
import { mkdirSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { triesEach } from '../scripts/hostile-view/frame-checks';
import { NAVIGATIONS } from '../scripts/hostile-view/ways-out';
import { PLAYGROUND_CHECKS } from '../scripts/hostile-view/playground-checks';
import { TEST_BASE_PATH } from '../scripts/site/site-folder';
import { driverFor } from './apps-page';
import { filesOf, offlineSection, saveSite } from './offline-page';
import { button } from './playground-page';
import { startStaticHost } from './static-host';

const test = base.extend<{ preferences: object; port: number }>({
  preferences: [{}, { option: true }],
  context: async ({ playwright, launchOptions, preferences }, use, { outputDir }) => {
    mkdirSync(`${outputDir}/Default`, { recursive: true });
    writeFileSync(`${outputDir}/Default/Preferences`, JSON.stringify(preferences));
    const context = await playwright.chromium.launchPersistentContext(outputDir, launchOptions);
    await use(context);
    await context.close();
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright requires this form.
  port: async ({}, use) => {
    const [atRoot, below] = [filesOf('out'), filesOf('deploy')];
    const { port, stop } = await startStaticHost((request, response) =>
      atRoot(request, response, () => below(request, response)),
    );
    await use(port);
    stop();
  },
});

for (const path of ['/', `${TEST_BASE_PATH}/`])
  test(`the site at ${path} can be installed as an app @slow`, async ({ page, context, port }) => {
    const root = `http://127.0.0.1:${port}${path}`;
    await page.goto(`${root}glossary/`);
    const devtools = await context.newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    expect(installabilityErrors).toEqual([]);
    const { manifest } = await devtools.send('Page.getAppManifest');
    expect(manifest).toMatchObject({ id: root, scope: root, startUrl: root });
  });

test.describe(() => {
  test.use({ preferences: { profile: { default_content_setting_values: { cookies: 2 } } } });

  test('where site data is blocked, the page says so @slow', async ({ page, port }) => {
    await page.goto(`http://127.0.0.1:${port}/progress/`);
    await expect(offlineSection(page)).toContainText('This browser blocks site data');
    await expect(button(page, 'Save for offline')).toBeDisabled();
  });
});

test('a saved copy seals a view in, even from a host that sends no header @slow', async ({
  page,
  port,
}) => {
  test.setTimeout(240_000);
  const root = `http://bare.localhost:${port}/`;
  await saveSite(page, root);
  for (const check of [triesEach(NAVIGATIONS), ...Object.values(PLAYGROUND_CHECKS)])
    await check(driverFor(page), root);
});
