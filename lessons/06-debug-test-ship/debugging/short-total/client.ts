import { Client } from '@modelcontextprotocol/client';
import type { ClientContext } from '@playground/client';

export async function run({ transport }: ClientContext): Promise<string> {
  const client = new Client(
    { name: 'report', version: '1.0.0' },
    { versionNegotiation: { mode: 'auto' } },
  );
  await client.connect(transport);

  const uris: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.request({ method: 'resources/list', params: { cursor } });
    uris.push(...page.resources.map(({ uri }) => uri));
    cursor = page.nextCursor;
  } while (cursor);

  let total = 0;
  for (const uri of uris) {
    const [content] = (await client.readResource({ uri })).contents;
    if (content && 'text' in content) total += Number(content.text);
  }
  return `The total is €${total}.`;
}
