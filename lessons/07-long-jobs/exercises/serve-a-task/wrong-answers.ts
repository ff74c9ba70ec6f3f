import type { WrongAnswer } from '../../../schema';

const STORE = 'const store = new InMemoryTaskStore();';
const WORK = 'transcribe(files, task.signal';
const COMPLETE = 'task.complete(result)';

const wrongAnswers: WrongAnswer[] = [
  {
    mistake: 'always completes with the same result',
    isConstant: true,
    failsOn: 'completes',
    edits: [[COMPLETE, "task.complete(say('Transcribed monday.mp3, tuesday.mp3.'))"]],
  },
  {
    mistake: 'awaits the work before it answers',
    failsOn: 'completes',
    edits: [[WORK, `await ${WORK}`]],
  },
  {
    mistake: 'makes a store for each request',
    failsOn: 'completes',
    edits: [
      [STORE, ''],
      ['const tasks =', `${STORE} const tasks =`],
    ],
  },
  {
    mistake: 'names only the first file',
    failsOn: 'informs',
    edits: [['task.status(file)', 'task.status(files[0])']],
  },
  {
    mistake: 'makes a task for every client',
    failsOn: 'plain',
    edits: [[' || !declaresTasksExtension(context)', '']],
  },
  {
    mistake: 'fails the task for a result with isError',
    failsOn: 'endings',
    edits: [
      [COMPLETE, `result.isError ? task.fail({ code: -32603, message: 'No.' }) : ${COMPLETE}`],
    ],
  },
  {
    mistake: 'only logs an exception',
    failsOn: 'endings',
    edits: [['task.fail({ code: -32603, message: String(error) })', 'console.error(error)']],
  },
  {
    mistake: 'watches the signal of the request, which is over',
    failsOn: 'stops',
    edits: [[WORK, 'transcribe(files, context.mcpReq.signal']],
  },
];

export default wrongAnswers;
