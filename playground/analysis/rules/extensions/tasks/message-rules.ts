// The rules that one message settles, with its request.
import { ERROR } from '../../../../protocol/error-codes';
import { isTaskRequest } from '../../../../protocol/extensions/tasks';
import { since } from '../../../../protocol/revisions';
import { asString } from '../../../../protocol/sent';
import {
  declaresTasks,
  isHandle,
  isPoll,
  taskIdIn,
  taskIn,
  type SentTask,
} from '../../../explain/extensions/tasks/sent-task';
import { code } from '../../../explain/phrasing';
import { isMadeUp } from '../../reading/made-up';
import { headerFaults, isRefusedWithReason, outcomeOf } from '../../reading/refusal-reasons';
import type { Rule } from '../../rule';
import type { Observation } from '../../watch/observation';
import { json } from '../../wording';

const SPEC = 'extension/tasks';
const MUST = { level: 'MUST', revisions: since('2026-07-28') } as const;

export const MESSAGE_RULES: Rule[] = [
  {
    ...MUST,
    id: 'task-only-when-declared',
    demand: 'A task answers only a request that declared the extension.',
    mend: 'Check each request’s `clientCapabilities`. Without the extension, do the work in the call, or return the error -32021.',
    spec: `${SPEC}#capability-negotiation`,
    onAnswer: ({ event, call }) =>
      isHandle(event.message) && call.method === 'tools/call' && !declaresTasks(call.message)
        ? `The call of ${code(call.params?.name)} did not declare the extension, and got a task.`
        : undefined,
  },
  {
    ...MUST,
    id: 'task-only-for-call',
    demand: 'A task answers only `tools/call`.',
    mend: 'Answer this request with its own result, and offer the slow work as a tool.',
    spec: `${SPEC}#supported-methods`,
    onAnswer: ({ event, call }) =>
      isHandle(event.message) && call.method !== 'tools/call' && !isTaskRequest(call.message)
        ? `${code(call.method)} was answered with a task.`
        : undefined,
  },
  {
    ...MUST,
    id: 'task-unknown-refused',
    demand: 'A poll for a task that does not exist gets the error -32602.',
    mend: 'Look the id up, and answer `{ "code": -32602, "message": "Task not found" }` if it is not there.',
    spec: `${SPEC}#protocol-errors`,
    onOutcome(answer) {
      const { message } = answer.call;
      // Tasks outlive connections, so any other id may be one that the trace does not show.
      if (!isPoll(message) || !isMadeUp(taskIdIn(message)) || !declaresTasks(message))
        return undefined;
      const isRefused = answer.code !== ERROR.methodNotFound && isRefusedWithReason(answer);
      if (answer.code === ERROR.invalidParams || isRefused) return undefined;
      return `A poll for the made-up task ${code(taskIdIn(message))} got ${outcomeOf(answer)}.`;
    },
  },
  {
    ...MUST,
    id: 'task-results-complete',
    demand: 'The results of `tasks/get`, `tasks/update` and `tasks/cancel` are `complete`.',
    mend: 'Set `resultType` to `complete`. The task’s state goes in `status`.',
    spec: `${SPEC}#task-polling`,
    onAnswer({ call, result }) {
      const type = result?.resultType;
      if (!isTaskRequest(call.message) || type === undefined || type === 'complete')
        return undefined;
      return `The \`resultType\` of ${code(call.method)} is ${json(type)}.`;
    },
  },
  {
    ...MUST,
    id: 'task-status-payload',
    demand:
      'An `input_required` task has `inputRequests`, a `completed` one `result`, and a `failed` one `error`.',
    mend: 'Put it in the answer to `tasks/get`, beside `status`. There is no other request to fetch it with.',
    spec: `${SPEC}#task-polling`,
    onFrame(seen) {
      const task = detailedTaskIn(seen);
      const status = asString(task?.status);
      const field = PAYLOADS.get(status);
      if (!task || !field || reportsToolError(task)) return undefined;
      // `inputRequests` may be empty: the status can lag behind the last answer.
      if ((task[field] ?? null) !== null) return undefined;
      return `The task is ${code(status)}, and its ${code(field)} is ${json(task[field])}.`;
    },
  },
  {
    ...MUST,
    id: 'task-tool-error-completed',
    demand: 'A task whose tool reports `isError` is `completed`, and not `failed`.',
    mend: 'Complete the task with that result. Keep `failed` for a JSON-RPC error.',
    spec: `${SPEC}#task-execution-errors`,
    onFrame: (seen) =>
      reportsToolError(detailedTaskIn(seen))
        ? 'The task is `failed`, but what it holds is a tool’s result with `isError`.'
        : undefined,
  },
  {
    ...MUST,
    id: 'task-name-header',
    demand: 'Over HTTP, `Mcp-Name` repeats the `taskId` of a request about a task.',
    mend: 'Set it from `params.taskId` on `tasks/get`, `tasks/update` and `tasks/cancel`.',
    spec: `${SPEC}#streamable-http-routing-headers`,
    onRequest: (call) =>
      isTaskRequest(call.message)
        ? headerFaults(call).find(({ kind }) => kind === 'extension')?.message
        : undefined,
  },
];

const PAYLOADS = new Map<unknown, 'inputRequests' | 'result' | 'error'>([
  ['input_required', 'inputRequests'],
  ['completed', 'result'],
  ['failed', 'error'],
]);

/** The task in a poll's answer or in a notification. A handle need not have its result or questions. */
export function detailedTaskIn({ event, message, answer }: Observation): SentTask | undefined {
  const request = answer?.call.message;
  if (event.from !== 'server' || (isHandle(message) && !isPoll(request))) return undefined;
  return taskIn(message, request);
}

export function reportsToolError(task: SentTask | undefined): boolean {
  const held = [task?.result, task?.error] as SentTask['result'][];
  return task?.status === 'failed' && held.some((each) => each?.isError === true);
}
