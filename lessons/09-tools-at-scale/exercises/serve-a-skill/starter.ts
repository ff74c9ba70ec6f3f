import { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';

const STEPS = `1. Ask whether the box has been opened.
2. Look up the fee for that kind of product.
3. Call refund with the price minus the fee.`;

const FEES = `| Product   | Fee if opened |
| --------- | ------------- |
| book      | €2            |
| kettle    | €9            |
| bicycle   | €45           |`;

export default function createServer(): McpServer {
  const server = new McpServer(
    { name: 'returns', version: '1.0.0' },
    { instructions: `When a customer returns a product:\n${STEPS}\n${FEES}` },
  );

  server.registerTool(
    'refund',
    {
      description: 'Pay money back to a customer.',
      inputSchema: z.object({ customer: z.string(), euros: z.number().positive() }),
    },
    ({ customer, euros }) => ({
      content: [{ type: 'text', text: `Refunded €${euros} to ${customer}.` }],
    }),
  );

  return server;
}
