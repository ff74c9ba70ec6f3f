import { Client, type CallToolResult, type InputRequest } from '@modelcontextprotocol/client';
import { TasksClientExtension, type Task } from '@modelcontextprotocol/client/ext/tasks';
import type { ClientContext, ToolCall } from '@playground/client';

/** How long the user is willing to wait, in milliseconds. */
const PATIENCE = 30_000;

export async function run(context: ClientContext<ToolCall>): Promise<string> {
  const tasks = new TasksClientExtension();
  const client = new Client(
    { name: 'my-host', version: '1.0.0' },
    {
      capabilities: { elicitation: {} },
      versionNegotiation: { mode: 'auto' },
      extensions: [tasks],
    },
  );
  await client.connect(context.transport);

  const outcome = await tasks.callTool(context.input);
  if (outcome.kind === 'result') return textOf(outcome.result);

  const { taskId } = outcome.task;
  const deadline = Date.now() + PATIENCE;
  const answered = new Set<string>();
  let latest: Task = outcome.task;

  while (Date.now() < deadline) {
    await sleep(latest.pollIntervalMs ?? 1000);
    const task = await tasks.get(taskId);
    latest = task;

    if (task.status === 'completed') return textOf(task.result);
    if (task.status === 'failed') throw new Error(task.error.message);
    if (task.status === 'cancelled') throw new Error('The task was cancelled.');
    if (task.status === 'input_required') {
      for (const [key, request] of questionsOf(task)) {
        // A poll may still show a question that has been answered.
        if (answered.has(key)) continue;
        answered.add(key);
        await tasks.update(taskId, { [key]: await context.askUser(request) });
      }
    }
  }

  await tasks.cancel(taskId);
  throw new Error('The task took too long.');
}

/** Each open question with its key, in the type that `askUser` takes. */
export function questionsOf(task: { inputRequests: object }): [string, InputRequest][] {
  return Object.entries(task.inputRequests as Record<string, InputRequest>);
}

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Takes a tool's result, or the `result` of a completed task. */
function textOf(result: object): string {
  const { content } = result as CallToolResult;
  return content.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n');
}
