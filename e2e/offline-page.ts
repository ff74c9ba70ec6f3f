import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Page } from '@playwright/test';
import sirv from 'sirv';
import { writeWorker } from '../scripts/site/write-worker';
import { expect } from './fixtures';
import { button } from './playground-page';
import { test as base } from './remote-page';
import { startStaticHost } from './static-host';

/** On /progress/, in the built site and in its next release. */
export const WORDS = { first: 'are kept in this browser', next: 'are held in this browser' };
export const WHILE_SAVING = { timeout: 90_000 };

export const offer = (page: Page) => page.getByRole('region', { name: 'New release' });
export const offlineSection = (page: Page) => page.getByRole('region', { name: 'Offline' });

export async function saveSite(page: Page, root: string) {
  await page.goto(`${root}progress/`);
  await button(page, 'Save for offline').click();
  await expect(button(page, 'Saved for offline')).toBeVisible(WHILE_SAVING);
  await page.waitForFunction(
    (worker) => navigator.serviceWorker.controller?.scriptURL === worker,
    `${root}sw.js`,
  );
}

/** The address of everything in the origin's caches, without Workbox's digest. */
export function storedAddresses(page: Page) {
  return page.evaluate(async () => {
    const addresses = [];
    for (const name of await caches.keys())
      for (const { url } of await (await caches.open(name)).keys())
        addresses.push(url.replace(/\?__WB_REVISION__=[^&]+$/, ''));
    return addresses.sort();
  });
}

/** Another build would take minutes. This has other words and another id, and every chunk moves. */
function writeNextRelease(folder: string) {
  const first = readFileSync('out/release.txt', 'utf8');
  const next = '2'.repeat(first.length);
  const change = (text: string) =>
    text
      .replaceAll(first, next)
      .replaceAll('static/chunks/', 'static/pieces/')
      .replaceAll(WORDS.first, WORDS.next);

  for (const entry of readdirSync('out', { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || /\.(br|gz)$/.test(entry.name)) continue;
    const from = path.join(entry.parentPath, entry.name);
    const to = path.join(folder, change(path.relative('out', from).replaceAll(path.sep, '/')));
    mkdirSync(path.dirname(to), { recursive: true });
    writeFileSync(to, change(readFileSync(from, 'latin1')), 'latin1');
  }
  writeWorker(folder, next);
}

export const filesOf = (folder: string) => sirv(folder, { dev: true });

interface Host {
  root: string;
  /** What it sends from now on. */
  deploy(sendFile: RequestListener): void;
  stop(): void;
}

export const test = base.extend<{ host: Host }, { nextRelease: string }>({
  /** The `out/` folder of a later release. */
  nextRelease: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires this form.
    async ({}, use) => {
      const parent = mkdtempSync(path.join(tmpdir(), 'next-release-'));
      writeNextRelease(path.join(parent, 'out'));
      await use(path.join(parent, 'out'));
      rmSync(parent, { recursive: true });
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  /** A static host with the documented headers. It begins with the built site. */
  host: async ({ allowedHosts, stoppedHosts }, use) => {
    let sendFile: RequestListener = filesOf('out');
    const { port, stop } = await startStaticHost((...exchange) => sendFile(...exchange));
    const name = `127.0.0.1:${port}`;
    allowedHosts.add(name);
    await use({
      root: `http://${name}/`,
      deploy: (next) => (sendFile = next),
      stop: () => (stoppedHosts.add(name), stop()),
    });
    stop();
  },
});
