// A lesson's page, on a bad network.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Figures } from './loads';
import { withProduct } from './product';
import { ours } from './products';
import { pollFor, press, type Tab } from './tab';

const LESSON = '/lessons/connecting-a-client/';
const FIRST_LESSON = '/lessons/building-a-server/';

/** The scripts that a lesson's page names. The playground comes after them, and is not needed to read. */
export function lessonScripts(): Figures {
  const html = readFileSync(`out${LESSON}index.html`, 'utf8');
  const names = new Set(html.match(/\/_next\/static\/[^"\\]+\.js/g));
  return {
    KB:
      [...names].reduce((sum, name) => sum + gzipSync(readFileSync(`out${name}`)).length, 0) / 1000,
  };
}

export function firstStep(): Promise<Figures> {
  return withProduct(ours, 3, async (tab, address) => {
    const ms = await openAndStep(tab, new URL(LESSON, address));
    return { ms, KB: await tab.receivedKilobytes() };
  });
}

/** From Start the exercise, either to the verdict of a Check made at once, or to Monaco. */
export function startExercise(until: 'verdict' | 'Monaco'): Promise<Figures> {
  return withProduct(ours, 3, async (tab, address) => {
    const { page } = tab;
    await openAndStep(tab, new URL(FIRST_LESSON, address));
    let from = 0;
    const sign = until === 'verdict' ? 'Failed' : 'to leave the editor';
    const timing = await tab.until(sign, async () => {
      await press(page.locator('button:has-text("Start the exercise")'));
      from = await tab.lastPress();
      if (until === 'verdict') await press(page.locator('button[title^="Check your code"]'));
    });
    return { ms: timing ? timing.at - from : Infinity };
  });
}

/** Resolves with the time from navigation to the first row of the diagram. */
async function openAndStep(tab: Tab, url: URL): Promise<number> {
  const { page } = tab;
  await tab.slowNetwork();
  await page.goto(url.href, { waitUntil: 'commit' });
  await press(page.locator('[data-playground][aria-busy=false] [data-step]'));
  await pollFor(page.locator('[data-playground] [role=option]'));
  return page.evaluate(() => performance.now());
}
