import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser/find-browser';
import { LEAN_BROWSER } from './scripts/browser/lean-browser';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One slow moment should not cost an hour's run. A test that needed its retry is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  workers: 2,
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 30_000 },
  // Port 0 takes any free port, so two checkouts can test at once. Playwright puts the named
  // group into the environment, where its workers find it when they load this file.
  webServer: {
    command: 'node dist/main.js --port 0 --no-open',
    wait: { stdout: /(?<SITE_URL>http:\/\/\S+)/ },
  },
  use: {
    baseURL: process.env.SITE_URL,
    launchOptions: { executablePath: findBrowser(), args: LEAN_BROWSER },
    screenshot: 'only-on-failure',
  },
});
