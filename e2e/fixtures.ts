import { setTimeout } from 'node:timers/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export { expect };

/** Playwright's `test`, failing whenever a page, frame or worker leaves the site or errs. */
export const test = base.extend<{
  pageGuard: undefined;
  expectedErrors: RegExp | undefined;
  allowedHosts: Set<string>;
  stoppedHosts: Set<string>;
}>({
  /** For a test that provokes errors on purpose. */
  expectedErrors: [undefined, { option: true }],
  /** For a test that has the page ask for a server of the test's own. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires this form.
  allowedHosts: ({}, use) => use(new Set()),
  /** Those that the test has stopped. A page may be fetching ahead from one at that moment. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires this form.
  stoppedHosts: ({}, use) => use(new Set()),
  pageGuard: [
    async ({ context, baseURL, expectedErrors, allowedHosts, stoppedHosts }, use) => {
      const siteHost = baseURL && new URL(baseURL).host;
      const problems: string[] = [];
      const checkHost = (url: string) => {
        // `data:` and `blob:` URLs have no host, and never reach the network.
        const { host } = new URL(url);
        if (host && host !== siteHost && !allowedHosts.has(host))
          problems.push(`Another host: ${url}`);
      };

      context.on('request', (request) => checkHost(request.url()));
      context.on('page', (page) => page.on('websocket', (socket) => checkHost(socket.url())));
      context.on('weberror', (event) => problems.push(`Uncaught: ${event.error().message}`));
      context.on('console', (message) => {
        if (message.type() !== 'error') return;
        const { url } = message.location();
        const isUnreachable = message.text().startsWith('Failed to load resource: net::');
        if (isUnreachable && stoppedHosts.has(URL.parse(url)?.host)) return;
        // A sandboxed script's address is its whole source, as a `data:` URL.
        problems.push(`Console error: ${message.text()} (${url.slice(0, 120)})`);
      });

      await use(undefined);
      const unexpected = problems.filter((problem) => !expectedErrors?.test(problem));
      expect(unexpected, 'The page must stay on its own host and raise no errors').toEqual([]);
    },
    { auto: true },
  ],
});

/**
 * Taps once. Playwright scrolls each target to the same spot faster than a person could, and the
 * browser takes two taps there within 400 ms for a double tap.
 */
export async function tap(target: Locator) {
  await target.tap();
  await setTimeout(450);
}

/**
 * Expects axe to find nothing on the page as it is now, in the light and in the dark theme.
 * A lesson's whole text takes axe many seconds, so a test of one part of it passes a selector.
 */
export async function expectAccessible(page: Page, within = 'html') {
  const wasDark = await page.evaluate(() => matchMedia('(prefers-color-scheme: dark)').matches);
  const violations: string[] = [];

  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await finishAnimations(page);
    // A sandbox shows nothing, and axe would wait on one that is busy or may not run scripts.
    const axe = new AxeBuilder({ page }).setLegacyMode().include(within).exclude('iframe[sandbox]');
    const runOnly = colorScheme === 'dark' ? ['color-contrast', 'link-in-text-block'] : undefined;
    const results = await axe.options({ resultTypes: ['violations'], runOnly }).analyze();
    for (const { id, help, nodes } of results.violations) {
      for (const { target, failureSummary } of nodes) {
        violations.push(`[${colorScheme}] ${id}: ${help}\n${target.join(' ')}\n${failureSummary}`);
      }
    }
  }

  await page.emulateMedia({ colorScheme: wasDark ? 'dark' : 'light' });
  expect(violations.length, `axe found:\n\n${violations.join('\n\n')}`).toBe(0);
}

/** Expects neither the page nor this part of it to scroll sideways at 360 px, or to be cut off. */
export async function expectFitsPhone(part: Locator) {
  const page = part.page();
  const size = page.viewportSize();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(part).toBeVisible();
  const overflow = () =>
    part.evaluate((element) => ({
      page: document.documentElement.scrollWidth - 360,
      inside: element.scrollWidth - element.clientWidth,
      beyond: Math.max(0, Math.floor(element.getBoundingClientRect().right) - 360),
    }));
  await expect.poll(overflow).toEqual({ page: 0, inside: 0, beyond: 0 });
  await page.setViewportSize(size);
}

/** Halfway through a fade, axe would measure the contrast of colours that nobody reads. */
function finishAnimations(page: Page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
  });
}
