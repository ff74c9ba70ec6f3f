import { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';

const { WIKI_SPACE = 'main', WIKI_EDITOR } = process.env;
const pages = new Map([['welcome', 'Welcome to the team. Lunch is at noon.']]);

console.error(`wiki 5.1.0: space ${WIKI_SPACE}, WIKI_EDITOR ${WIKI_EDITOR ?? 'is not set'}`);

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'wiki', version: '5.1.0' });

  server.registerTool(
    'read_page',
    { description: 'Read a page.', inputSchema: z.object({ page: z.string() }) },
    ({ page }) => ({ content: [{ type: 'text', text: pages.get(page) ?? 'The page is empty.' }] }),
  );

  // Every edit is signed with a name. With no name, the wiki can only be read.
  if (WIKI_EDITOR) {
    server.registerTool(
      'write_page',
      {
        description: 'Replace the text of a page.',
        inputSchema: z.object({ page: z.string(), text: z.string() }),
      },
      ({ page, text }) => {
        pages.set(page, text);
        return { content: [{ type: 'text', text: `Saved ${page} as ${WIKI_EDITOR}.` }] };
      },
    );
  }

  return server;
}
