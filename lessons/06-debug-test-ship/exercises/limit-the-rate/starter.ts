import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

const sent: string[] = [];

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'texts', version: '1.0.0' });

  server.registerTool('count_sent', { description: 'Count the texts that were sent.' }, () =>
    say(String(sent.length)),
  );

  server.registerTool(
    'send_text',
    { description: 'Send a text message.', inputSchema: z.object({ text: z.string() }) },
    ({ text }) => {
      // Nothing stops a thousand calls.

      sent.push(text);
      return say('Sent.');
    },
  );

  return server;
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}
