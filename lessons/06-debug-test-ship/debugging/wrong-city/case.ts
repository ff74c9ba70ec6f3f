import type { DebugFile } from '../../../schema';

export default {
  title: 'A heat wave in the Arctic',
  symptom:
    'The dashboard says that it is 29 °C in Tromsø, and it has no answer for Lisbon. With only one city on the dashboard, everything is right.',
  background: 'A dashboard asks a local server for the temperature in two cities at the same time.',
  run: { server: 'stations', transport: 'stdio' },
  first: 'result:tools/call',
  culprit: 'server',
  explanation:
    'This is Lisbon’s temperature with the `id` of the call for Tromsø. The server kept the current request in one variable, and the second call replaced the first. A response MUST have the `id` of its request. The checker can only notice later, when that `id` is used again.',
  spec: 'basic/index#result-responses',
  notFirst: {
    'request:tools/call 2':
      'A client may send a request before the earlier one is answered. The two requests have different ids, and that is enough.',
    'result:':
      'The client ignores this message, because its `id` has been answered already. But compare it with the calls and the log: this `id` does belong with this temperature.',
    'notification:notifications/cancelled':
      'The client gives up on a request that nothing has answered for 60 seconds. The log shows that the work was done, so where did its answer go?',
    'request:tools/call':
      'This call is valid, and the log shows that the server read the right station for it.',
  },
  notAtFault: {
    client: 'A client can match a response to a request only by its `id`, and this client did so.',
    configuration: 'The server has no settings, and each city works by itself.',
    'authorization-server': 'Nobody signs in here. The server is a local process.',
  },
  fix: {
    summary: 'Take the `id` from the request that is being answered, and keep no shared variable.',
    file: 'server.ts',
    edits: [
      ['let current: JSONRPCRequest;\n\n', ''],
      ['  current = request;\n', ''],
      ['current.id', 'request.id'],
    ],
  },
  takeaway:
    'Test a server with two calls at once. With one call at a time, this fault never shows.',
} satisfies DebugFile;
