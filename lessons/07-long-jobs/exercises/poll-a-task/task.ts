import type { Task } from '../../../schema';

const task: Task = {
  title: 'The polling loop',
  kind: 'client',
  brief: [
    '`context.input` is a tool call, and the server may answer it with a task. Follow that task with `tasks.get(taskId)`, and return the text of its result, even if the result has `isError`. Between two polls, wait for the `pollIntervalMs` of the latest answer, or for one second if that answer has none.',
    '`questionsOf(task)` lists the keys and questions in `inputRequests`. `await context.askUser(request)` shows the user one question, and returns their answer. Ask each question only once, and send the answer with `tasks.update(taskId, { [key]: answer })`.',
    'Throw an error if the task is `failed` or `cancelled`, or if the server no longer knows it. For a failed task, include the server’s message. If the task is still running after 30 seconds, stop polling, call `tasks.cancel(taskId)`, and throw.',
  ],
  hints: [
    'Loop while `Date.now()` is before your deadline. In each round, sleep, call `tasks.get(taskId)`, and look at `status`. Keep the latest answer, because its `pollIntervalMs` may differ from the first.',
    'A completed task has `result`, and a failed task has `error.message`. If the server does not know the task, `tasks.get` throws by itself.',
    'Keep a `Set` of the keys that you have answered. For each other `[key, request]` in `questionsOf(task)`, call `tasks.update(taskId, { [key]: await context.askUser(request) })`. After the loop, `await tasks.cancel(taskId)` and throw.',
  ],
  ownProgram: {
    whyNot: 'The checks run your client in the sandbox, and time its polls on the sandbox’s clock.',
  },
};

export default task;
