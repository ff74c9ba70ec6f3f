import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
// You will need these:
// import { InMemoryTaskStore, TasksExtension, declaresTasksExtension }
//   from '@modelcontextprotocol/server/ext/tasks';
import * as z from 'zod';

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'scribe', version: '1.0.0' });

  server.registerTool(
    'transcribe',
    {
      description: 'Turn recordings into text. Each takes ten seconds.',
      inputSchema: z.object({ files: z.array(z.string()).min(1) }),
    },
    async ({ files }, context) => {
      // The client has to wait here, however many files there are.
      return transcribe(files, context.mcpReq.signal);
    },
  );

  server.registerTool('list_done', { description: 'List the files that are done.' }, () =>
    say(done.join('\n')),
  );

  return server;
}

const done: string[] = [];

/** Calls `onStart` before each file, and starts no further file once `signal` is aborted. */
async function transcribe(
  files: string[],
  signal: AbortSignal,
  onStart?: (file: string) => unknown,
): Promise<CallToolResult> {
  for (const file of files) {
    signal.throwIfAborted();
    if (!file.endsWith('.mp3')) return { ...say(`${file} is not a recording.`), isError: true };
    await onStart?.(file);
    await new Promise((resolve) => setTimeout(resolve, 10_000));
    if (file.startsWith('huge')) throw new Error(`Out of memory in ${file}.`);
    done.push(file);
  }
  return say(`Transcribed ${files.join(', ')}.`);
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}
