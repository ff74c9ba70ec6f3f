import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import {
  chromium,
  type Browser,
  type CDPSession,
  type Locator,
  type Page,
  type Response,
} from '@playwright/test';
import { buildSync } from 'esbuild';
import { findBrowser } from '../browser/find-browser';
import type { Timing, Watch } from './watch';

/** Milliseconds after which a page counts as frozen. */
const FREEZE_TIMEOUT = 60_000;

declare const watch: Watch;

const [watcher] = buildSync({
  entryPoints: [path.join(import.meta.dirname, 'watch.ts')],
  bundle: true,
  write: false,
}).outputFiles;

/** One page in a browser of its own, with nothing cached, that can reach only this computer. */
export class Tab {
  readonly page: Page;
  readonly #browser: Browser;
  readonly #devtools: CDPSession;
  readonly #responses: Response[] = [];

  static async open(): Promise<Tab> {
    const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
    const browser = await chromium.launch({ executablePath: findBrowser(), args });
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(FREEZE_TIMEOUT);
    await page.addInitScript(watcher?.text ?? '');
    return new Tab(browser, page, await page.context().newCDPSession(page));
  }

  private constructor(browser: Browser, page: Page, devtools: CDPSession) {
    this.page = page;
    this.#browser = browser;
    this.#devtools = devtools;
    page.on('response', (response) => this.#responses.push(response));
  }

  /** Opens a page, and lets it finish starting. One with an event stream never has an idle network. */
  async settleAt(address: string): Promise<void> {
    await this.page.goto(address);
    await sleep(2_000);
  }

  /** Acts, and waits for some text to be drawn. Resolves with `undefined` if the page freezes. */
  async until(text: string, act: () => Promise<unknown>): Promise<Timing | undefined> {
    await this.page.evaluate((wanted) => watch.expect(wanted), text);
    const done = Promise.all([this.page.evaluate(() => watch.seen), act()]).then(
      ([timing]) => timing,
    );
    return Promise.race([done, sleep(FREEZE_TIMEOUT - 1_000, undefined, { ref: false })]);
  }

  lastPress(): Promise<number> {
    return this.page.evaluate(() => watch.lastPress);
  }

  /** The browser reports only tasks of over 50 ms, so 0 means that there was none. */
  async longestTaskSince(time: number): Promise<number> {
    await sleep(500);
    return this.page.evaluate((since) => watch.longestTaskSince(since), time);
  }

  async scriptKilobytes(): Promise<number> {
    const scripts = this.#responses.filter((response) => response.url().endsWith('.js'));
    const bodies = await Promise.all(scripts.map((response) => response.body()));
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
  }

  /** All that the host has sent or begun to send, as it was on the wire, headers included. */
  async receivedKilobytes(): Promise<number> {
    const fromHost = this.#responses.filter((response) => response.url().startsWith('http'));
    const sizes = await Promise.all(fromHost.map((response) => response.request().sizes()));
    const bytes = sizes.map((size) => size.responseHeadersSize + size.responseBodySize);
    return bytes.reduce((sum, each) => sum + each, 0) / 1000;
  }

  /** 1.6 Mbit/s down and 750 kbit/s up, with 150 ms for each request. */
  async slowNetwork(): Promise<void> {
    await this.#devtools.send('Network.enable');
    await this.#devtools.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      downloadThroughput: 1_600_000 / 8,
      uploadThroughput: 750_000 / 8,
    });
  }

  async heapMegabytes(): Promise<number> {
    await this.#devtools.send('HeapProfiler.collectGarbage');
    return (await this.#devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  }

  async workers(): Promise<number> {
    const { targetInfos } = await this.#devtools.send('Target.getTargets');
    return targetInfos.filter(({ type }) => type === 'worker').length;
  }

  close(): Promise<void> {
    return this.#browser.close();
  }
}

/** Playwright looks again only after half a second, which would be counted as the page's time. */
export async function pollFor(locator: Locator): Promise<Locator> {
  while ((await locator.count()) === 0) await sleep(25);
  return locator.first();
}

export async function press(locator: Locator): Promise<void> {
  await (await pollFor(locator)).click();
}
