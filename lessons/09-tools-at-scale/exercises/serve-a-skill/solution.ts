import { McpServer } from '@modelcontextprotocol/server';
import { SkillsExtension, memorySkillFiles } from '@modelcontextprotocol/server/ext/skills';
import * as z from 'zod';

const STEPS = `1. Ask whether the box has been opened.
2. Look up the fee for that kind of product.
3. Call refund with the price minus the fee.`;

const FEES = `| Product   | Fee if opened |
| --------- | ------------- |
| book      | €2            |
| kettle    | €9            |
| bicycle   | €45           |`;

const files = memorySkillFiles({
  'handle-a-return/SKILL.md': `---
name: handle-a-return
description: Work out a refund. Use it when a customer returns a product.
---

${STEPS}

The fees are in [this table](references/fees.md).
`,
  'handle-a-return/references/fees.md': FEES,
});

const skills = await SkillsExtension.load(files, { strict: true });

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'returns', version: '1.0.0' }, { extensions: [skills] });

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
