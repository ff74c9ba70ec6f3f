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

  async function expectRefusal(count: number): Promise<void> {
    const { isError } = await client.callTool({ name: 'reserve', arguments: { count } });
    if (!isError) throw new Error(`Reserving ${count} should be a tool error.`);
  }

  await expectLeft(2, input.seats - 2);
  const left = input.seats - 3;
  await expectLeft(1, left);
  await expectRefusal(0);
  await expectRefusal(left + 1);
  // This also shows that the refusals reserved nothing.
  await expectLeft(left, 0);

  await client.close();
}
