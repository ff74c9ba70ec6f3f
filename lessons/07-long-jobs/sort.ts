import type { SortSet } from '../schema';

const sort: SortSet = {
  id: 'progress-question-or-task',
  prompt: 'The client supports all three. Which is the simplest that is enough for this job?',
  takeaway:
    'Use a task if the work must outlive its request, or must wait for an answer in the middle. If you only need an answer before you start, return `input_required`. If the work is short and can be repeated, keep the request open and report progress.',
  bins: [
    { id: 'progress', label: 'Plain call with progress' },
    { id: 'input-required', label: '`input_required`' },
    { id: 'task', label: 'Task' },
  ],
  cards: [
    {
      id: 'build',
      text: 'Run a build that takes 40 minutes',
      bin: 'task',
      explanation:
        'In 40 minutes a connection can easily break. With a task, the build continues and the client polls again.',
      whyNot: {
        progress:
          'One broken connection would cancel the build. A client may also limit the total time, whatever you report.',
        'input-required': 'The server has no question. It needs time.',
      },
    },
    {
      id: 'search',
      text: 'Search 2,000 files, which takes 20 seconds',
      bin: 'progress',
      explanation:
        'The search is short and changes nothing. If the stream breaks, the client can search again.',
      whyNot: {
        'input-required': 'The server has everything that it needs to start.',
        task: 'That would work, but you would need a store to protect 20 seconds of work that is safe to repeat.',
      },
    },
    {
      id: 'confirm',
      text: 'Confirm with the user, and then delete one branch',
      bin: 'input-required',
      explanation:
        'The question comes before the work, and the work is quick. No request is open while the user thinks.',
      whyNot: {
        progress: 'A progress report goes in one direction. The user cannot answer it.',
        task: 'No work has started, so the server has nothing to store while the user thinks.',
      },
    },
    {
      id: 'import',
      text: 'Import records, and ask what to do when one conflicts, without starting again',
      bin: 'task',
      explanation:
        'The question appears in the middle of the work. A task pauses there, and continues after `tasks/update`.',
      whyNot: {
        progress: 'A progress report cannot ask the user anything.',
        'input-required':
          'That result ends the handler. You would have to save the half-finished import yourself, and restore it in the retry.',
      },
    },
    {
      id: 'account',
      text: 'Ask which account is meant, although the user may need an hour to answer',
      bin: 'input-required',
      explanation:
        'The user is slow here, but the work is not. The first request has been answered, so no request can time out during that hour.',
      whyNot: {
        progress: 'The server has no work to report, and a report cannot carry a question.',
        task: 'The server does nothing during that hour. It would store a task, and answer polls, for no benefit.',
      },
    },
    {
      id: 'thumbnails',
      text: 'Make previews of 30 photos in half a minute, while the user watches a bar',
      bin: 'progress',
      explanation: 'Progress has `progress` and `total`, which are the numbers that a bar needs.',
      whyNot: {
        'input-required': 'The user only watches, and has nothing to answer.',
        task: 'A task has only the text in `statusMessage`. It has no numbers for a bar.',
      },
    },
    {
      id: 'deploy',
      text: 'Wait for a deployment that a cloud service runs under its own job id',
      bin: 'task',
      explanation:
        'The job continues whether or not a request is open. Store the service’s id with the task, and read the job’s status at each poll.',
      whyNot: {
        progress:
          'If the stream broke, the deployment would continue, and a repeated call would start a second deployment.',
        'input-required': 'The server is waiting for another service. The user has nothing to add.',
      },
    },
  ],
};

export default sort;
