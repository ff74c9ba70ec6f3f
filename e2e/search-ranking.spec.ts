import { INDEX_PATH, readIndex } from '../components/search/search-index';
import { expect, test } from './fixtures';

/** What somebody types or pastes, how far down its answer may be, and the anchors that answer it. */
const QUERIES: [string, number, ...string[]][] = [
  ['error -32601', 1, 'error-32601'],
  ['MCP error -32602: Invalid params', 1, 'error-32602'],
  ['McpError: MCP error -32601: Method not found', 1, 'error-32601'],
  ['MCP error -32000: Connection closed', 1, 'connection-closed'],
  ['McpError: MCP error -32001: Request timed out', 1, 'request-timed-out'],
  ['mcp.shared.exceptions.McpError: Method not found', 1, 'error-32601'],
  ['ProtocolError: Unsupported protocol version: 2025-11-25', 1, 'error-32022'],
  ['{"jsonrpc":"2.0","id":4,"error":{"code":-32603,"message":"Internal error"}}', 1, 'error-32603'],
  [
    `SyntaxError: Unexpected token 'S', "Server sta"... is not valid JSON`,
    1,
    'unexpected-token-is-not-valid-json',
  ],
  ['Failed to parse JSONRPC message from server', 3, 'unexpected-token-is-not-valid-json'],
  ['Error: spawn npx ENOENT', 1, 'spawn-enoent'],
  ['Bad Request: No valid session ID provided', 1, 'missing-session-id'],
  [
    'Error POSTing to endpoint (HTTP 400): Bad Request: Missing session ID',
    3,
    'missing-session-id',
  ],
  [
    'RuntimeError: Received request before initialization was complete',
    1,
    'server-not-initialized',
  ],
  ['Not Acceptable: Client must accept both application/json and text/event-stream', 1, 'accept'],
  [
    'Input validation error: Invalid arguments for tool get_weather: city: Required',
    1,
    'input-validation-error',
  ],
  [
    "httpx.HTTPStatusError: Client error '401 Unauthorized' for url 'https://api.acme.example/mcp'",
    1,
    'status-401',
  ],
  [
    `Traceback (most recent call last): File "/home/kim/agent/main.py", line 41, in run await session.list_tools() File "/home/kim/agent/.venv/lib/python3.12/site-packages/mcp/shared/session.py", line 306, in send_request raise McpError(response_or_error.error) mcp.shared.exceptions.McpError: Connection closed`,
    1,
    'connection-closed',
  ],
  [
    'McpError: MCP error -32001: Request timed out at Timeout.timeoutHandler (file:///app/node_modules/@modelcontextprotocol/sdk/dist/esm/shared/protocol.js:282:49) at listOnTimeout (node:internal/timers:581:17)',
    1,
    'request-timed-out',
  ],
  ['405 method not allowed', 1, 'status-405'],
  ['Content-Type header', 1, 'content-type'],
  ['tools/call', 1, 'tools-call'],
  ['supportedVersions', 3, 'server-discover'],
  ['resourceTemplates', 1, 'resources-templates-list', 'templates-and-completion'],
  ['result.nextCursor', 3, 'pagination', 'long-lists-come-in-pages'],
  ['ttlMs cacheScope', 3, 'caching', 'ttl', 'cache-scope', 'how-long-to-cache-a-list'],
  ['x-mcp-header', 1, 'x-mcp-header'],
  ['base64 header value', 3, 'wrapping-a-headers-value'],
  ['SSE format', 3, 'sse-stream'],
  ['what status does a notification get?', 1, 'status-202', 'which-status-to-send'],
  ['how do I cancel a request', 3, 'notifications-cancelled', 'cancellation', 'stopping-when-told'],
  ['why does console.log break my stdio server', 3, 'stdout-belongs-to-the-protocol'],
  ['difference between a tool and a resource', 3, 'tool-resource-or-prompt'],
  ['what happened to initialize?', 3, 'initialize', 'no-handshake'],
  ['how to paginate tools/list', 3, 'pagination', 'long-lists-come-in-pages'],
  ['blocked by CORS policy', 3, 'cors', 'who-may-call-origin-and-cors'],
  ['cancel a task', 3, 'cancelling-a-task'],
  ['task store', 3, 'serving-a-task'],
  ['polling', 3, 'polling-until-the-end'],
  ['code mode', 1, 'code-mode'],
  ['serve a skill', 1, 'serve-a-skill'],
  ['progressive discovery', 3, 'search-then-load'],
  ['publish to npm', 1, 'publish-it'],
  ['test my server', 3, 'test-with-a-real-client'],
  ['deploy behind a proxy', 1, 'deploy-over-http'],
  ['elicitaton', 3, 'elicitation', 'elicitation-create'],
  ['show html in chat', 3, 'a-tool-names-its-view'],
  ['connectDomains', 3, 'which-domains-a-view-may-reach'],
  ['update model context', 3, 'writing-the-view'],
];

const NONSENSE = [
  'zebra',
  'asdf qwerty',
  'banana bread recipe',
  'lorem ipsum dolor sit amet',
  'the quick brown fox jumps over the lazy dog',
  'who won the world cup in 1998',
  '-31415',
  '?!*',
];

test('the built index puts the answer near the top, and has none for nonsense', async ({
  request,
}) => {
  const find = readIndex(await (await request.get(INDEX_PATH)).text());
  const anchorsFor = (query) => find(query).map(({ href }) => href.split('#')[1]);

  const missed = QUERIES.flatMap(([query, within, ...answers]) => {
    const anchors = anchorsFor(query);
    const isFound = anchors.slice(0, within).some((anchor) => answers.includes(anchor));
    return isFound ? [] : `${query} → ${anchors.slice(0, 5).join(', ')}`;
  });
  expect(missed).toEqual([]);
  expect(NONSENSE.filter((query) => find(query).length > 0)).toEqual([]);
});
