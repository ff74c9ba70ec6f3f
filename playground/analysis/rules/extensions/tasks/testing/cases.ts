import { MADE_UP } from '../../../reading/made-up';
import {
  accepted,
  call,
  cancelled,
  done,
  error,
  form,
  notification,
  request,
  result,
  sample,
  tool,
} from '../../../testing/messages';
import {
  client,
  connect,
  exchange,
  forged,
  listed,
  log,
  post,
  respond,
  server,
  stdio,
  tamper,
} from '../../../testing/traces';
import {
  about,
  asking,
  DECLARED,
  handle,
  offering,
  overHttp,
  polled,
  posted,
  started,
  state,
  task,
  UNDECLARED,
} from './messages';

const TEXT = { content: [{ type: 'text', text: 'Done.' }] };
const TOOL_ERROR = { ...TEXT, isError: true };
const FAILURE = { code: -32603, message: 'No.' };
const missing = (id) =>
  error(id, -32021, { data: { requiredCapabilities: { extensions: { 'a.b/c': {} } } } });

const ending = (fields) => offering(started(), polled(2, fields));
const undeclared = (verb, reply, params = {}) =>
  offering(started(), exchange(about(2, verb, { ...UNDECLARED, ...params }), reply));
const madeUp = (reply) => offering(exchange(about(2, 'get', { taskId: MADE_UP }), reply));
const notFound = (id) => exchange(about(id, 'get'), error(id, -32602));
const later = (events) => events.map((event) => ({ ...event, time: 60_000 }));
const answered = (id, answer = accepted()) =>
  exchange(about(id, 'update', { inputResponses: { a: answer } }), result(id));
const returning = (structuredContent) => {
  const content = [{ type: 'text', text: JSON.stringify(structuredContent) }];
  const outputSchema = { type: 'object', properties: { n: { type: 'number' } } };
  const end = { status: 'completed', result: { content, structuredContent } };
  return offering(listed(tool({ outputSchema })), started(), polled(2, end), polled(3, end));
};

export const TASK_CASES = {
  'task-only-when-declared': {
    breaks: [offering(exchange(call(1), handle(1)))],
    keeps: [offering(started()), offering(exchange(call(1), done(1)))],
  },
  'task-only-for-call': {
    breaks: [offering(exchange(request(1, 'prompts/get', { name: 'a', ...DECLARED }), handle(1)))],
    keeps: [offering(started({ status: 'completed' }))],
  },
  'task-unknown-refused': {
    breaks: [madeUp(state(2)), madeUp(error(2, -32603)), madeUp(error(2, -32601))],
    keeps: [madeUp(error(2, -32602)), offering(polled(2))],
  },
  'task-results-complete': {
    breaks: [
      offering(started(), exchange(about(2, 'get'), handle(2))),
      offering(started(), exchange(about(2, 'cancel'), handle(2))),
    ],
    keeps: [offering(started(), polled(2), exchange(about(3, 'cancel'), result(3)))],
  },
  'task-status-payload': {
    breaks: [
      ending({ status: 'completed' }),
      ending({ status: 'failed', statusMessage: 'No.' }),
      ending({ status: 'input_required' }),
      offering(server(notification('tasks', task({ status: 'completed' })))),
    ],
    keeps: [
      ending({ status: 'completed', result: TEXT }),
      ending({ status: 'failed', error: FAILURE }),
      ending({ status: 'cancelled' }),
      offering(started(), asking(2, { a: form() }), answered(3), asking(4, {})),
      offering(started(), asking(2, { a: form() })),
    ],
  },
  'task-tool-error-completed': {
    breaks: [
      ending({ status: 'failed', result: TOOL_ERROR }),
      ending({ status: 'failed', error: TOOL_ERROR }),
    ],
    keeps: [ending({ status: 'completed', result: TOOL_ERROR })],
  },
  'task-name-header': {
    breaks: [
      overHttp(post(about(2, 'get'))),
      overHttp(posted(about(2, 'cancel'), 'echo'), respond(error(2, -32020), 400)),
    ],
    keeps: [overHttp(posted(about(2, 'get')), respond(state(2))), ending()],
  },
  'task-undeclared-refused': {
    breaks: [
      undeclared('get', state(2)),
      undeclared('get', error(2, -32602)),
      undeclared('get', error(2, -32601)),
      undeclared('cancel', result(2)),
    ],
    keeps: [
      undeclared('get', missing(2)),
      undeclared('get', error(2, -32602), { taskId: 'other' }),
      // This server has no such extension.
      stdio(exchange(about(2, 'get', UNDECLARED), error(2, -32601))),
    ],
  },
  'task-found-at-once': {
    breaks: [
      offering(started(), notFound(2)),
      offering(started({ ttlMs: null }), later(notFound(2))),
      offering(started(), exchange(about(2, 'get'), error(2, -32601))),
    ],
    keeps: [
      offering(started(), later(notFound(2))),
      offering(started(), polled(2), notFound(3)),
      offering(started(), { type: 'exit', code: 1 }, notFound(2)),
      offering(started(), exchange(about(2, 'cancel'), result(2)), notFound(3)),
      overHttp(
        { type: 'change', what: 'reroute' },
        posted(about(2, 'get')),
        respond(error(2, -32602)),
      ),
      overHttp(
        post(about(2, 'get'), { 'mcp-name': 't', authorization: 'Bearer other' }),
        respond(error(2, -32602)),
      ),
      offering(
        client(call(1, DECLARED)),
        tamper('edit', server(handle(1, { taskId: 'real' }))),
        forged(server(handle(1))),
        notFound(2),
      ),
    ],
  },
  'task-input-key-unique': {
    breaks: [
      offering(
        started(),
        asking(2, { a: form() }),
        answered(3),
        polled(4),
        asking(5, { a: form() }),
      ),
      offering(started(), asking(2, { a: form() }), asking(3, { a: form(undefined, 'Where?') })),
    ],
    keeps: [
      // An acknowledged answer may take a while to show.
      offering(started(), asking(2, { a: form() }), answered(3), asking(4, { a: form() })),
      offering(started(), asking(2, { a: form() }), answered(3), asking(4, { b: form() })),
      offering(
        ...[started(), asking(2, { a: form() }), client(about(3, 'get')), polled(4)],
        server(state(3, { status: 'input_required', inputRequests: { a: form() } })),
      ),
    ],
  },
  'task-cancelled-by-request': {
    beside: ['cancel-names-own-request'],
    breaks: [
      offering(started(), polled(2), client(cancelled(1))),
      offering(started(), client(cancelled('t'))),
    ],
    keeps: [
      offering(started(), client(cancelled(1))),
      offering(started(), client(about(2, 'get')), client(cancelled(2))),
    ],
  },
  'task-message-shape': {
    breaks: [
      offering(started({ ttlMs: undefined, ttl: 60_000 })),
      offering(started({ createdAt: 'Tuesday' })),
      ending({ status: 'done' }),
      ending({ pollIntervalMs: 0.5 }),
      ending({ status: 'completed', result: { content: 'Done.' } }),
      ending({ status: 'failed', error: { message: 'No.' } }),
      offering(started(), asking(2, { a: { method: 'tools/call' } })),
      offering(client(about(2, 'get', { taskId: 7 }))),
      offering(client(about(2, 'update'))),
    ],
    keeps: [
      offering(started({ ttlMs: null, pollIntervalMs: 0, content: [] })),
      // A task from before the trace.
      offering(polled(7, { status: 'completed', result: TEXT })),
    ],
  },
};

/** What a task carries is held to the core's rules, once however often it is polled. */
export const CARRIED_CASES = {
  'structured-content-fits': { breaks: [returning({ n: '1' })], keeps: [returning({ n: 1 })] },
  'elicitation-form-fields': {
    breaks: [
      offering(
        started(),
        ...[2, 3].map((id) => asking(id, { a: form({ b: { type: 'object' } }) })),
      ),
    ],
    keeps: [offering(started(), asking(2, { a: form() }))],
  },
  'input-request-declared': {
    beside: ['deprecated-feature-avoided'],
    breaks: [offering(started(), asking(2, { a: sample() }))],
    // The call, which may have declared it, is not in the log.
    keeps: [log(connect(), exchange(request(0, 'server/discover')), asking(2, { a: sample() }))],
  },
  'elicitation-answer-fits': {
    breaks: [offering(started(), asking(2, { a: form() }), answered(3, accepted({ time: 7 })))],
    keeps: [offering(started(), asking(2, { a: form() }), answered(3))],
  },
  'http-mismatch-refused': {
    beside: ['task-name-header'],
    breaks: [overHttp(posted(about(2, 'get'), 'other'), respond(state(2)))],
    keeps: [overHttp(posted(about(2, 'get'), 'other'), respond(error(2, -32020), 400))],
  },
};
