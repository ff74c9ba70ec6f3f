import type { Prediction } from '../schema';

const predictions: Prediction[] = [
  {
    id: 'answering-a-task',
    scenario: 'task',
    after: { at: 'input' },
    prompt:
      'A poll has shown `input_required`, and you have chosen a quality in the form. What does the client send next?',
    options: [
      {
        id: 'retry',
        text: '`tools/call` again, with your answer added',
        explanation:
          'That is how a client answers a plain call. This call has already been answered, with a task. A second call would start a second film.',
        message: { topic: 'retry' },
      },
      {
        id: 'update',
        text: '`tasks/update`, with your answer and the id',
        right: true,
        explanation:
          'The request names the task, and has your answer under the key of the question. The server acknowledges it with an empty result, and the client continues to poll.',
        message: {
          topic: 'request:tasks/update',
          has: { 'message.params.inputResponses.quality.action': 'accept' },
        },
      },
      {
        id: 'poll',
        text: '`tasks/get`, with your answer beside the id',
        explanation:
          'A poll only reads the task, and has no place for an answer. That is why a client can safely repeat a poll.',
        message: { topic: 'request:tasks/get' },
      },
    ],
  },
  {
    id: 'after-declining-a-task',
    scenario: 'task',
    after: { at: 'request:tasks/get', occurrence: 6 },
    answers: [{ type: 'allow' }, { type: 'decline' }],
    prompt:
      'This time you decline the question. The tool gives up, and returns a result with `isError: true`. Which status does the next poll show?',
    options: [
      {
        id: 'failed',
        text: '`failed`, because the tool has reported an error',
        explanation:
          '`failed` is only for a JSON-RPC error. A result with `isError` is still a result, and the model needs to read it.',
        message: { topic: 'tasks:failed' },
      },
      {
        id: 'cancelled',
        text: '`cancelled`, because the user has refused to go on',
        explanation:
          'To decline is to answer one question. The tool decides what that answer means. A client that wants to cancel the task sends `tasks/cancel`.',
        message: { topic: 'tasks:cancelled' },
      },
      {
        id: 'completed',
        text: '`completed`, because the call has ended normally',
        right: true,
        explanation:
          '`completed` means that there is a result. It does not mean that the job succeeded. The client has to look for `isError` inside `result`.',
        message: { topic: 'tasks:completed', has: { 'message.result.result.isError': true } },
      },
    ],
  },
  {
    id: 'poll-on-another-replica',
    scenario: 'task-other-replica',
    after: { at: 'request:tasks/get', occurrence: 2 },
    prompt:
      'The studio keeps its tasks in an `InMemoryTaskStore`. The second poll reaches another replica, which has the same code. What does that replica send?',
    options: [
      {
        id: 'unknown',
        text: 'An error `-32602`, because it finds no such task',
        right: true,
        explanation:
          'The id only names a record, and that record is in the memory of the first replica. The first replica is still working, but the client cannot reach the result.',
        message: { topic: 'error:-32602' },
      },
      {
        id: 'working',
        text: 'Still `working`, because the id holds the state',
        explanation:
          'This id is random, and holds no state. The status changes while the work continues, so a replica has to read the status from a store.',
        message: { topic: 'tasks:unchanged' },
      },
      {
        id: 'failed',
        text: 'Now `failed`, because the work was interrupted',
        explanation:
          'Nothing interrupted the work. And a replica cannot report any status for a task that it has never seen.',
        message: { topic: 'tasks:failed' },
      },
    ],
  },
];

export default predictions;
