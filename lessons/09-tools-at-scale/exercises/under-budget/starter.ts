import { McpServer, ResourceTemplate, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'orders', version: '1.0.0' });

  server.registerTool(
    'find_orders',
    {
      description: 'Find the orders of one customer.',
      inputSchema: z.object({ customer: z.string() }),
    },
    ({ customer }) => {
      const orders = ORDERS.filter((order) => order.customer === customer);
      return say(JSON.stringify({ orders }));
    },
  );

  server.registerTool(
    'track_order',
    {
      description: 'Say where an order is.',
      inputSchema: z.object({ id: z.string() }),
    },
    ({ id }) => say(findOrder(id).log.join('\n')),
  );

  // One tool for each endpoint of the API.
  for (const field of ['customer', 'status', 'warehouse', 'carrier', 'grams'] as const) {
    server.registerTool(
      `get_order_${field}`,
      {
        description: `Calls GET /v2/orders/{id}/${field}, and returns the body of the response.`,
        inputSchema: z.object({ id: z.string() }),
      },
      ({ id }) => say(String(findOrder(id)[field])),
    );
  }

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
