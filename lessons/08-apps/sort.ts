import type { SortSet } from '../schema';

const sort: SortSet = {
  id: 'what-a-view-may-do',
  prompt: 'How can a view do this?',
  takeaway:
    'Inside its frame, and with the origins that the host has allowed, a view is an ordinary web page. For anything that involves its server, the model or the user’s browser, it sends a request, which the host may refuse. It can never read the host’s page, call a tool that is not visible to it, or reach an origin that it did not declare.',
  bins: [
    { id: 'itself', label: 'By itself' },
    { id: 'asks', label: 'By asking the host', role: 'host' },
    { id: 'never', label: 'Not at all' },
  ],
  cards: [
    {
      id: 'default-visibility',
      text: 'Call a tool of its own server that has no `visibility`',
      bin: 'asks',
      explanation:
        'With no `visibility`, both the model and the view may call the tool. The view sends `tools/call` to the host, which decides whether to pass it on.',
      whyNot: {
        itself: 'A view has no MCP connection to its server. Only the host’s client has one.',
        never: 'A missing `visibility` does not mean that the tool is only for the model.',
      },
    },
    {
      id: 'sort-rows',
      text: 'Sort the rows of a table that came in the tool’s result',
      bin: 'itself',
      explanation:
        'The view already has the data, and it may change its own page. No message is sent, so the model does not learn of the new order.',
      whyNot: {
        asks: 'The host does not draw the rows. It only supplies the frame.',
        never: 'The sandbox lets a view run its own scripts.',
      },
    },
    {
      id: 'conversation',
      text: 'Read the user’s earlier messages in the conversation',
      bin: 'never',
      explanation:
        'The sandbox keeps the view out of the host’s page, and the extension has no request that returns the conversation.',
      whyNot: {
        itself: 'The view appears inside the conversation, but it runs in a sandboxed frame.',
        asks: '`ui/message` adds to the conversation. Its result does not contain any messages.',
      },
    },
    {
      id: 'selection',
      text: 'Let the model know which row the user has selected',
      bin: 'asks',
      explanation:
        'The view sends `ui/update-model-context`. The host should then give that note to the model in later turns.',
      whyNot: {
        itself: 'The model cannot see the view’s page, and the view cannot reach the model.',
        never: 'The model does not see the press, but the view has a way to report it.',
      },
    },
    {
      id: 'undeclared-image',
      text: 'Show an `<img>` whose origin is only in `connectDomains`',
      bin: 'never',
      explanation:
        'An `<img>` from another origin needs that origin in `resourceDomains`. Each list allows only its own kind of use.',
      whyNot: {
        itself: '`connectDomains` allows `fetch` and WebSockets. An `<img>` is neither.',
        asks: 'No request changes a view’s policy. The host makes the policy from the resource.',
      },
    },
    {
      id: 'declared-fetch',
      text: 'Fetch prices from an origin in `connectDomains` that the host has allowed',
      bin: 'itself',
      explanation:
        'The browser sends this request directly. It is not a JSON-RPC message, so the host does not check what it contains.',
      whyNot: {
        asks: 'The host decided when it made the policy. It does not carry each request.',
        never: 'The policy blocks other origins, but this origin was declared and allowed.',
      },
    },
    {
      id: 'model-only',
      text: 'Call a tool of its own server whose `visibility` is `["model"]`',
      bin: 'never',
      explanation: 'The host MUST reject this call, so the server does not receive it.',
      whyNot: {
        itself: 'A view cannot call any tool directly.',
        asks: 'The view can send the request, but the host is not free to agree.',
      },
    },
    {
      id: 'link',
      text: 'Open a help page in the user’s browser',
      bin: 'asks',
      explanation: 'The view sends `ui/open-link`. The host opens the address, or refuses.',
      whyNot: {
        itself: 'A view cannot rely on its sandbox to let it open a window.',
        never: 'The extension has a request for exactly this purpose.',
      },
    },
  ],
};

export default sort;
