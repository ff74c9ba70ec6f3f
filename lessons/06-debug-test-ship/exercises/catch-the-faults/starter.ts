import { Client } from '@modelcontextprotocol/client';
import type { ClientContext } from '@playground/client';

export async function run({ transport, input }: ClientContext<{ seats: number }>): Promise<void> {
  const client = new Client(
    { name: 'test', version: '1.0.0' },
    { versionNegotiation: { mode: 'auto' } },
  );
  await client.connect(transport);

  async function expectLeft(count: number, left: number): Promise<void> {
    const result = await client.callTool({ name: 'reserve', arguments: { count } });
    if (result.isError || JSON.stringify(result.structuredContent) !== JSON.stringify({ left })) {
      throw new Error(`Reserving ${count} should leave ${left}: ${JSON.stringify(result)}`);
    }
  }

  await expectLeft(2, input.seats - 2);
  // Every faulty server gets this far. Add to the test.

  await client.close();
}
