import { Client, type CallToolResult, type InputRequest } from '@modelcontextprotocol/client';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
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

  // One poll is not enough. Write the loop.
  await sleep(PATIENCE);
  const task = await tasks.get(outcome.task.taskId);
  return `The task is ${task.status}.`;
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
