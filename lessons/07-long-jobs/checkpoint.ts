import type { Quiz } from '../schema';

const checkpoint: Quiz = {
  id: 'long-jobs',
  questions: [
    {
      id: 'who-decides-on-a-task',
      prompt: 'Both sides declare the Tasks extension. What decides whether a call becomes a task?',
      options: [
        {
          id: 'client-flag',
          text: 'The client decides, with a field in that call.',
          explanation:
            'The experimental tasks of 2025-11-25 worked in that way. In the extension, a client says only that it can follow a task.',
          run: { scenario: 'task', at: 'request:tools/call', label: 'See what the call declares' },
        },
        {
          id: 'server',
          text: 'The server decides, separately for each call.',
          right: true,
          explanation:
            'The same tool can return a plain result for a small job and a task for a large job. So the client has to be ready for both.',
          run: { scenario: 'task', at: 'tasks:created', label: 'See the server choose a task' },
        },
        {
          id: 'model',
          text: 'The model decides, when it expects a long job.',
          explanation:
            'The model writes only a name and arguments. In this run, the model does not even learn that there was a task.',
          run: { scenario: 'task', at: 'tool-result', label: 'See what the model gets' },
        },
      ],
    },
    {
      id: 'lost-poll',
      prompt: 'The connection breaks during a poll, and its answer is lost. What do you send now?',
      options: [
        {
          id: 'call-again',
          text: 'Another `tools/call` with the same arguments',
          explanation:
            'That would start a second job while the first job is still running. Only the poll was lost.',
          run: { scenario: 'broken-stream', at: 'outcome', label: 'See work done twice' },
        },
        {
          id: 'resume',
          text: 'Another `GET` with the stream’s last event id',
          explanation:
            'This revision cannot resume a stream. You also do not need the lost answer, because each poll returns the whole state.',
        },
        {
          id: 'list',
          text: 'Another `tasks/list` to find the task again',
          explanation:
            'The extension has no `tasks/list`. A client can reach only the tasks whose ids it has kept.',
        },
        {
          id: 'poll-again',
          text: 'Another `tasks/get` with the id that you kept',
          right: true,
          explanation:
            'The broken connection ended one poll. The task does not belong to that request, so the work has continued.',
          run: { scenario: 'task-cut-stream', at: 'tasks:retry', label: 'See the host poll again' },
        },
      ],
    },
    {
      id: 'acknowledged-cancel',
      prompt: 'You send `tasks/cancel`, and get an empty result. What do you now know?',
      options: [
        {
          id: 'received',
          text: 'The server has received your wish to stop.',
          right: true,
          explanation:
            'The result is only an acknowledgement. The task may still be `working`, and it may even end as `completed`.',
          run: { scenario: 'cancelled-task', at: 'tasks:cancelled', label: 'See the host check' },
        },
        {
          id: 'stopped',
          text: 'The server has stopped working on the job.',
          explanation:
            'A server is allowed to continue. The SDK’s store in memory aborts a signal, but the work stops only when your code looks at that signal.',
        },
        {
          id: 'undone',
          text: 'The server has undone the changes it made.',
          explanation:
            'Cancellation undoes nothing. If a job must be undone, the tool’s own code has to do that.',
        },
      ],
    },
    {
      id: 'worker-stops',
      prompt:
        'Your replicas share a task store, as in the farm sample. The replica that does the work crashes. What do later polls show?',
      options: [
        {
          id: 'unknown',
          text: 'An error, because the task was deleted in the crash.',
          explanation:
            'That happens if the task is in one process’s memory. A shared store still has the record, until the task expires.',
          run: {
            scenario: 'task-other-replica',
            at: 'error:-32602',
            label: 'See a task in memory',
          },
        },
        {
          id: 'taken-over',
          text: 'A result, because another replica continues the work.',
          explanation:
            'The store holds the status, and not the running function. Another replica continues only if you build that, for example with a job queue.',
        },
        {
          id: 'stuck',
          text: 'No change, because nobody updates the stored status.',
          right: true,
          explanation:
            'The task stays `working` until it expires. That is why a task needs a `ttlMs`, and a client needs a limit of its own.',
        },
      ],
    },
  ],
};

export default checkpoint;
