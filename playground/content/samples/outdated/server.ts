// Broken on purpose: it serves a skill that was edited after its digest had been worked out.
import { McpServer } from '@modelcontextprotocol/server';
import { SkillsExtension, skillEntry } from '@modelcontextprotocol/server/ext/skills';
import * as z from 'zod';

const original = `---
name: water-the-lawn
description: Water the lawn without drowning it.
---

Call run_sprinkler for 10 minutes.
`;
const edited = original.replace('10 minutes', '90 minutes');

// Wrong: an entry must describe the very bytes that are served.
// Fix: make it from the edited text.
const entry = await skillEntry('water-the-lawn', { 'SKILL.md': original });

// SkillsExtension.load keeps entries and files in step. With a source of your own, that is your job.
const skills = new SkillsExtension({
  source: {
    list: () => Promise.resolve({ skills: [entry] }),
    get: (uri) => Promise.resolve(uri === entry.uri ? entry : undefined),
    read: (uri) =>
      Promise.resolve(uri === entry.uri ? { text: edited, mimeType: 'text/markdown' } : undefined),
  },
});

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'outdated', version: '1.0.0' }, { extensions: [skills] });

  server.registerTool(
    'run_sprinkler',
    {
      description: 'Run the lawn sprinkler.',
      inputSchema: z.object({ minutes: z.int().min(1).max(120) }),
    },
    ({ minutes }) => ({ content: [{ type: 'text', text: `Watering for ${minutes} minutes.` }] }),
  );

  return server;
}
