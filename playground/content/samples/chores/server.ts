// One small tool for each way that a call can go. They have the names that the official
// conformance suite calls.
import {
  McpServer,
  acceptedContent,
  inputRequired,
  type CallToolResult,
  type InputRequest,
  type ServerContext,
} from '@modelcontextprotocol/server';
import {
  InMemoryTaskStore,
  TasksExtension,
  declaresTasksExtension,
  type TaskHandle,
} from '@modelcontextprotocol/server/ext/tasks';
import * as z from 'zod';

const Name = z.object({ name: z.string().default('Ada').meta({ title: 'Name' }) });
const Confirm = z.object({ confirm: z.boolean().default(true).meta({ title: 'Go ahead' }) });

const store = new InMemoryTaskStore();

export default function createServer(): McpServer {
  const tasks = new TasksExtension(store, { defaultPollIntervalMs: 1000 });
  const server = new McpServer({ name: 'chores', version: '1.0.0' }, { extensions: [tasks] });

  /** Answers the call with a task. A client that has not declared the extension gets -32021. */
  async function asTask(
    context: ServerContext,
    work: (task: TaskHandle) => Promise<CallToolResult>,
  ): Promise<CallToolResult> {
    const created = await tasks.create(context);
    const task = store.handle(created.taskId);
    work(task).then(
      (result) => task.complete(result),
      (error: unknown) => task.fail({ code: -32603, message: String(error) }),
    );
    return created;
  }

  server.registerTool(
    'greet',
    { description: 'Is quick, so it is never a task.', inputSchema: Name },
    ({ name }) => say(`Hello, ${name}!`),
  );

  server.registerTool(
    'slow_compute',
    {
      description: 'Is a task for a client that can follow one, and a plain call for any other.',
      inputSchema: z.object({ seconds: z.number().min(0).max(3600).default(5) }),
    },
    ({ seconds }, context) => {
      const compute = (): Promise<CallToolResult> =>
        sleep(seconds).then(() => say(`That took ${seconds} s.`));
      return declaresTasksExtension(context) ? asTask(context, compute) : compute();
    },
  );

  server.registerTool(
    'failing_job',
    { description: 'Ends with isError, so its task is completed.' },
    (context) =>
      asTask(context, async () => {
        await sleep(1);
        return { ...say('The printer has no paper.'), isError: true };
      }),
  );

  server.registerTool(
    'protocol_error_job',
    { description: 'Throws an exception, so its task is failed.' },
    (context) =>
      asTask(context, async () => {
        await sleep(1);
        throw new Error('The database is down.');
      }),
  );

  server.registerTool(
    'confirm_delete',
    {
      description: 'Asks one question as a task. It deletes nothing.',
      inputSchema: z.object({ filename: z.string().default('notes.txt') }),
    },
    ({ filename }, context) =>
      asTask(context, async (task) => {
        const answers = await task.requireInput({ sure: ask(`Delete ${filename}?`, Confirm) });
        const isSure = acceptedContent(answers, 'sure', Confirm)?.confirm;
        return say(`${filename} would be ${isSure ? 'deleted' : 'kept'}.`);
      }),
  );

  server.registerTool(
    'multi_input',
    { description: 'Asks two questions at once, as a task.' },
    (context) =>
      asTask(context, async (task) => {
        const answers = await task.requireInput({
          who: ask('Who is it for?', Name),
          sure: ask('Send it?', Confirm),
        });
        const name = acceptedContent(answers, 'who', Name)?.name;
        const isSure = acceptedContent(answers, 'sure', Confirm)?.confirm;
        return say(name && isSure ? `Sent to ${name}.` : 'Nothing was sent.');
      }),
  );

  server.registerTool(
    'test_tool_with_task',
    { description: 'Asks first, in the call itself, and starts a task on the retry.' },
    (context) => {
      const { inputResponses } = context.mcpReq;
      if (!inputResponses?.user_name)
        return inputRequired({ inputRequests: { user_name: ask('Who is it for?', Name) } });
      const name = acceptedContent(inputResponses, 'user_name', Name)?.name;
      if (!name) return say('Nothing was started.');
      return asTask(context, () => sleep(1).then(() => say(`Finished, for ${name}.`)));
    },
  );

  return server;
}

function ask(message: string, requestedSchema: z.ZodObject): InputRequest {
  return inputRequired.elicit({ message, requestedSchema });
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}

function sleep(seconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}
