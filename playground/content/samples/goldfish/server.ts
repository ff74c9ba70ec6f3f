// Broken on purpose: it forgets each task as soon as it has named it. studio is the sound version.
import { McpServer } from '@modelcontextprotocol/server';
import { InMemoryTaskStore, TasksExtension } from '@modelcontextprotocol/server/ext/tasks';

export default function createServer(): McpServer {
  // Wrong: over HTTP this function runs for each request, so each poll meets an empty store.
  // To mend it, move the next line above the function.
  const store = new InMemoryTaskStore();
  const tasks = new TasksExtension(store, { defaultPollIntervalMs: 1000 });
  const server = new McpServer({ name: 'goldfish', version: '1.0.0' }, { extensions: [tasks] });

  server.registerTool('swim_a_lap', { description: 'Swim round the bowl.' }, async (context) => {
    const created = await tasks.create(context);
    const task = store.handle(created.taskId);
    setTimeout(() => void task.complete({ content: [{ type: 'text', text: 'One lap.' }] }), 1500);
    return created;
  });

  return server;
}
