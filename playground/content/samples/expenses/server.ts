// Serves skills: folders of instructions that a model loads only when a job calls for one.
import { McpServer } from '@modelcontextprotocol/server';
import { SkillsExtension, memorySkillFiles } from '@modelcontextprotocol/server/ext/skills';
import * as z from 'zod';

// A folder has its skill's name. The description is all that the model has to choose by.
const files = memorySkillFiles({
  'claim-expenses/SKILL.md': `---
name: claim-expenses
description: Claim back money spent on a work trip. Use it before you file any claim.
---

1. Look up the limit for this kind of expense in [the table](references/limits.md).
2. Call file_claim with the amount spent or the limit, whichever is lower.
3. Tell the user if they have to pay a part themselves.
`,

  'claim-expenses/references/limits.md': `| Expense | Limit |
| ------- | ----- |
| lunch   | €15   |
| dinner  | €35   |
| hotel   | €140  |
`,

  'plan-a-trip/SKILL.md': `---
name: plan-a-trip
description: Choose how to travel for work, within the company's rules.
---

Take the train if it gets there within six hours. Otherwise, ask the user to see their manager.
`,
});

// This works out each file's size and digest, once. For files on disk, use nodeSkillFiles.
const skills = await SkillsExtension.load(files, {
  strict: true,
  cacheHint: { ttlMs: 60 * 60 * 1000, cacheScope: 'public' },
});

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'expenses', version: '1.0.0' }, { extensions: [skills] });

  // A skill only advises. A rule that has to hold must be checked by the server, or by a person.
  server.registerTool(
    'file_claim',
    {
      description: 'Send an expense claim to the accounts team, who will review it.',
      inputSchema: z.object({
        expense: z.enum(['lunch', 'dinner', 'hotel']),
        euros: z.number().positive(),
      }),
      annotations: { destructiveHint: false },
    },
    ({ expense, euros }) => ({
      content: [{ type: 'text', text: `Filed a claim of €${euros} for ${expense}.` }],
    }),
  );

  return server;
}
