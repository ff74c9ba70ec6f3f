import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

const LIMIT = 3;
const WINDOW = 60_000;

const sent: string[] = [];
// Outside the factory, which runs for every request.
let times: number[] = [];

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'texts', version: '1.0.0' });

  server.registerTool('count_sent', { description: 'Count the texts that were sent.' }, () =>
    say(String(sent.length)),
  );

  server.registerTool(
    'send_text',
    { description: 'Send a text message.', inputSchema: z.object({ text: z.string() }) },
    ({ text }) => {
      const now = Date.now();
      times = times.filter((time) => now - time < WINDOW);
      if (times.length >= LIMIT) {
        const seconds = Math.ceil((Math.min(...times) + WINDOW - now) / 1000);
        return { ...say(`Too many texts. Try again in ${seconds} seconds.`), isError: true };
      }
      times.push(now);

      sent.push(text);
      return say('Sent.');
    },
  );

  return server;
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}
