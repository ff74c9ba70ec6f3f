import type { CallToolResult } from '@modelcontextprotocol/client';
import { count } from '@/playground/analysis/explain/phrasing';
import { estimateTokens } from '@/playground/engine/host/meter/estimate-tokens';
import { meterDefinitions } from '@/playground/engine/host/meter/meter-definitions';
import { fullOutcome } from '@/playground/engine/host/outcome-of';
import type { Check } from '@/playground/grading/check';
import type { Seen } from '@/playground/grading/seen';
import type { ServerProbe } from '@/playground/grading/server-probe';
import { parseJson, pick, pickList, pickText } from '@/playground/protocol/json';
import { asString } from '@/playground/protocol/sent';

const FOR_DEFINITIONS = 200;
const FOR_A_RESULT = 120;
const MOST_PAGES = 10;

const CUSTOMERS = ['Ada', 'Bea', 'Ada', 'Cem', 'Ada', 'Ada', 'Cem', 'Ada'];
const STATUSES = ['delivered', 'packed', 'late', 'delivered', 'sent'];

function ordersOf(customer: string): string[] {
  return Array.from({ length: 48 }, (_, n) => n)
    .filter((n) => CUSTOMERS[n % 8] === customer)
    .map((n) => `A${100 + n} (${STATUSES[n % 5] ?? ''})`);
}

/** Follows `nextCursor`, as a model would. */
async function readPages(server: ServerProbe, customer: string): Promise<Seen[]> {
  const pages: Seen[] = [];
  let cursor: unknown;
  do {
    const page = await server.call('find_orders', { customer, ...(pages[0] && { cursor }) });
    page.expectSuccess(`Page ${pages.length + 1} of ${customer}’s orders`);
    const body = parseJson(page.text);
    page.expect(
      Array.isArray(pick(body, 'orders')),
      `The text should be JSON with a list called \`orders\`, but it is ${page.summary}.`,
    );
    cursor = pick(body, 'nextCursor') ?? undefined;
    page.expect(
      pages.push(page) < MOST_PAGES || cursor === undefined,
      `Page ${MOST_PAGES} of ${customer}’s orders still has a \`nextCursor\`. Each page costs a model turn.`,
    );
  } while (cursor !== undefined);
  return pages;
}

/** Counts all that a real model is sent of a result, which includes `structuredContent`. */
function expectSmall(reply: Seen, what: string): number {
  const tokens = estimateTokens(fullOutcome(reply.pick('result') as CallToolResult).text);
  reply.expect(
    tokens <= FOR_A_RESULT,
    `${what} costs about ${count(tokens, 'token')}, and the budget is ${FOR_A_RESULT}.`,
  );
  return tokens;
}

const checks: Check[] = [
  {
    id: 'definitions',
    title: `All definitions together cost at most ${FOR_DEFINITIONS} tokens, and both tools keep a description`,
    async judge({ startServer }) {
      const server = await startServer();
      const [{ total, tools } = { total: 0, tools: [] }] = meterDefinitions(server.run.trace);
      for (const name of ['find_orders', 'track_order']) {
        const { declaration, list } = server.tool(name);
        list.expect(
          Boolean(asString(declaration?.description)?.trim()),
          `\`${name}\` has no description. That saves a few tokens, but the model needs it.`,
        );
        list.expect(
          total <= FOR_DEFINITIONS,
          `Your ${count(tools.length, 'tool')} cost about ${count(total, 'token')} in every turn, and the budget is ${FOR_DEFINITIONS}.`,
        );
      }
      return `The definitions cost about ${count(total, 'token')} in every turn.`;
    },
  },
  {
    id: 'complete',
    title: `Within ${MOST_PAGES} pages, \`find_orders\` gives each of a customer’s orders once, with its status`,
    async judge({ startServer }) {
      const server = await startServer();
      for (const customer of ['Ada', 'Bea', 'Cem', 'Dan']) {
        const found = (await readPages(server, customer))
          .flatMap(({ text }) => pickList(parseJson(text), 'orders'))
          .map((order) => `${pickText(order, 'id') ?? ''} (${pickText(order, 'status') ?? ''})`);
        const wanted = ordersOf(customer);
        const missing = wanted.find((order) => !found.includes(order));
        if (missing) server.fail(`No page of ${customer}’s orders has ${missing}.`);
        if (found.length !== wanted.length) {
          server.fail(
            `${customer} has ${count(wanted.length, 'order')}, but the pages hold ${found.length}.`,
          );
        }
      }
      return 'The pages held every order of Ada, Bea and Cem, and none for Dan, who has none.';
    },
  },
  {
    id: 'small-pages',
    title: `Each page costs at most ${FOR_A_RESULT} tokens`,
    async judge({ startServer }) {
      const pages = await readPages(await startServer(), 'Ada');
      const costs = pages.map((page, at) => expectSmall(page, `Page ${at + 1} of Ada’s orders`));
      return `Ada’s orders took ${count(pages.length, 'page')}, of at most ${Math.max(...costs)} tokens.`;
    },
  },
  {
    id: 'bad-cursor',
    title: 'A cursor that you never issued gets `isError`, with a text for the model',
    async judge({ startServer }) {
      const server = await startServer();
      const reply = await server.call('find_orders', { customer: 'Ada', cursor: 'made up' });
      reply.expectToolError('A call with the cursor “made up”');
      reply.expect(reply.text.trim() !== '', 'The error has no text, so it explains nothing.');
      return 'The model was told of its mistake, and did not get a wrong page.';
    },
  },
  {
    id: 'links',
    title: `\`track_order\` gives the newest scan and a link to the whole log, in at most ${FOR_A_RESULT} tokens`,
    async judge({ startServer }) {
      const server = await startServer();
      for (const n of [2, 37]) {
        const id = `A${100 + n}`;
        const scan = (at: number): string => `Scan ${at + 1}: ${id} is at depot ${n + at}.`;
        const reply = (await server.call('track_order', { id })).expectSuccess(`Tracking ${id}`);
        reply.expect(
          reply.text.includes(scan(23)),
          `The text should have “${scan(23)}”, but it is ${reply.summary}.`,
        );
        expectSmall(reply, `The result for ${id}`);
        reply.expect(!reply.text.includes(scan(22)), 'The text should have no older scan.');

        const link = pickList(reply.pick('result'), 'content').find(
          (block) => pickText(block, 'type') === 'resource_link',
        );
        const uri = pickText(link, 'uri') ?? reply.fail('The result has no `resource_link` block.');
        const log = (await server.request('resources/read', { uri })).expectSuccess(
          'Reading your link',
        );
        log.expect(
          Array.from({ length: 24 }, (_, at) => scan(at)).every((line) => log.text.includes(line)),
          `Your link should lead to all 24 scans of ${id}, but it gave ${log.summary}.`,
        );
      }
      return 'Each result had the newest scan, and its link led to all 24 scans.';
    },
  },
];

export default checks;
