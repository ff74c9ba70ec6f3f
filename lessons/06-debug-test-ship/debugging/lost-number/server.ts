import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

const Name = z.enum(['Ada']);
const contacts = { Ada: { email: 'ada@old.example', phone: '555 0142' } };

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'contacts', version: '2.0.1' });

  server.registerTool(
    'get_contact',
    { description: 'Read a contact.', inputSchema: z.object({ name: Name }) },
    ({ name }) => say(JSON.stringify(contacts[name])),
  );

  server.registerTool(
    'update_contact',
    {
      description: 'Change a contact. Each field that you send replaces the stored one.',
      inputSchema: z.object({
        name: Name,
        email: z.string().optional(),
        phone: z.string().optional(),
      }),
    },
    ({ name, ...fields }) => {
      Object.assign(contacts[name], fields);
      return say(`Saved ${name}.`);
    },
  );

  server.registerTool(
    'send_text',
    {
      description: 'Send a text message to a contact.',
      inputSchema: z.object({ name: Name, text: z.string() }),
    },
    ({ name }) => {
      const { phone } = contacts[name];
      if (!phone) return { ...say(`${name} has no phone number.`), isError: true };
      return say(`Sent to ${phone}.`);
    },
  );

  return server;
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}
