import { withExtensions } from '../../../../../protocol/extensions';
import { VIEW_TYPE } from '../../../../../protocol/extensions/apps';
import {
  bare,
  CACHED,
  declaring,
  error,
  oldResult,
  request,
  result,
  tool,
} from '../../../testing/messages';
import { connect, exchange, handshake, log, stdio } from '../../../testing/traces';

const URI = 'ui://sample/view.html';
const DRAWS = withExtensions({}, ['apps']);
const withUi = (ui, name = 'echo') => tool({ name, _meta: { ui } });
const SHOWN = withUi({ resourceUri: URI });

/** A trace in this revision, and the same in an older one. `asked` has a request and its result, or an error's code. */
function inBoth(list, asked = [], events = [], capabilities = DRAWS) {
  const all = [['tools/list', {}, { tools: list }], ...asked];
  const isCached = (method) => method !== 'tools/call';
  const modern = all.map(([method, params, answer], id) =>
    exchange(
      request(id, method, { ...params, ...declaring(capabilities) }),
      typeof answer === 'number'
        ? error(id, answer === -32002 ? -32602 : answer)
        : result(id, { ...answer, ...(isCached(method) && CACHED) }),
    ),
  );
  const old = all.map(([method, params, answer], id) =>
    exchange(
      bare(id, method, params),
      typeof answer === 'number' ? error(id, answer) : oldResult(id, answer),
    ),
  );
  return [
    stdio(modern, events),
    log(connect(), handshake('2025-06-18', { client: capabilities }), old, events),
  ];
}

const page = (fields = {}, uri = URI) => ({
  contents: [{ uri, mimeType: VIEW_TYPE, text: '<!doctype html><p>Hello', ...fields }],
});
const reading = (answer, uri = URI) => inBoth([SHOWN], [['resources/read', { uri }, answer]]);
const calling = (declared, content) =>
  inBoth([declared], [['tools/call', { name: 'echo' }, { content }]]);

const own = (what, fields = {}) => ({
  type: 'extension',
  extension: 'apps',
  view: 1,
  what,
  ...fields,
});
const posted = (from) => (message) =>
  own('message', { from, message: { jsonrpc: '2.0', ...message } });
const [view, host] = [posted('view'), posted('host')];
const dropped = (event) => ({ ...event, what: 'drop' });

const INFO = { name: 'a', version: '1' };
const HELLO = { protocolVersion: '2026-01-26', appInfo: INFO, appCapabilities: {} };
const WELCOME = { protocolVersion: '2026-01-26', hostInfo: INFO, hostCapabilities: {} };
const OPEN = own('open', { tool: 'echo', uri: URI, response: 0 });
const GREETING = [
  view({ id: 1, method: 'ui/initialize', params: HELLO }),
  host({ id: 1, result: WELCOME }),
];
const READY = view({ method: 'ui/notifications/initialized' });
const INPUT = host({ method: 'ui/notifications/tool-input', params: { arguments: {} } });
const RESULT = host({ method: 'ui/notifications/tool-result', params: { content: [] } });
const TEARDOWN = host({ id: 1, method: 'ui/resource-teardown', params: {} });

const TOOLS = [
  SHOWN,
  withUi({ visibility: ['app'] }, 'refresh'),
  withUi({ visibility: ['model'] }, 'erase'),
];
const opened = (...events) => inBoth(TOOLS, [], [OPEN, events]);
const ready = (...events) => opened(GREETING, READY, events);
const viewCalls = (name) => view({ id: 2, method: 'tools/call', params: { name } });
const offers = (name, server = 'sample') => ({
  type: 'definitions',
  server: undefined,
  tools: [{ server, tool: name, definition: { name } }],
});

export const SERVER_CASES = {
  'view-uri-scheme': {
    breaks: [
      ...inBoth([withUi({ resourceUri: 'https://sample.example/view.html' })]),
      ...inBoth([tool({ _meta: { 'ui/resourceUri': 'view.html' } })]),
    ],
    keeps: inBoth(TOOLS),
  },
  'view-meta-shape': {
    breaks: [
      ...inBoth([withUi(URI)]),
      ...inBoth([withUi({ visibility: 'app' })]),
      ...inBoth([withUi({ visibility: ['user'] })]),
      ...reading(page({ _meta: { ui: { csp: { connectDomains: 'https://api.example' } } } })),
      ...inBoth(
        [SHOWN],
        [
          [
            'resources/list',
            {},
            {
              resources: [
                { name: 'v', uri: URI, _meta: { ui: { permissions: { camera: true } } } },
              ],
            },
          ],
        ],
      ),
    ],
    keeps: [
      ...inBoth([withUi({ visibility: [], entrypoints: [] })]),
      ...reading(
        page({ _meta: { ui: { csp: { connectDomains: [] }, permissions: { camera: {} } } } }),
      ),
    ],
  },
  'view-resource-exists': {
    breaks: [...reading(-32002), ...reading({ contents: [] })],
    keeps: [...reading(page()), ...reading(-32603), ...reading(-32002, 'ui://sample/other.html')],
  },
  'view-resource-type': {
    breaks: [
      ...reading(page({ mimeType: 'text/html' })),
      ...reading(page({ mimeType: undefined })),
    ],
    keeps: [
      ...reading(page({ mimeType: 'text/html; profile="mcp-app"' })),
      ...reading(page({ mimeType: 'text/css' }, 'ui://sample/a.css'), 'ui://sample/a.css'),
    ],
  },
  'view-is-html': {
    breaks: [...reading(page({ text: '' })), ...reading(page({ text: './dist/view.html' }))],
    keeps: [
      ...reading(page({ text: '<p>Hello' })),
      ...reading(page({ text: undefined, blob: 'PHA+' })),
    ],
  },
  'view-text-fallback': {
    breaks: [...calling(SHOWN, []), ...calling(SHOWN, [{ type: 'text', text: ' ' }])],
    keeps: [
      ...calling(SHOWN, [{ type: 'text', text: '21 °C' }]),
      ...calling(SHOWN, [{ type: 'image', data: 'PHA+', mimeType: 'image/png' }]),
      ...calling(withUi({ resourceUri: URI, visibility: ['app'] }), []),
      ...calling(withUi({ visibility: ['model'] }), []),
    ],
  },
};

export const HOST_CASES = {
  'app-only-tool-hidden': {
    by: 'host',
    breaks: inBoth(TOOLS, [], [offers('refresh')]),
    keeps: [
      ...inBoth(TOOLS, [], [offers('echo'), offers('erase'), offers('refresh', 'another')]),
      ...inBoth(TOOLS, [], [offers('refresh')], {}),
    ],
  },
  'model-only-tool-refused': {
    by: 'host',
    breaks: ready(viewCalls('erase'), host({ id: 2, result: { content: [] } })),
    keeps: [
      ...ready(viewCalls('erase'), host({ id: 2, error: { code: -32602, message: 'No.' } })),
      ...ready(viewCalls('refresh'), host({ id: 2, result: { content: [] } })),
      ...ready(viewCalls('refresh'), viewCalls('erase'), host({ id: 2, result: { content: [] } })),
    ],
  },
  'view-initialized-first': {
    by: 'host',
    breaks: opened(GREETING, INPUT),
    keeps: [...ready(INPUT), ...opened(GREETING, dropped(READY))],
  },
  'view-input-before-result': {
    by: 'host',
    breaks: ready(RESULT, INPUT),
    keeps: [...ready(INPUT, RESULT), ...ready(dropped(INPUT), RESULT)],
  },
  'view-teardown-first': {
    by: 'host',
    breaks: ready(own('closed')),
    keeps: [
      ...ready(TEARDOWN, own('closed')),
      ...ready(dropped(TEARDOWN), own('closed')),
      ...ready(own('closed', { limit: 'messages' })),
      ...opened(GREETING, dropped(READY), own('closed')),
    ],
  },
  'view-message-shape': {
    by: 'host',
    breaks: opened(GREETING[0], host({ id: 1, result: { protocolVersion: '2026-01-26' } })),
    keeps: ready(
      INPUT,
      host({ method: 'ui/notifications/tool-result', params: { content: 'The server’s fault' } }),
    ),
  },
};

const said = (content) => view({ id: 2, method: 'ui/message', params: { role: 'user', content } });

export const VIEW_CASES = {
  'view-message-shape': {
    by: 'view',
    breaks: [
      ...opened(own('message', { from: 'view', message: { type: 'ui-lifecycle-iframe-ready' } })),
      ...opened(
        view({ id: 1, method: 'ui/initialize', params: { ...HELLO, appCapabilities: undefined } }),
      ),
      ...ready(view({ method: 'ui/open-link', params: { url: 'https://sample.example' } })),
      ...ready(view({ id: 2, method: 'ui/notifications/size-changed', params: {} })),
      ...ready(view({ id: 2, method: 'tools/call', params: {} })),
      ...ready(said('Hello')),
    ],
    keeps: [
      ...ready(said({ type: 'text', text: 'Hello' })),
      ...ready(said([{ type: 'text', text: 'Hello' }])),
      ...ready(view({ id: 2, method: 'ui/of-a-later-version', params: {} })),
      ...ready(dropped(said('Hello'))),
    ],
  },
};
