import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

const APPOINTMENT = { title: 'Dentist', city: 'Bergen', date: '2026-07-30' };

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'planner', version: '1.4.0' });

  server.registerTool('next_appointment', { description: "Get the user's next appointment." }, () =>
    say(APPOINTMENT),
  );

  server.registerTool(
    'forecast',
    {
      description: 'Get the weather forecast for a city.',
      inputSchema: z.object({ city: z.string(), date: z.iso.date() }),
    },
    ({ city, date }) => {
      process.stdout.write('Loading... ');
      const forecast = { city, date, sky: 'rain' };
      console.error(`forecast for ${city} is ready`);
      return say(forecast);
    },
  );

  return server;
}

function say(value: object): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(value) }] };
}
