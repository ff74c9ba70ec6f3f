import { EXTENSION_NAMES, withExtensions } from '../../../../protocol/extensions';
import {
  accepted,
  bare,
  call,
  cancelled,
  declaring,
  done,
  error,
  form,
  initialize,
  needs,
  oldResult,
  request,
  result,
  welcome,
} from '../messages';
import {
  client,
  exchange,
  http,
  log,
  post,
  respond,
  server,
  stdio,
  stdioDeclaring,
  stream,
} from '../traces';

export const MESSAGE_CASES = {
  'json-rpc-envelope': {
    breaks: [
      stdio(client({ ...call(1), jsonrpc: '1.0' })),
      stdio(exchange(call(1), { jsonrpc: '2.0', id: 1 })),
      stdio(exchange(call(1), { ...done(1), ...error(1, -32603) })),
      http(post(call(1)), stream('data: {oops\n\n')),
      http(post(call(1)), respond('<html>')),
    ],
    keeps: [http(post(call(1)), stream(': keep-alive\n\n', 'id: 1\ndata:\n\n', done(1)))],
  },
  'message-shape': {
    breaks: [stdio(exchange(call(1), result(1))), stdio(client(call(1, { arguments: [] })))],
    keeps: [stdio(exchange(request(1, 'com.example/own'), result(1)))],
  },
  'utf-8': {
    breaks: [
      stdio(client(call(1)), { ...server(done(1, { note: 'caf\uFFFD' })), isNotUtf8: true }),
    ],
    keeps: [stdio(exchange(call(1), done(1, { note: 'caf\uFFFD' })))],
  },
  'request-id-type': {
    breaks: [stdio(client(call(null))), stdio(client(call(1.5)))],
    keeps: [stdio(client(call(0)), client(call('')))],
  },
  'request-id-unique': {
    breaks: [stdio(client(call(1)), client(call(1)))],
    keeps: [stdio(exchange(call(1), done(1)), client(call(1)), client(call('1')))],
  },
  'response-id-matches': {
    breaks: [
      stdio(exchange(call(1), done('1'))),
      stdio(exchange(call(1), done(1), done(1))),
      stdio(exchange(call(1), error(undefined, -32603))),
      http(post(call(1)), respond(done(2))),
    ],
    keeps: [stdio(client(call(1)), exchange(call(2), done(2), done(1)))],
  },
  'notification-one-way': {
    breaks: [
      stdio(client(call(1)), client({ ...cancelled(1), id: 2 })),
      stdio(client(call(1)), exchange(cancelled(1), error(null, -32601))),
    ],
    keeps: [stdio(client(call(1)), client(cancelled(1)))],
  },
  'server-sends-no-requests': {
    breaks: [stdio(exchange(call(1), { jsonrpc: '2.0', id: 1, ...form() }))],
    keeps: [stdio(exchange(call(1), needs(1, { inputRequests: { when: form() } })))],
  },
  'client-sends-no-responses': {
    breaks: [stdio(client(oldResult(1, accepted())))],
    keeps: [log(exchange(initialize(1), welcome(1), bare(1, 'ping')), client(oldResult(1)))],
  },
  'result-type-present': {
    breaks: [stdio(exchange(call(1), done(1, { resultType: undefined })))],
    keeps: [stdio(exchange(call(1), error(1, -32603)))],
  },
  'result-type-known': {
    breaks: [
      stdio(exchange(call(1), done(1, { resultType: 'job' }))),
      stdio(
        exchange(
          call(1, declaring(withExtensions({}, EXTENSION_NAMES))),
          done(1, { resultType: 'done' }),
        ),
      ),
    ],
    keeps: [
      stdioDeclaring(
        { tools: {}, extensions: { 'com.example/jobs': {} } },
        exchange(call(1), result(1, { resultType: 'job' })),
      ),
    ],
  },
  'error-fields': {
    breaks: [
      stdio(exchange(call(1), error(1, 'ENOENT'))),
      stdio(exchange(call(1), error(1, 1, { message: undefined }))),
    ],
    keeps: [stdio(exchange(call(1), error(1, 0, { message: '' })))],
  },
  'error-code-reserved': { breaks: [failing(-32023), failing(-32099)], keeps: [failing(32023)] },
  'error-code-retired': { breaks: [failing(-32002), failing(-32042)], keeps: [failing(-32602)] },
  'error-code-range': {
    breaks: [failing(-32000), failing(-32019), failing(-32768)],
    keeps: [failing(-31999), failing(-32769)],
  },
};

function failing(code) {
  return stdio(exchange(call(1), error(1, code)));
}
