import { Client } from '@modelcontextprotocol/client';
import type { ClientContext } from '@playground/client';

type Fields = Record<'title' | 'city' | 'date' | 'sky', string>;

export async function run({ transport }: ClientContext): Promise<string> {
  const client = new Client(
    { name: 'morning-brief', version: '1.1.0' },
    { versionNegotiation: { mode: 'auto' } },
  );
  await client.connect(transport);
  await client.listTools();

  async function call(name: string, input = {}): Promise<Fields> {
    const [block] = (await client.callTool({ name, arguments: input })).content;
    return JSON.parse(block?.type === 'text' ? block.text : '{}') as Fields;
  }

  const { title, city, date } = await call('next_appointment');
  const weather = await call('forecast', { city, date }).then(
    ({ sky }) => `Expect ${sky}`,
    (error: unknown) => `No forecast (${String(error)})`,
  );
  return `${title} in ${city}. ${weather}.`;
}
