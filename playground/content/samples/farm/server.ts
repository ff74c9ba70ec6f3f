// Keeps its tasks in a store that every replica can reach, so any of them can answer a poll.
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import {
  TasksExtension,
  type DetailedTask,
  type TaskAccess,
  type TaskStore,
} from '@modelcontextprotocol/server/ext/tasks';
import * as z from 'zod';

// A key-value service, with GET and PUT. It stands in for Redis or a database.
const STORE_URL = process.env.STORE_URL ?? '';

interface Row {
  task: DetailedTask;
  /** Who may see it, if the caller was signed in. */
  principal?: string;
}

async function load(taskId: string): Promise<Row | undefined> {
  const response = await fetch(`${STORE_URL}/task-${encodeURIComponent(taskId)}`);
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`The store answered ${response.status}.`);
  const row = (await response.json()) as Row;
  const { createdAt, ttlMs } = row.task;
  return Date.now() - Date.parse(createdAt) < (ttlMs ?? Infinity) ? row : undefined;
}

async function save(row: Row): Promise<void> {
  const body = JSON.stringify(row);
  const response = await fetch(`${STORE_URL}/task-${row.task.taskId}`, { method: 'PUT', body });
  if (!response.ok) throw new Error(`The store answered ${response.status}.`);
}

/** Resolves with false if the task has ended. In a real store, make this one transaction. */
async function change(taskId: string, fields: Partial<DetailedTask>): Promise<boolean> {
  const row = await load(taskId);
  if (row?.task.status !== 'working') return false;
  const task = { ...row.task, ...fields, lastUpdatedAt: new Date().toISOString() };
  await save({ ...row, task: task as DetailedTask });
  return true;
}

async function get(taskId: string, access?: TaskAccess): Promise<DetailedTask | undefined> {
  const row = await load(taskId);
  return row?.principal === access?.principal ? row?.task : undefined;
}

const store: TaskStore = {
  get,
  async create({ ttlMs, pollIntervalMs, principal }) {
    const now = new Date().toISOString();
    const times = { createdAt: now, lastUpdatedAt: now, ttlMs, pollIntervalMs };
    const task = { taskId: crypto.randomUUID(), status: 'working', ...times } as const;
    // It is saved before its id is given out, since the first poll may reach any replica.
    await save({ task, principal });
    return task;
  },
  // These tasks ask nothing, so there is no answer to keep.
  update: async (taskId, _, access) => (await get(taskId, access)) !== undefined,
  async cancel(taskId, access) {
    if (!(await get(taskId, access))) return false;
    await change(taskId, { status: 'cancelled' });
    return true;
  },
};

export default function createServer(): McpServer {
  const tasks = new TasksExtension(store, { defaultPollIntervalMs: 2000, defaultTtlMs: 300_000 });
  const server = new McpServer({ name: 'farm', version: '1.0.0' }, { extensions: [tasks] });

  server.registerTool(
    'render_film',
    {
      description: 'Render a film to a video file. This takes a while.',
      inputSchema: z.object({ title: z.string().min(1) }),
    },
    async ({ title }, context) => {
      // For a client that has not declared the extension, this throws the error -32021.
      const created = await tasks.create(context);
      render(created.taskId, title).catch(console.error);
      return created;
    },
  );

  return server;
}

/** The work stays with this replica. If that dies, the task is "working" until it expires. */
async function render(taskId: string, title: string): Promise<void> {
  for (const scene of [1, 2]) {
    // A cancellation may have reached another replica, so the store is where to learn of it.
    if (!(await change(taskId, { statusMessage: `Rendering scene ${scene} of 2` }))) return;
    await new Promise((resolve) => setTimeout(resolve, 2500));
  }
  const result: CallToolResult = { content: [{ type: 'text', text: `${title}.mp4` }] };
  await change(taskId, { status: 'completed', statusMessage: 'Done', result });
}
