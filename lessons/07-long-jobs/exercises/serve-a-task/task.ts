import type { Task } from '../../../schema';

const task: Task = {
  title: 'Serve a task',
  kind: 'server',
  brief: [
    'The tool `transcribe` needs ten seconds for each file, so a long list of files makes the call time out. Answer at once with a task if there are two or more files and the client declares the extension. Answer any other call as the tool does now. The server has to work over stdio and over HTTP.',
    'Ask the client to poll every three seconds. While the task works, its `statusMessage` must name the current file: set it with `task.status(text)`. Complete the task with whatever the function `transcribe` returns. If that function throws, fail the task with the code `-32603` and the exception’s message. Once the task is cancelled, start no further file.',
    'Leave that function and `list_done` as they are: the checks use them to see which work was done.',
  ],
  hints: [
    'Make one `InMemoryTaskStore` above `createServer`. Inside, make `new TasksExtension(store, { defaultPollIntervalMs: 3000 })`, and give `{ extensions: [tasks] }` to `McpServer` as its second argument.',
    '`await tasks.create(context)` gives the result that the handler returns. `store.handle(created.taskId)` gives an object with `signal`, `status`, `complete` and `fail`. Start the work before you return, but do not await the work.',
    'Call `transcribe(files, task.signal, (file) => task.status(file))`, and add `.then` with two functions. The first passes the result to `task.complete`. The second calls `task.fail({ code: -32603, message: String(error) })`.',
  ],
  ownProgram: {
    whyNot: 'The checks use HTTP, and skip ahead on the sandbox’s clock.',
  },
};

export default task;
