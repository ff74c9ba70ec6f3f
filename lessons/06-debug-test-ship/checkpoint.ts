import type { Quiz } from '../schema';

const checkpoint: Quiz = {
  id: 'debug-test-ship',
  questions: [
    {
      id: 'only-in-the-host',
      prompt:
        'Your server works in the playground. In a desktop host, one tool always fails. What tells you most about the cause?',
      options: [
        {
          id: 'record',
          text: 'Record that host, and read the messages of the failed call.',
          right: true,
          explanation:
            'The difference is in the host: its revision, its capabilities, its arguments or the environment that it gives you. A recording shows what it really sent, and what your server printed.',
        },
        {
          id: 'ask-the-model',
          text: 'Ask the model, and let it explain why the tool has failed.',
          explanation:
            'The model sees only what the host gives it. It does not see the messages or your server’s log, so its explanation may be a guess.',
          run: { scenario: 'structured-output', at: 'tool-result', label: 'See what a model gets' },
        },
        {
          id: 'print',
          text: 'Print each request on stdout, and run the host once more.',
          explanation:
            'Over stdio, stdout carries the messages. Your lines would add a second fault to the first. Write logs to stderr.',
          run: { scenario: 'stray-line', at: 'stray', label: 'See where such a line goes' },
        },
      ],
    },
    {
      id: 'no-assertion',
      prompt:
        'A test has one line, `await client.callTool(…)`, and no assertion. You change the handler so that it always throws. What happens to the test?',
      options: [
        {
          id: 'same-exception',
          text: 'It fails, because the exception travels to the client.',
          explanation:
            'Only messages travel, even in one process. The SDK catches the exception, and sends its text in a result.',
        },
        {
          id: 'times-out',
          text: 'It times out, because the server sends no response.',
          explanation: 'The SDK answers the request, even when the handler throws.',
        },
        {
          id: 'passes',
          text: 'It passes, because a tool error is still a result.',
          right: true,
          explanation:
            '`callTool` returns a result with `isError`, and nothing reads it. A test has to look at the result.',
          run: { scenario: 'test-calls', at: 'outcome', label: 'See the results of a test' },
        },
      ],
    },
    {
      id: 'no-origin',
      prompt:
        'Your deployed server checks `Host` and `Origin`, and has no sign-in. A stranger learns its address, and calls a tool from a script. What happens?',
      options: [
        {
          id: 'refused-origin',
          text: 'The server refuses, because the request names no origin.',
          explanation:
            'Most MCP clients are not web pages, and send no `Origin`. The check refuses only an `Origin` that is present and not allowed.',
          run: {
            scenario: 'origin-check',
            at: 'request:server/discover',
            label: 'See a request with no Origin',
          },
        },
        {
          id: 'runs',
          text: 'The tool runs, because neither header proves who is calling.',
          right: true,
          explanation:
            'A script can write any header. These checks stop a web page from misusing a visitor’s browser. To keep strangers out, require a token.',
          run: { scenario: 'sign-in', label: 'See a server that requires a token' },
        },
        {
          id: 'blocked',
          text: 'The call never leaves, because CORS does not allow the script.',
          explanation:
            'Only browsers enforce CORS. A script outside a browser sends whatever it likes.',
        },
      ],
    },
    {
      id: 'what-the-registry-holds',
      prompt: 'You publish `server.json` to the MCP Registry. What does the registry then have?',
      options: [
        {
          id: 'code',
          text: 'A copy of your code, which hosts download from it.',
          explanation:
            'The registry stores no code. That is why you publish the package to npm first.',
        },
        {
          id: 'running',
          text: 'A running server, which hosts can call over HTTP.',
          explanation:
            'The registry does not run your server. An entry can name the address of a remote server, but you have to deploy that server yourself.',
        },
        {
          id: 'description',
          text: 'A description, which says where to get your server.',
          right: true,
          explanation:
            'The entry has a name, a version, and a package or an address. The code stays on npm, or on your own machines.',
        },
      ],
    },
  ],
};

export default checkpoint;
