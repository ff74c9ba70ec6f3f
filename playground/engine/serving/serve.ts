// Puts a server on stdio or on Streamable HTTP, for hosts of 2026-07-28 and for older ones.
// It prints to stderr alone: over stdio, stdout is for messages.
import { randomBytes } from 'node:crypto';
import {
  createMcpHandler,
  isLegacyRequest,
  type McpHttpHandler,
} from '@modelcontextprotocol/server';
import { serveStdio, StdioServerTransport } from '@modelcontextprotocol/server/stdio';
import { forwardChanges } from './forward-changes';
import { listen, type Handler } from './listen';
import type { Options } from './options';
import type { ServerModule } from './server-module';
import { createSessionHandler } from './session-handler';
import { StartError } from './start-error';

/** Imports a server's file. It is called late, because the file may read `process.env.ORIGIN`. */
export type Load = (options: Options) => Promise<ServerModule>;

export interface Setup {
  name: string;
  load: Load;
  /** For a server that has only one transport. */
  transport?: 'stdio' | 'http';
  /** For a server that speaks only 2025-11-25 and earlier. */
  era?: 'legacy';
  /** Its middleware serves web pages, so it needs a port even over stdio. */
  hasPages?: boolean;
}

export async function serve(setup: Setup, options: Options): Promise<void> {
  // For signing `requestState`. Set your own, and the state outlives a restart.
  process.env.STATE_KEY ??= randomBytes(32).toString('hex');

  if (options.port === undefined) await serveOverStdio(setup, options);
  else await serveOverHttp(setup, options, options.port);
}

async function serveOverStdio(setup: Setup, options: Options): Promise<void> {
  const { name, load, transport, era, hasPages } = setup;
  if (transport === 'http') throw new StartError(`${name} works only over HTTP. Add --http PORT.`);

  const pages = hasPages ? await listen(0, []) : undefined;
  if (pages) process.env.ORIGIN = pages.origin;
  const server = checked(await load(options));
  pages?.answerWith(behindMiddleware(server, notFound));

  const factory = forwardChanges(server);
  if (era === 'legacy') {
    await (await factory({ era })).connect(new StdioServerTransport());
  } else {
    // The host's first message tells this which revision to speak.
    serveStdio(factory, { onerror: console.error });
  }
  // A host stops its server by closing stdin. No timer or port may keep the process alive then.
  process.stdin.once('end', () => process.exit());
  console.error(`${name} is waiting for a host on stdio.`);
}

async function serveOverHttp(setup: Setup, options: Options, port: number): Promise<void> {
  const { name, load, transport, era } = setup;
  if (transport === 'stdio') throw new StartError(`${name} works only over stdio. Drop --http.`);

  const { corsOrigins, deployment } = options;
  const { origin, answerWith } = await listen(port, corsOrigins, deployment);
  process.env.ORIGIN = deployment?.origin ?? origin;
  const server = checked(await load(options));

  const modern = createMcpHandler(server.default, {
    bus: server.bus,
    legacy: 'reject',
    onerror: console.error,
  });
  // That handler could serve older hosts too, but with no session, so it could ask them nothing.
  const legacy = createSessionHandler(forwardChanges(server));

  answerWith(
    behindMiddleware(server, async (request, extras) => {
      if (new URL(request.url).pathname !== '/mcp') return notFound();
      const isLegacy = era === 'legacy' || (await isLegacyRequest(request));
      return (isLegacy ? legacy : modern).fetch(request, extras);
    }),
  );
  console.error(`${name} is listening at ${origin}/mcp`);
  if (deployment) console.error(`Its public address is ${deployment.origin}/mcp`);
}

function checked(server: ServerModule): ServerModule {
  if (typeof server.default === 'function') return server;
  throw new StartError('The file must default-export a function that returns the server.');
}

function behindMiddleware({ middleware }: ServerModule, next: McpHttpHandler['fetch']): Handler {
  return async (request) => (middleware ? middleware(request, next) : next(request));
}

function notFound(): Promise<Response> {
  return Promise.resolve(new Response('Not found', { status: 404 }));
}
