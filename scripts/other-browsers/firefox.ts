import { launch } from 'puppeteer-core';
import which from 'which';
import type { Driver } from './checks';

/** Playwright drives only its own build of Firefox, so this uses WebDriver BiDi. */
export async function startFirefox(): Promise<Driver> {
  const executablePath =
    process.env.FIREFOX_PATH ??
    (await which('firefox-esr', { nothrow: true })) ??
    (await which('firefox'));
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1440, height: 900 },
    // Under a driver, Firefox would not preconnect, or let WebRTC reach a listener on this computer.
    extraPrefsFirefox: {
      'network.http.speculative-parallel-limit': 20,
      'media.peerconnection.ice.loopback': true,
    },
  });
  const page = await browser.newPage();
  // The playground asks before it is left with a real server's trace in it.
  page.on('dialog', (dialog) => void dialog.accept());
  return {
    version: await browser.version(),
    visit: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    close: () => browser.close(),
  };
}
