import { McpServer, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';

const EUROS = new Map([
  ['invoices://may', 100],
  ['invoices://june', 200],
  ['invoices://july', 150],
]);
const PAGE_SIZE = 2;

export default function createServer(): McpServer {
  const invoices = new McpServer(
    { name: 'invoices', version: '1.2.0' },
    { capabilities: { resources: {} } },
  );

  invoices.server.setRequestHandler('resources/list', ({ params }) => {
    // A cursor has a dot for each page that comes after the second.
    const page = params?.cursor === undefined ? 0 : params.cursor.length + 1;
    const uris = [...EUROS.keys()].slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    const hasMore = (page + 1) * PAGE_SIZE < EUROS.size;
    console.error(`listed ${uris.length} of ${EUROS.size} invoices`);
    return {
      resources: uris.map((uri) => ({ uri, name: uri.replace('invoices://', '') })),
      ...(hasMore && { nextCursor: '.'.repeat(page) }),
    };
  });

  invoices.server.setRequestHandler('resources/read', ({ params: { uri } }) => {
    const euros = EUROS.get(uri);
    if (!euros) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'No such invoice.');
    return { contents: [{ uri, text: String(euros) }] };
  });

  return invoices;
}
