// A handle names a coat. Whether the caller may have that coat is a separate question.
import {
  McpServer,
  type CallToolResult,
  type McpHttpHandler,
  type ServerContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod';

const LIFETIME = 12 * 60 * 60 * 1000;

const coats = new Map<string, { coat: string; owner: unknown }>();

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'cloakroom', version: '1.0.0' });

  server.registerTool(
    'leave_coat',
    {
      description: 'Leave a coat, and get a ticket for it. Coats are kept for 12 hours.',
      inputSchema: z.object({ coat: z.string().min(1).describe('What it looks like') }),
      outputSchema: z.object({ ticket: z.string() }),
    },
    ({ coat }, context) => {
      const ticket = crypto.randomUUID();
      coats.set(ticket, { coat, owner: callerOf(context) });
      setTimeout(() => coats.delete(ticket), LIFETIME);
      return { ...say(JSON.stringify({ ticket })), structuredContent: { ticket } };
    },
  );

  server.registerTool(
    'fetch_coat',
    {
      description: 'Get a coat back.',
      inputSchema: z.object({ ticket: z.string().describe('The handle that leave_coat returned') }),
    },
    ({ ticket }, context) => {
      const kept = coats.get(ticket);
      // One answer for both, so that nobody can probe.
      if (!kept || kept.owner !== callerOf(context)) {
        return { ...say('That ticket is unknown or has expired.'), isError: true };
      }
      coats.delete(ticket);
      return say(`Here is your ${kept.coat}.`);
    },
  );

  return server;
}

/** All guests are one caller, so only a ticket that nobody can guess protects a guest's coat. */
function callerOf({ http }: ServerContext): unknown {
  return http?.authInfo?.extra?.sub;
}

// A stand-in for real tokens. todos.ts shows how those are checked.
const USERS = new Map([
  ['made-up-token-of-ada', 'ada'],
  ['made-up-token-of-bob', 'bob'],
]);

/** Sees each HTTP request first. `next` is the `fetch` of the SDK's `createMcpHandler`. */
export async function middleware(
  request: Request,
  next: McpHttpHandler['fetch'],
): Promise<Response> {
  const token = request.headers.get('authorization')?.replace(/^Bearer /, '');
  if (token === undefined) return next(request);

  const subject = USERS.get(token);
  if (!subject) {
    const headers = { 'www-authenticate': 'Bearer error="invalid_token"' };
    return new Response(null, { status: 401, headers });
  }
  return next(request, {
    authInfo: { token, clientId: 'any', scopes: [], extra: { sub: subject } },
  });
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}
