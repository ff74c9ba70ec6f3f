import { CLIENT_FILE_NAME, FILE_NAME } from './inside/format';

/** The file's name in messages, and what its sandbox lets it import. */
export interface FileKind {
  fileName: string;
  packages: readonly string[];
  /** These need a larger runtime, which is fetched only for code that imports one. */
  extensionPackages: readonly string[];
}

export const STDIO_PACKAGE = '@modelcontextprotocol/server/stdio';

export const SERVER_FILE: FileKind = {
  fileName: FILE_NAME,
  packages: ['@modelcontextprotocol/server', STDIO_PACKAGE, 'zod', 'zod/v4'],
  extensionPackages: [
    '@modelcontextprotocol/server/ext/tasks',
    '@modelcontextprotocol/server/ext/skills',
    '@modelcontextprotocol/ext-apps/server',
  ],
};

export const CLIENT_FILE: FileKind = {
  fileName: CLIENT_FILE_NAME,
  packages: ['@modelcontextprotocol/client', '@playground/client', 'zod', 'zod/v4'],
  extensionPackages: [
    '@modelcontextprotocol/client/ext/tasks',
    '@modelcontextprotocol/client/ext/skills',
  ],
};

export const FILE_KINDS = { server: SERVER_FILE, client: CLIENT_FILE };

/** Why a file cannot run, and perhaps code that would. */
export interface Refusal {
  reason: string;
  example?: string;
}

/** Those of Node's modules that may be imported without `node:`. */
const NODE_MODULES = `assert async_hooks buffer child_process cluster console constants crypto dgram
  diagnostics_channel dns domain events fs http http2 https inspector module net os path perf_hooks
  process punycode querystring readline repl stream string_decoder sys timers tls trace_events tty
  url util v8 vm wasi worker_threads zlib`.split(/\s+/);

const SDK_2_SERVER = `import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

serveStdio(() => {
  const server = new McpServer({ name: 'greeter', version: '1.0.0' });
  const inputSchema = z.object({ name: z.string() });
  server.registerTool('greet', { inputSchema }, ({ name }) => ({
    content: [{ type: 'text', text: 'Hello, ' + name }],
  }));
  return server;
});`;

/** The first SDK was one package, for servers and clients alike. */
export function isSdk1(name: string): boolean {
  return `${name}/`.startsWith('@modelcontextprotocol/sdk/');
}

/** Why a file of this kind cannot import a package, if it cannot. */
export function refuseImport(
  name: string,
  { packages, extensionPackages }: FileKind,
): Refusal | undefined {
  if (packages.includes(name) || extensionPackages.includes(name)) return undefined;
  const isServer = packages.includes(STDIO_PACKAGE);
  if (isSdk1(name)) {
    const reason = 'This file is written for SDK 1, and the playground runs SDK 2.';
    return isServer
      ? { reason: `${reason} This form runs:`, example: SDK_2_SERVER }
      : { reason: `${reason} Import from "@modelcontextprotocol/client".` };
  }
  if (isServer && (name.startsWith('node:') || NODE_MODULES.includes(name.replace(/\/.*/, '')))) {
    return { reason: needsNode(`Cannot import "${name}"`) };
  }
  const offered = /\/ext\b/.test(name) ? extensionPackages : packages;
  const known = new Intl.ListFormat('en-GB').format(offered.map((each) => `"${each}"`));
  return { reason: `Cannot import "${name}". The sandbox has ${known}.` };
}

export function needsNode(what: string): string {
  return `${what}: the sandbox is not Node. To run this file under Node, use Download as project, in the playground’s Edit tab.`;
}
