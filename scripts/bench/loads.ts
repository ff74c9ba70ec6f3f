import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { SERVER, withProduct, type Product } from './product';
import type { Tab } from './tab';
import type { Timing } from './watch';

/** One measurement's figures. A page that froze has `Infinity` for each. */
export type Figures = Record<string, number>;

export function firstResult(product: Product): Promise<Figures> {
  return withProduct(product, 3, (tab, address) =>
    visitTwice(tab, address, 'SUM=5', async () => {
      await product.connect(tab.page);
      await product.showTools(tab.page);
      await product.openTool(tab.page, 'add');
      await product.call(tab.page);
    }),
  );
}

/** Times `act` from navigation until `text` shows: with nothing cached, and then once more. */
export async function visitTwice(
  tab: Tab,
  address: string,
  text: string,
  act: () => Promise<void>,
): Promise<Figures> {
  async function visit(): Promise<number> {
    await tab.page.goto(address, { waitUntil: 'commit' });
    return (await tab.until(text, act))?.at ?? Infinity;
  }

  const first = { ms: await visit(), KB: await tab.scriptKilobytes() };
  await tab.settleAt('about:blank');
  return { ...first, again: await visit() };
}

export function manyTools(product: Product, count: number): Promise<Figures> {
  return withProduct(product, count, async (tab, address) => {
    const { page } = tab;
    await tab.settleAt(address);
    let from = 0;
    const timing = await tab.until(product.toolsListedText(count), async () => {
      await product.connect(page);
      from = await tab.lastPress();
      await product.showTools(page);
    });
    return figuresOf(tab, timing && { ...timing, from });
  });
}

export function heavyCall(product: Product, tool: 'big' | 'flood', size: number): Promise<Figures> {
  return withProduct(product, 3, async (tab, address) => {
    const { page } = tab;
    await tab.settleAt(address);
    await product.connect(page);
    await product.showTools(page);
    await product.openTool(page, tool, size);
    const sign = tool === 'big' ? 'BIG_START' : 'FLOOD_DONE';
    return figuresOf(tab, await tab.until(sign, () => product.call(page)));
  });
}

/** The same flood, with no page at all. */
export async function bareFlood(size: number): Promise<Figures> {
  const client = new Client(
    { name: 'bare', version: '1.0.0' },
    { versionNegotiation: { mode: 'auto' } },
  );
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [SERVER], stderr: 'ignore' }),
  );
  const start = performance.now();
  await client.callTool({ name: 'flood', arguments: { size } }, { onprogress: () => undefined });
  const ms = performance.now() - start;
  await client.close();
  return { ms };
}

async function figuresOf(tab: Tab, timing: Timing | undefined): Promise<Figures> {
  if (!timing) return { ms: Infinity, task: Infinity, MB: Infinity };
  const { from, at } = timing;
  return { ms: at - from, task: await tab.longestTaskSince(from), MB: await tab.heapMegabytes() };
}
