// Well-formed traffic of the extension. A test passes only what it wants different.
import { tasks } from '../../../../../protocol/extensions/tasks';
import { call, declaring, discovered, request, result } from '../../../testing/messages';
import { connect, exchange, log, post, respond, stdioDeclaring } from '../../../testing/traces';

const EXTENSIONS = { extensions: { [tasks.id]: {} } };
const OFFER = { tools: {}, prompts: {}, ...EXTENSIONS };
export const DECLARED = declaring({ elicitation: { form: {} }, ...EXTENSIONS });
export const UNDECLARED = declaring({});

export const task = (fields = {}) => ({
  taskId: 't',
  status: 'working',
  createdAt: '2026-07-28T09:00:00Z',
  lastUpdatedAt: '2026-07-28T09:00:00.5+00:00',
  ttlMs: 60_000,
  ...fields,
});
export const handle = (id, fields = {}) => result(id, { resultType: 'task', ...task(fields) });
export const state = (id, fields = {}) => result(id, task(fields));
export const about = (id, verb, params = {}) =>
  request(id, `tasks/${verb}`, { taskId: 't', ...DECLARED, ...params });

export const started = (fields = {}) => exchange(call(1, DECLARED), handle(1, fields));
export const polled = (id, fields = {}) => exchange(about(id, 'get'), state(id, fields));
export const asking = (id, inputRequests) =>
  polled(id, { status: 'input_required', inputRequests });

export const offering = (...events) => stdioDeclaring(OFFER, events);
export function overHttp(...events) {
  const probe = post(request('probe', 'server/discover'));
  const start = [post(call(1, DECLARED)), respond(handle(1))];
  return log(connect('http'), probe, respond(discovered('probe', OFFER)), start, events);
}
export const posted = (message, name = 't') => post(message, { 'mcp-name': name });
