import type { ReferenceSection } from './entry';

const VIEW = 'app-view';
const REFUSED = 'app-refused';

export const apps: ReferenceSection = {
  id: 'apps',
  title: 'MCP Apps',
  introduction:
    'An extension, with which a tool brings a page of its own, called a view. A view and its host speak JSON-RPC over `postMessage`, so the server never sees a `ui/` message.',
  entries: [
    {
      name: 'io.modelcontextprotocol/ui',
      label: 'Capability',
      text: 'What a client that can draw views declares under `extensions`. A server may declare it too, but need not, since its tools show it.',
      spec: 'extension/apps#client-host-capabilities',
      run: { scenario: VIEW, at: 'request:tools/list' },
      rules: [
        'Its one setting, `mimeTypes`, is required, and lists `text/html;profile=mcp-app`.',
        'A server SHOULD check for it before it offers a view, and MAY list different tools to a client without it.',
      ],
      examples: [
        { scenario: VIEW, at: 'request:tools/list', title: 'In a request', field: 'params._meta' },
      ],
    },
    {
      name: 'resourceUri',
      label: 'In a tool’s _meta.ui',
      text: 'Names the tool’s view. The host gets it with `resources/read`, and it need not be in the list of resources.',
      spec: 'extension/apps#resource-discovery',
      run: { scenario: VIEW, at: 'result:tools/list' },
      rules: [
        'The URI MUST begin with `ui://`, and the resource MUST exist.',
        'Its contents MUST be an HTML document, as `text` or `blob`, with the type `text/html;profile=mcp-app`.',
        'The tool MUST still return `content` that means something. The model gets that, and so does a host that draws no views.',
      ],
      examples: [
        { scenario: VIEW, at: 'result:tools/list', title: 'Two tools', field: 'result.tools' },
      ],
    },
    {
      name: 'visibility',
      label: 'In a tool’s _meta.ui',
      text: 'Says who may call the tool: `model`, `app`, or both, which is the default. Only a host with this extension honours it.',
      spec: 'extension/apps#visibility',
      run: { scenario: VIEW, at: 'result:tools/list' },
      rules: [
        'Without `model`, the host MUST keep the tool from the model.',
        'Without `app`, the host MUST refuse a view’s call to it.',
        '`app` means a view of the same server, and never another server’s.',
      ],
    },
    {
      name: 'What a view may reach',
      isTopic: true,
      text: 'A host MUST run a view in a sandboxed frame, and block every domain that its resource does not declare in `_meta.ui.csp`. It may allow less.',
      spec: 'extension/apps#ui-resource-format',
      run: { scenario: REFUSED, at: 'apps:press', about: 'Offers' },
      rules: [
        '`connectDomains` are for `fetch` and WebSockets.',
        '`resourceDomains` are for scripts, styles, images, fonts and media.',
        '`frameDomains` are for frames inside the view, and `baseUriDomains` for its `<base>`.',
        'Beside `csp`, `permissions` may ask for `camera`, `microphone`, `geolocation` and `clipboardWrite`. A view SHOULD NOT assume that it gets them.',
      ],
    },
    {
      name: 'ui/initialize',
      label: 'View to host',
      text: 'Begins a handshake, which this link has although revision 2026-07-28 has none. The result says what the view may ask for, and where it is shown.',
      spec: 'extension/apps#app-capabilities-in-uiinitialize',
      run: { scenario: VIEW, at: 'apps:request:ui/initialize' },
      examples: [
        { scenario: VIEW, at: 'apps:request:ui/initialize', title: 'Request' },
        { scenario: VIEW, at: 'apps:result:ui/initialize', title: 'Result' },
      ],
    },
    {
      name: 'ui/notifications/initialized',
      label: 'View to host',
      text: 'Ends the handshake. Until it comes, the host MUST NOT send the view a request or a notification.',
      spec: 'extension/apps#sandbox-proxy',
      run: { scenario: VIEW, at: 'apps:notification:ui/notifications/initialized' },
    },
    {
      name: 'ui/notifications/tool-input',
      label: 'Host to view',
      text: 'Gives the view the call’s `arguments`. The host MUST send it once, and before the result.',
      spec: 'extension/apps#notifications-host--view',
      run: { scenario: VIEW, at: 'apps:notification:ui/notifications/tool-input' },
      rules: [
        'While the model is still writing the arguments, the host MAY send `ui/notifications/tool-input-partial`.',
      ],
    },
    {
      name: 'ui/notifications/tool-result',
      label: 'Host to view',
      text: 'Gives the view the tool’s whole result, as its `params`. The view draws the `structuredContent`, which is not meant for the model.',
      spec: 'extension/apps#notifications-host--view',
      run: { scenario: VIEW, at: 'apps:notification:ui/notifications/tool-result' },
      rules: [
        'A result with `isError` is sent like any other.',
        'If the call is cancelled, the host MUST send `ui/notifications/tool-cancelled`.',
      ],
      examples: [
        {
          scenario: VIEW,
          at: 'apps:notification:ui/notifications/tool-result',
          title: 'Notification',
        },
      ],
    },
    {
      name: 'ui/resource-teardown',
      label: 'Host to view',
      text: 'The host MUST send this request before it removes a view. It SHOULD wait for the answer, so that the view can save its work.',
      spec: 'extension/apps#notifications-host--view',
      run: { scenario: REFUSED, at: 'apps:request:ui/resource-teardown' },
      examples: [{ scenario: REFUSED, at: 'apps:request:ui/resource-teardown', title: 'Request' }],
    },
    {
      name: 'What a view may ask for',
      isTopic: true,
      text: 'A view has no connection to its server, so every request goes to the host. The host MAY refuse it, or ask the user first.',
      spec: 'extension/apps#requests-view--host',
      run: { scenario: VIEW, at: 'apps:request:tools/call' },
      rules: [
        '`tools/call` and `resources/read` are passed on to the view’s own server. The model sees neither.',
        '`ui/message` adds its `content` to the conversation, as the user’s words.',
        '`ui/open-link` asks the host to open a `url`.',
        '`ui/request-display-mode` asks for a `mode`: `inline`, `fullscreen` or `pip`. The result has the one that the view now has.',
        'With no request, a view reports its size in `ui/notifications/size-changed`. The host reports a new theme or size in `ui/notifications/host-context-changed`.',
      ],
      examples: [
        { scenario: VIEW, at: 'apps:request:tools/call', title: 'A call' },
        { scenario: REFUSED, at: 'apps:error', title: 'A refusal' },
      ],
    },
    {
      name: 'ui/update-model-context',
      label: 'View to host',
      text: 'Leaves `content` or `structuredContent` for the model’s later turns, in place of what the view left before. It does not make the model answer.',
      spec: 'extension/apps#requests-view--host',
      run: { scenario: VIEW, at: 'apps:request:ui/update-model-context' },
      examples: [{ scenario: VIEW, at: 'apps:request:ui/update-model-context', title: 'Request' }],
    },
  ],
};
