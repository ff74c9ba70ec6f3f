import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

// Two teams each wrote a tool, and this file serves both.
const shopTool = defineTool({
  name: 'count_stock',
  description: 'Count how many of a product the shop in a city holds.',
  input: z.object({ city: z.string(), product: z.string() }),
  run: ({ city, product }) => `${city} has 120 ${product}.`,
});

const warehouseTool = defineTool({
  name: 'count_stock',
  description: 'Count the boxes on a shelf of the warehouse.',
  input: z.object({ shelf: z.string() }),
  run: ({ shelf }) => `Shelf ${shelf} has 8 boxes.`,
});

export default function createServer(): McpServer {
  const tools = [shopTool, warehouseTool];
  const byName = new Map(tools.map((tool) => [tool.declaration.name, tool]));
  const stock = new McpServer({ name: 'stock', version: '2.0.0' }, { capabilities: { tools: {} } });

  stock.server.setRequestHandler('tools/list', () => ({
    tools: tools.map(({ declaration }) => declaration),
  }));
  stock.server.setRequestHandler(
    'tools/call',
    ({ params }) => byName.get(params.name)?.call(params.arguments) ?? refuse('No such tool.'),
  );
  return stock;
}

interface Definition<Input> {
  name: string;
  description: string;
  input: z.ZodType<Input>;
  run: (input: Input) => string;
}

interface Served {
  declaration: { name: string; description: string; inputSchema: { type: 'object' } };
  call: (input: unknown) => CallToolResult;
}

function defineTool<Input>({ name, description, input, run }: Definition<Input>): Served {
  return {
    declaration: { name, description, inputSchema: { ...z.toJSONSchema(input), type: 'object' } },
    call(given) {
      const { data, error } = input.safeParse(given);
      if (!error) return { content: [{ type: 'text', text: run(data) }] };
      return refuse(`Missing argument: ${error.issues.map(({ path }) => path.join()).join()}.`);
    },
  };
}

function refuse(text: string): CallToolResult {
  return { content: [{ type: 'text', text }], isError: true };
}
