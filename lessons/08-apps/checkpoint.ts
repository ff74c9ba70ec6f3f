import type { Quiz } from '../schema';

const checkpoint: Quiz = {
  id: 'apps',
  questions: [
    {
      id: 'chart-with-no-text',
      prompt:
        'Your tool’s view draws a chart from `structuredContent`, and its `content` says only “See the chart”. The user asks the model which month was best. What can you rely on the model to have?',
      options: [
        {
          id: 'picture',
          text: 'A picture of the chart, which the host takes from the frame.',
          explanation:
            'The extension sends no picture of a view to the model. The view is for the user.',
          run: { scenario: 'app-view', at: 'tool-result', label: 'See what the model gets' },
        },
        {
          id: 'three-words',
          text: 'Three words of text, which say nothing about any of the months.',
          right: true,
          explanation:
            'Only `content` is meant for the model. Put the facts there too, such as the total for each month. A host without views needs the same text.',
          run: { scenario: 'app-fallback', at: 'reply', label: 'See text that is enough' },
        },
        {
          id: 'numbers',
          text: 'The numbers for the chart, which come in the same result.',
          explanation:
            'The specification advises hosts to keep `structuredContent` for the view. A host that follows this advice, as the playground does, gives the model only `content`. The cinema’s model gets the data only because the cinema repeats it there.',
          run: { scenario: 'app-view', at: 'tool-result', label: 'See what the model gets' },
        },
      ],
    },
    {
      id: 'app-only-payment',
      prompt:
        'Your `pay` tool has `visibility: ["app"]`. A call to `pay` reaches your server. What does that prove?',
      options: [
        {
          id: 'pressed',
          text: 'That the user pressed a button, because a view cannot call by itself.',
          explanation:
            'A view’s script can send `tools/call` at any time, with no press. A host may also pass that call on without asking the user.',
        },
        {
          id: 'not-the-model',
          text: 'That the model did not write it, because hosts have to hide the tool.',
          explanation:
            'Only a host with the extension hides the tool. Any other host ignores `visibility`, and gives the tool to its model.',
          run: { scenario: 'app-fallback', at: 'definitions', label: 'See a host ignore it' },
        },
        {
          id: 'nothing',
          text: 'That some client sent it, because any client can call a listed tool.',
          right: true,
          explanation:
            'It proves no more than that. `visibility` is an instruction to the host, and the server receives an ordinary `tools/call`. Validate and authorize this call like any other.',
          run: { scenario: 'app-fallback', at: 'definitions', label: 'See a host ignore it' },
        },
      ],
    },
    {
      id: 'blocked-fetch',
      prompt:
        'Your page works in a browser tab. As a view, its `fetch` to your own API fails, and the API receives no request. What do you add?',
      options: [
        {
          id: 'connect',
          text: 'The API’s origin, to `connectDomains` on the view’s resource.',
          right: true,
          explanation:
            'The host makes the view’s policy from the resource’s `_meta.ui.csp`. Even your own origin is blocked until you declare it there. The host may still refuse it.',
          run: { scenario: 'app-refused', label: 'Step to a fetch that is blocked' },
        },
        {
          id: 'on-the-tool',
          text: 'The API’s origin, to `connectDomains` on the tool’s declaration.',
          explanation:
            'A tool’s `_meta.ui` has `resourceUri` and `visibility`. The domains belong to the page, so the host looks for them on the resource.',
        },
        {
          id: 'cors',
          text: 'The view’s origin, to the `Access-Control` headers of the API.',
          explanation:
            'Those CORS headers decide whether a page may read a response, and you may need them later. Here the request never left the browser, so no response header can help.',
        },
        {
          id: 'own-policy',
          text: 'The API’s origin, to a policy in a `<meta>` tag of the view’s HTML.',
          explanation:
            'A browser applies every policy that a page has. Your own policy can block more, but it cannot allow what the host’s policy blocks.',
        },
      ],
    },
  ],
};

export default checkpoint;
