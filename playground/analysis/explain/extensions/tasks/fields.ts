import { isTaskRequest, tasks } from '../../../../protocol/extensions/tasks';
import { pick } from '../../../../protocol/json';
import { META, methodOf } from '../../../../protocol/message';
import type { SentMessage } from '../../../../protocol/sent';
import { FIELDS as CORE_FIELDS } from '../../fields';
import { under, type Entry } from '../../fields/entry';
import { isHandle, NOTIFICATION } from './sent-task';

const SPEC = 'extension/tasks';

/** These mean the same in any message. */
// prettier-ignore
export const FIELDS: Entry[] = [
  [`params _meta ${META.clientCapabilities} extensions ${tasks.id}`, 'The client can follow a task, so the server may answer this request with one. It counts for this request alone.', `${SPEC}#capability-negotiation`],
  [`params capabilities extensions ${tasks.id}`, 'The client can follow a task. A server of 2025-11-25 has no use for this.', `${SPEC}#capability-negotiation`],
  [`result capabilities extensions ${tasks.id}`, 'The server may answer a call with a task, if the call declares this too.', `${SPEC}#capability-negotiation`],
  ['params notifications taskIds', 'Changes to these tasks, each as `notifications/tasks`.', `${SPEC}#task-status-notifications`],
];

// prettier-ignore
const TASK_FIELDS: Entry[] = [
  ['taskId', 'The server’s name for the task. It must be too random to guess, since it may be all that guards the result.', `${SPEC}#security-considerations`],
  ['status', '`working` or `input_required` while the task runs. `completed`, `failed` and `cancelled` are final.', `${SPEC}#task-status`],
  ['statusMessage', 'A few words on the task’s state, which the host may show to the user or the model.', `${SPEC}#tasks-1`],
  ['createdAt', 'When the task was created, in ISO 8601.', `${SPEC}#tasks-1`],
  ['lastUpdatedAt', 'When the task last changed, in ISO 8601.', `${SPEC}#tasks-1`],
  ['ttlMs', 'For how many milliseconds after its creation the server keeps the task, or `null` for no limit. It has nothing to do with caching.', `${SPEC}#tasks-1`],
  ['pollIntervalMs', 'How many milliseconds the client should wait between polls. It may change from one answer to the next.', `${SPEC}#task-polling`],
  ['inputRequests', 'All the questions that the task is waiting on. It never uses a key for a second question.', `${SPEC}#task-update-requests`],
  ['result', 'The tool’s result, exactly as the call would have had it. Only a `completed` task has this.', `${SPEC}#task-execution-errors`],
  ['error', 'The JSON-RPC error that the call would have got. Only a `failed` task has this.', `${SPEC}#task-execution-errors`],
];

// prettier-ignore
const HANDLE_FIELDS: Entry[] = [
  ['result resultType', '`task`: this is not the tool’s result, but the name of work that goes on.', `${SPEC}#polymorphic-results`],
  ['result content', 'No part of a task. The SDK gives every answer to a call an empty `content`, if it has none.', `${SPEC}#task-creation`],
];

// prettier-ignore
const POLLED_FIELDS: Entry[] = [
  ['result resultType', '`complete`, because the poll is answered. Whether the task is done is for `status` to say.', `${SPEC}#task-polling`],
];

// prettier-ignore
const REQUEST_FIELDS: Entry[] = [
  ['params taskId', 'The task that this is about, as the server named it. Over HTTP, `Mcp-Name` repeats it.', `${SPEC}#streamable-http-routing-headers`],
  ['params inputResponses', 'Answers, under the keys of the task’s `inputRequests`. They may come a few at a time.', `${SPEC}#task-update-requests`],
];

/** A task holds what the call's own response would have, one level further in. */
const IN_TASK = [...TASK_FIELDS, ...CORE_FIELDS.filter(([path]) => /^(result|error) /.test(path))];
const QUESTIONS = CORE_FIELDS.filter(([path]) => path.startsWith('result inputRequests ')).map(
  ([path, text, spec]): Entry => [path.replace('result ', ''), text, spec],
);

const IN_HANDLE = [...HANDLE_FIELDS, ...under(['result'], IN_TASK)];
const IN_POLLED = [...POLLED_FIELDS, ...under(['result'], IN_TASK)];
const IN_NOTIFIED = under(['params'], [...IN_TASK, ...QUESTIONS]);

/** The tasks of 2025-11-25 have some of these names, and a list has a `ttlMs`, so the message counts. */
export function fieldsIn(message: SentMessage): readonly Entry[] {
  if (isTaskRequest(message)) return REQUEST_FIELDS;
  if (methodOf(message) === NOTIFICATION) return IN_NOTIFIED;
  if (isHandle(message)) return IN_HANDLE;
  const { result } = message ?? {};
  return result?.resultType !== undefined && pick(result, 'taskId') !== undefined ? IN_POLLED : [];
}
