import { Client } from '@modelcontextprotocol/client';
import type { ClientContext } from '@playground/client';

export async function run({ transport }: ClientContext): Promise<string> {
  const client = new Client(
    { name: 'front-desk', version: '3.2.0' },
    { versionNegotiation: { mode: 'auto' } },
  );
  await client.connect(transport);
  const { tools } = await client.listTools();

  /** Draws a box for each of a tool's parameters, and sends the form. */
  async function submit(name: string, typed: Record<string, string>): Promise<string> {
    console.log(`The user types ${JSON.stringify(typed)} into the form of ${name}.`);
    const { properties = {} } = tools.find((tool) => tool.name === name)?.inputSchema ?? {};
    const boxes = Object.keys(properties).map((key) => [key, typed[key] ?? ''] as const);
    const input = Object.fromEntries(boxes);

    const { content, isError } = await client.callTool({ name, arguments: input });
    const text = content.map((block) => (block.type === 'text' ? block.text : '')).join('');
    return isError ? `Failed: ${text}` : text;
  }

  await submit('get_contact', { name: 'Ada' });
  await submit('update_contact', { name: 'Ada', email: 'ada@new.example' });
  return submit('send_text', { name: 'Ada', text: 'Your parcel is here.' });
}
