import type { Prediction } from '../schema';

const predictions: Prediction[] = [
  {
    id: 'a-number-for-a-city',
    scenario: 'test-calls',
    after: { at: 'request:tools/call', occurrence: 3 },
    prompt:
      'The schema says that `city` is a string. A third test sends the number 7. Which answer should that test expect?',
    options: [
      {
        id: 'invalid-params',
        text: 'Error `-32602`, which the client throws as an error',
        explanation:
          'This SDK sends `-32602` for a tool that does not exist. A model can correct a wrong argument, so the SDK reports it in a result that the model will read.',
        message: { topic: 'error:-32602' },
      },
      {
        id: 'tool-error',
        text: 'A result with `isError`, which the client returns',
        right: true,
        explanation:
          'The SDK checks the schema, and your handler does not run. The answer is still a result, so `callTool` does not throw. A test that only waits for an exception would miss this failure.',
        message: { topic: 'result:tools/call', has: { 'message.result.isError': true } },
      },
      {
        id: 'asks',
        text: 'An `input_required` result, which asks the user for a city',
        explanation:
          'A server asks a question only if its handler returns one. This handler never asks, and here it does not even run.',
        message: { topic: 'input-required' },
      },
    ],
  },
  {
    id: 'an-unknown-method',
    scenario: 'unknown-method',
    after: { at: 'request:weather/change' },
    prompt:
      'A probe sends the method `weather/change` over HTTP. The address is right, but no such method exists. What does a correct server send?',
    options: [
      {
        id: 'ok',
        text: 'Status 200, with error `-32601` in the body',
        explanation:
          'Many JSON-RPC servers send every error with status 200. In this revision of MCP, an unknown method also needs its own status, and `check` reports a server that leaves it at 200.',
        message: { topic: 'error:-32601', has: { 'response.status': 200 } },
      },
      {
        id: 'bad-request',
        text: 'Status 400, with error `-32600` in the body',
        explanation:
          '`-32600` means that the message is not a valid request. This request is valid JSON-RPC. The server only lacks the method.',
        message: { topic: 'error:-32600' },
      },
      {
        id: 'not-found',
        text: 'Status 404, with error `-32601` in the body',
        right: true,
        explanation:
          'The server MUST send both. So a 404 in your logs does not always mean a wrong address. Read the body, and see that your proxy does not replace it with an error page.',
        message: { topic: 'error:-32601', has: { 'response.status': 404 } },
      },
    ],
  },
];

export default predictions;
