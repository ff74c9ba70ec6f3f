// One tool for one job. Its result is a short page, with a link to the rest.
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

const CUSTOMERS = 'Alder Birch Cedar Elm Hazel Larch Maple Oak Pine Rowan Willow'.split(' ');

const invoices = Array.from({ length: 180 }, (_, n) => {
  const tree = CUSTOMERS[n % CUSTOMERS.length] ?? '';
  return {
    id: 1000 + n,
    customer: `${tree} Trading`,
    euros: 200 + ((n * n * 37 + n * 101) % 9000),
    status: ['paid', 'open', 'overdue'][n % 3],
    contact: `accounts@${tree.toLowerCase()}.example`,
  };
});

const overdue = invoices
  .filter(({ status }) => status === 'overdue')
  .sort((a, b) => b.euros - a.euros);

const PAGE_SIZE = 5;
const REPORT = { uri: 'ledger://overdue.csv', name: 'overdue.csv', mimeType: 'text/csv' };

function overduePage(cursor?: string): CallToolResult {
  // The cursor is the id of the first invoice on its page.
  const start = cursor ? overdue.findIndex(({ id }) => String(id) === cursor) : 0;
  if (start < 0) {
    const text = 'That cursor is unknown. Call again with no cursor.';
    return { content: [{ type: 'text', text }], isError: true };
  }

  const end = start + PAGE_SIZE;
  const text = JSON.stringify({
    total: overdue.length,
    invoices: overdue
      .slice(start, end)
      .map(({ id, customer, euros, contact }) => ({ id, customer, euros, contact })),
    nextCursor: overdue[end]?.id.toString(),
  });
  return {
    content: [
      { type: 'text', text },
      { type: 'resource_link', ...REPORT },
    ],
  };
}

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'ledger', version: '1.0.0' });

  server.registerTool(
    'overdue_invoices',
    {
      description: `List overdue invoices, largest first, with whom to write to. A page has ${PAGE_SIZE}.`,
      inputSchema: z.object({
        cursor: z.string().optional().describe('The nextCursor of the previous page'),
      }),
      annotations: { readOnlyHint: true },
    },
    ({ cursor }) => overduePage(cursor),
  );

  const { uri, name, mimeType } = REPORT;
  server.registerResource(name, uri, { description: 'Every overdue invoice.', mimeType }, () => {
    const rows = overdue.map(({ id, customer, euros, contact }) => [id, customer, euros, contact]);
    const text = ['id,customer,euros,contact', ...rows.map((row) => row.join())].join('\n');
    return { contents: [{ uri, mimeType, text }] };
  });

  return server;
}
