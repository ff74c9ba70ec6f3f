import { CLIENT_SITE } from '../../engine/web/addresses';
import { rawCall } from '../../engine/wire/raw-call';
import type { Move, Scenario } from '../../trace/scenario';
import { depot } from '../samples/depot/sample';
import { ask } from './moves';

const backUp = ask('backup', 'tools/call', { name: 'back_up', arguments: { folders: ['photos'] } });

const preflight: Move = {
  make: {
    type: 'send-raw',
    server: 'printer',
    method: 'OPTIONS',
    text: '',
    headers: {
      origin: CLIENT_SITE,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type,mcp-method,mcp-name,mcp-protocol-version',
    },
  },
};

function callFrom(origin: string, id: string, label: string): Move {
  const { message, headers } = rawCall(id, 'print_label', { text: label });
  const text = JSON.stringify(message);
  return { make: { type: 'send-raw', server: 'printer', text, headers: { ...headers, origin } } };
}

export const OVER_HTTP: readonly Scenario[] = [
  {
    id: 'mirrored-headers',
    title: 'Headers that mirror the body',
    summary:
      'Over HTTP the client copies the version, the method, the name and one marked argument into headers.',
    servers: [{ name: 'depot', sample: 'depot', transport: 'http' }],
    transport: 'http',
    prompt: depot.script.prompt,
    notes: [
      {
        at: 'request:server/discover',
        say: '`MCP-Protocol-Version` and `Mcp-Method` mirror the body. This method names nothing, so it has no `Mcp-Name`.',
      },
      { at: 'result:tools/list', say: 'The schema marks `city` with `x-mcp-header`.' },
      {
        at: 'request:tools/call',
        say: 'Köln is not ASCII, so `Mcp-Param-City` holds it in base64. In the body it stays as it is.',
      },
    ],
  },
  {
    id: 'header-mismatch',
    title: 'A header that disagrees',
    summary:
      'A call is altered on the wire, so that its header names one city and its body another.',
    servers: [{ name: 'depot', sample: 'depot', transport: 'http' }],
    transport: 'http',
    moves: [
      ask('depot', 'tools/call', { name: 'count_stock', arguments: { city: 'Bergen' } }),
      {
        before: { at: 'request:tools/call' },
        make: { type: 'edit', headers: [{ path: ['mcp-param-city'], value: 'Lisbon' }] },
      },
    ],
    notes: [
      {
        at: 'tamper',
        say: 'The body’s `city` is Bergen. The header `Mcp-Param-City` is about to say Lisbon.',
      },
      {
        at: 'outcome',
        say: 'The client listed the tools again, and its second try was not altered.',
      },
      {
        at: 'error:-32020',
        say: 'The tool did not run. A gateway that lets you see only Lisbon would have allowed this call.',
      },
    ],
  },
  {
    id: 'broken-stream',
    title: 'A broken stream',
    summary:
      'The connection is lost just before a result arrives. The call is made again, and the work is done twice.',
    servers: [{ name: 'backup', sample: 'backup', transport: 'http' }],
    transport: 'http',
    moves: [backUp, { before: { at: 'result:tools/call' }, fault: 'cut-stream' }, backUp],
    notes: [
      { at: 'log', say: 'The work is done, but a client does not see this log.' },
      { at: 'tamper', say: 'This was the result. The server keeps no copy to send again.' },
      { at: 'stray', say: 'Here it is the first half of the result.' },
      {
        at: 'failure',
        say: 'The client cannot know whether the backup finished.',
      },
      { at: 'outcome', say: 'The client got one result, but the server’s log shows two backups.' },
    ],
  },
  {
    id: 'origin-check',
    title: 'Origin and CORS (simulated)',
    summary:
      'A trusted web page calls a server, and then a stranger’s does. The wire writes what a browser would send. The server’s answers are real.',
    servers: [{ name: 'printer', sample: 'printer', transport: 'http' }],
    transport: 'http',
    moves: [
      preflight,
      callFrom(CLIENT_SITE, 'trusted-page', 'Blackcurrant jam'),
      callFrom('https://prizes.stranger.example', 'other-page', 'You have won'),
    ],
    notes: [
      {
        at: 'request:server/discover',
        say: 'This client is not a web page, so it sends no `Origin`, and is served.',
      },
      {
        at: 'change',
        say: 'Simulated: the playground writes the `Origin` that a browser would send.',
      },
      { at: 'origin:preflight', say: 'Simulated: no browser sent this request.' },
      { at: 'origin:refused', say: 'The `Origin` was simulated. The refusal is the server’s own.' },
      {
        at: 'request:tools/call',
        say: 'Its `Origin` is simulated, and names the page that the call would come from.',
      },
      {
        at: 'result:tools/call',
        say: '`Access-Control-Allow-Origin` would let the trusted page read this.',
      },
    ],
  },
];
