// A job that outlasts its request. The call is answered at once, with a task for the client to poll.
import {
  McpServer,
  acceptedContent,
  inputRequired,
  type CallToolResult,
} from '@modelcontextprotocol/server';
import {
  InMemoryTaskStore,
  TasksExtension,
  declaresTasksExtension,
  type TaskHandle,
} from '@modelcontextprotocol/server/ext/tasks';
import * as z from 'zod';

const Choice = z.object({
  quality: z.enum(['720p', '1080p', '4K']).default('1080p').meta({ title: 'Quality' }),
});
const Film = z.object({ file: z.string() });

// Over HTTP each request gets a new server, so the store has to be outside it.
// It is still one process's memory. The farm sample has a store that replicas share.
const store = new InMemoryTaskStore();

export default function createServer(): McpServer {
  const tasks = new TasksExtension(store, { defaultPollIntervalMs: 2000, defaultTtlMs: 1_800_000 });
  const server = new McpServer({ name: 'studio', version: '1.0.0' }, { extensions: [tasks] });

  server.registerTool(
    'render_film',
    {
      description: 'Render a film to a video file. This takes a while.',
      inputSchema: z.object({ title: z.string().min(1) }),
      outputSchema: Film,
    },
    async ({ title }, context) => {
      // A client that has not declared the extension waits for the result, as in any call.
      if (!declaresTasksExtension(context)) return render(title, context.mcpReq.signal);

      const created = await tasks.create(context);
      const task = store.handle(created.taskId);
      // This is not awaited. The work goes on after the call has been answered.
      render(title, task.signal, task).then(
        (result) => task.complete(result),
        (error: unknown) => task.fail({ code: -32603, message: String(error) }),
      );
      return created;
    },
  );

  return server;
}

async function render(
  title: string,
  signal: AbortSignal,
  task?: TaskHandle,
): Promise<CallToolResult> {
  await task?.status('Rendering the scenes');
  await work(9, signal);

  await task?.status('The scenes are ready');
  const choice = task ? await askForQuality(task) : Choice.parse({});
  // A tool's own failure is a result like any other, so the task is still "completed".
  if (!choice)
    return { content: [{ type: 'text', text: 'No quality was chosen.' }], isError: true };

  await task?.status(`Encoding in ${choice.quality}`);
  await work(3, signal);
  const film = { file: `${title} (${choice.quality}).mp4` };
  return { content: [{ type: 'text', text: JSON.stringify(film) }], structuredContent: film };
}

/** The task is "input_required" until the client answers with tasks/update. */
async function askForQuality(task: TaskHandle): Promise<z.infer<typeof Choice> | undefined> {
  const answers = await task.requireInput({
    quality: inputRequired.elicit({
      message: 'How should it be encoded?',
      requestedSchema: Choice,
    }),
  });
  return acceptedContent(answers, 'quality', Choice);
}

/** Stands in for real work. The signal is aborted when the task is cancelled or expires. */
async function work(seconds: number, signal: AbortSignal): Promise<void> {
  for (let done = 0; done < seconds; done++) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    signal.throwIfAborted();
  }
}
