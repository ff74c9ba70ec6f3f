import type { Topic } from '../../playground/trace/topic';
import type { Example, ReferenceSection } from './entry';

const SPEC = 'extension/tasks';

function example(title: string, at: Topic, scenario = 'task', field = 'result'): Example {
  return { title, scenario, at, field };
}

export const tasks: ReferenceSection = {
  id: 'tasks-extension',
  title: 'Tasks',
  introduction:
    'The extension `io.modelcontextprotocol/tasks` lets a call be answered at once, while its work goes on. The server lists it under `extensions` in discovery, and the client on every request.',
  entries: [
    {
      name: 'Starting a task',
      isTopic: true,
      label: 'resultType: "task"',
      text: 'A server may answer `tools/call` with a task in place of its result. The server alone decides, so a client that declares the extension must be ready for either.',
      spec: `${SPEC}#task-creation`,
      run: { scenario: 'task', at: 'tasks:created' },
      rules: [
        'The result has `taskId`, `status`, `createdAt`, `lastUpdatedAt` and `ttlMs`, which is `null` for no limit. It may have `statusMessage` and `pollIntervalMs`.',
        'A server MUST NOT send one for a request that did not declare the extension. If it cannot do the work without a task, it answers `-32021`.',
        'It MUST NOT answer until a poll would find the task, and the id MUST be too random to guess.',
      ],
      examples: [example('The answer to the call', 'tasks:created')],
    },
    {
      name: 'tasks/get',
      text: 'Polls a task. Its `status` is `working` or `input_required` until it ends as `completed`, `failed` or `cancelled`.',
      spec: `${SPEC}#task-polling`,
      run: { scenario: 'task', at: 'request:tasks/get' },
      rules: [
        '`params` has the `taskId`. Over HTTP, `Mcp-Name` MUST repeat it, on all three methods.',
        'The result is `complete`, whatever the `status`. `input_required` comes with `inputRequests`, `completed` with `result`, and `failed` with `error`.',
        'A tool’s `isError` is a `completed` task. `failed` is only for a JSON-RPC error.',
        'An unknown or expired id gets `-32602`. A request that does not declare the extension gets `-32021`.',
        'A client SHOULD wait `pollIntervalMs` between polls, and keep the id where it outlives a restart.',
        'It may also list `taskIds` in the filter of `subscriptions/listen`. A server may then send `notifications/tasks`, with all that a poll would give.',
      ],
      examples: [
        example('While it works', 'tasks:working'),
        example('At its end', 'tasks:completed'),
      ],
    },
    {
      name: 'tasks/update',
      text: 'Answers a task’s questions. The call is never retried.',
      spec: `${SPEC}#task-update-requests`,
      run: { scenario: 'task', at: 'request:tasks/update' },
      rules: [
        '`params` has the `taskId` and `inputResponses`, for some or all of the open keys. The result is empty.',
        'A task MUST NOT use a key for two questions. A client SHOULD ask its user once for each key, however many polls show it.',
      ],
      examples: [
        example('The question, in a poll', 'tasks:input_required', 'task', 'result.inputRequests'),
        example('Its answer', 'request:tasks/update', 'task', 'params.inputResponses'),
      ],
    },
    {
      name: 'tasks/cancel',
      text: 'Asks the server to stop a task. The empty result says only that the request arrived.',
      spec: `${SPEC}#task-cancellation`,
      run: { scenario: 'cancelled-task', at: 'request:tasks/cancel' },
      rules: [
        '`params` has the `taskId`. The task may still go on, or end in another way.',
        '`notifications/cancelled` MUST NOT be used for a task.',
      ],
    },
  ],
};
