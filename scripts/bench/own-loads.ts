// What only this product has, and so is measured on it alone.
import { visitTwice, type Figures } from './loads';
import { withProduct } from './product';
import { ours } from './products';
import { pollFor, type Tab } from './tab';

const SAMPLE = '/playground/?scenario=sample-tides';

export function firstSampleResult(): Promise<Figures> {
  return withProduct(ours, 3, (tab, address) =>
    visitTwice(tab, new URL(SAMPLE, address).href, '05:40', async () => {
      const harbour = await pollFor(tab.page.locator('select[name="/harbour"]'));
      await harbour.selectOption({ label: 'Oban' });
      await ours.call(tab.page);
    }),
  );
}

/** Sixty presses of →, each of which delivers a held message, after about this many events. */
export function stepping(events: number): Promise<Figures> {
  return withProduct(ours, 3, async (tab, address) => {
    const { page } = tab;
    await page.goto(address);
    await ours.connect(page);
    await ours.openTool(page, 'flood', Math.max(1, events - 10));
    await tab.until('FLOOD_DONE', () => ours.call(page));
    await page.getByLabel('Stop before each message').check();
    await ours.openTool(page, 'flood', 60);
    await ours.call(page);
    await page.getByRole('tab', { name: 'Inspect' }).click();
    await page.locator('[data-step]').click();
    await page.locator('[aria-label^="Held"][aria-label*="progress"]').waitFor();
    await page.waitForTimeout(500);

    const times: number[] = [];
    for (let step = 1; step <= 60; step++) {
      const timing = await tab.until(`${step} of 60`, () => page.keyboard.press('ArrowRight'));
      times.push(timing ? timing.at - timing.from : Infinity);
    }
    return { ms: times.sort((a, b) => a - b)[Math.ceil(0.95 * times.length) - 1] ?? Infinity };
  });
}

/** What is gained over a hundred rounds, after twenty to warm up. */
export function growth(of: 'resets' | 'edits'): Promise<Figures> {
  return withProduct(ours, 3, async (tab, address) => {
    const { page } = tab;
    await page.goto(new URL(SAMPLE, address).href);
    await page.getByText('1 tool', { exact: true }).first().waitFor();
    if (of === 'edits') await page.getByRole('tab', { name: 'Edit' }).click();

    async function round(): Promise<void> {
      if (of === 'edits') {
        await page.locator('.monaco-editor textarea').first().focus();
        await page.keyboard.type(' ');
      }
      const button = page
        .locator(`button:has(:text-is("Reset")), button:text-matches("^\\\\s*Run")`)
        .filter({ hasText: of === 'edits' ? 'Run' : 'Reset' });
      // A run that is reset may be drawn just as it was. Its start shows in a new spare worker.
      if (of === 'edits') await tab.until('1 tool', () => button.first().click());
      else await Promise.all([page.waitForEvent('worker'), button.first().click()]);
    }

    for (let done = 0; done < 20; done++) await round();
    const before = await resourcesInUse(tab);
    for (let done = 0; done < 100; done++) await round();
    const after = await resourcesInUse(tab);
    return Object.fromEntries(
      Object.entries(after).map(([name, value]) => [name, value - (before[name] ?? 0)]),
    );
  });
}

async function resourcesInUse(tab: Tab): Promise<Figures> {
  // A worker that has been told to stop takes a moment to go.
  await tab.page.waitForTimeout(3_000);
  return {
    MB: await tab.heapMegabytes(),
    workers: await tab.workers(),
    frames: tab.page.frames().length,
  };
}
