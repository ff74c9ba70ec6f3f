import { McpServer, ResourceTemplate, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

const PAGE_SIZE = 8;

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'orders', version: '1.0.0' });

  server.registerTool(
    'find_orders',
    {
      description: 'Find the orders of one customer.',
      inputSchema: z.object({
        customer: z.string(),
        cursor: z.string().optional().describe('The nextCursor of the previous page'),
      }),
    },
    ({ customer, cursor }) => {
      const all = ORDERS.filter((order) => order.customer === customer);
      const start = cursor === undefined ? 0 : all.findIndex(({ id }) => id === cursor);
      if (start < 0) return { ...say('That cursor is unknown. Start again.'), isError: true };

      const end = start + PAGE_SIZE;
      const orders = all.slice(start, end).map(({ id, status }) => ({ id, status }));
      return say(JSON.stringify({ orders, nextCursor: all[end]?.id }));
    },
  );

  server.registerTool(
    'track_order',
    {
      description: 'Say where an order is.',
      inputSchema: z.object({ id: z.string() }),
    },
    ({ id }) => ({
      content: [
        { type: 'text', text: findOrder(id).log.slice(-1).join() },
        { type: 'resource_link', uri: `orders://logs/${id}`, name: 'Every scan' },
      ],
    }),
  );

  server.registerResource(
    'log',
    new ResourceTemplate('orders://logs/{id}', { list: undefined }),
    { description: 'Every scan of one order.', mimeType: 'text/plain' },
    (uri, { id }) => ({ contents: [{ uri: uri.href, text: findOrder(id).log.join('\n') }] }),
  );

  return server;
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}

// Leave the rest as it is. It stands in for the shop's API.
const CUSTOMERS = ['Ada', 'Bea', 'Ada', 'Cem', 'Ada', 'Ada', 'Cem', 'Ada'];
const STATUSES = ['delivered', 'packed', 'late', 'delivered', 'sent'];

const ORDERS = Array.from({ length: 48 }, (_, n) => ({
  id: `A${100 + n}`,
  customer: CUSTOMERS[n % 8],
  status: STATUSES[n % 5],
  warehouse: `North, aisle ${n % 12}`,
  carrier: 'Swift Parcels',
  grams: 250 + 40 * n,
  log: Array.from({ length: 24 }, (_, at) => `Scan ${at + 1}: A${100 + n} is at depot ${n + at}.`),
}));

function findOrder(id: unknown): (typeof ORDERS)[number] {
  const order = ORDERS.find((each) => each.id === id);
  if (!order) throw new Error('There is no such order.');
  return order;
}
