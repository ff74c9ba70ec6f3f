import { Client } from '@modelcontextprotocol/client';
import type { ClientContext } from '@playground/client';

export async function run({ transport }: ClientContext): Promise<string> {
  const client = new Client(
    { name: 'dashboard', version: '2.0.0' },
    { versionNegotiation: { mode: 'auto' } },
  );
  await client.connect(transport);

  async function drawTile(city: string): Promise<string> {
    const { content } = await client.callTool({ name: 'temperature', arguments: { city } });
    return content.map((block) => (block.type === 'text' ? block.text : '')).join('');
  }

  const tiles = ['Lisbon', 'Tromsø'].map(
    async (city) => `${city}: ${await drawTile(city).catch(() => 'no answer')}`,
  );
  return (await Promise.all(tiles)).join(', ');
}
