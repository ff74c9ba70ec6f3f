import template from '../../generated/project-template';
import type { Plan } from './project';

/** A project's `test/` folder. */
export function writeTests(plan: Plan): Record<string, string> {
  const { startsItself, transport, needs } = plan;
  const signsIn = transport === 'http' && needs.includes('issuer');
  return {
    'test/connect.ts': startsItself ? OVER_STDIO : writeInProcess(plan),
    'test/server.test.ts': SERVER_TEST,
    'test/release.test.ts': RELEASE_TEST,
    ...(transport === 'http' && { 'test/check.ts': writeCheck(signsIn) }),
    ...(signsIn && template.token),
  };
}

const CONNECT = `  const client = new Client(
    { name: 'test', version: '1.0.0' },
    { versionNegotiation: { mode: 'auto' }, ...options },
  );
  t.after(() => client.close());
  await client.connect(transport);
  return client;
}
`;

const OVER_STDIO = `import type { TestContext } from 'node:test';
import { Client, type ClientOptions } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

/** The SDK's client. The server's file takes over stdin and stdout, so it needs its own process. */
export async function connect(t: TestContext, options?: ClientOptions): Promise<Client> {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: ['--import', 'tsx', 'src/server.ts'],
  });
${CONNECT}`;

function writeInProcess({ needs, era }: Plan): string {
  const hasStore = needs.includes('store');
  const imports = [
    "import type { TestContext } from 'node:test';",
    "import { Client, StreamableHTTPClientTransport, type ClientOptions } from '@modelcontextprotocol/client';",
    `import { ${era ? '' : 'createMcpHandler, '}type AuthInfo } from '@modelcontextprotocol/server';`,
    era && "import { forwardChanges } from '../src/serving/forward-changes';",
    "import type { ServerModule } from '../src/serving/server-module';",
    era && "import { createSessionHandler } from '../src/serving/session-handler';",
    hasStore && "import { withMadeUpStore } from '../src/stand-ins/made-up-store.js';",
  ];
  const settings = [
    "process.env.STATE_KEY = 'a made-up key that only the tests use';",
    needs.includes('pages') && "process.env.ORIGIN = 'https://test.invalid';",
    needs.includes('issuer') && "process.env.TOKEN_ISSUER = 'https://issuer.invalid';",
    needs.includes('issuer') && "process.env.TOKEN_KEY = 'another made-up key';",
    hasStore && 'delete process.env.STORE_URL;',
  ];
  const load = hasStore
    ? "withMadeUpStore(() => import('../src/server'))({ corsOrigins: [] })"
    : "import('../src/server')";
  const handler = era
    ? 'createSessionHandler(forwardChanges(server))'
    : 'createMcpHandler(server.default, { bus: server.bus })';

  return `${linesOf(imports)}

// The server's file may read these as it loads.
${linesOf(settings)}
const server: ServerModule = await ${load};

/** No \`middleware\` runs here, so \`authInfo\` says who is calling. The rest is for the client. */
type Options = ClientOptions & { authInfo?: AuthInfo };

/** The SDK's client, joined to the server in this process. */
export async function connect(t: TestContext, { authInfo, ...options }: Options = {}): Promise<Client> {
  const handler = ${handler};
  // This \`fetch\` is a function call. No port is open.
  const transport = new StreamableHTTPClientTransport(new URL('https://test.invalid/mcp'), {
    fetch: (url, init) => handler.fetch(new Request(url, init), { authInfo }),
  });
${CONNECT}`;
}

function linesOf(lines: (string | false | undefined)[]): string {
  return lines.filter(Boolean).join('\n');
}

const SERVER_TEST = `// These hold for any server. Add a file beside this one for what yours should answer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect } from './connect';

test('the server offers a tool, a resource or a prompt', async (t) => {
  const client = await connect(t);
  const { tools, resources, prompts } = client.getServerCapabilities() ?? {};
  const offered = [
    ...(tools ? (await client.listTools()).tools : []),
    ...(resources ? (await client.listResources()).resources : []),
    ...(resources ? (await client.listResourceTemplates()).resourceTemplates : []),
    ...(prompts ? (await client.listPrompts()).prompts : []),
  ];
  assert.notEqual(offered.length, 0);
});

test('a call to a tool that does not exist fails', async (t) => {
  const client = await connect(t);
  // A protocol error is thrown. A tool error is a result, which a test has to look at.
  const hasFailed = await client.callTool({ name: 'no_such_tool' }).then(
    ({ isError }) => isError,
    () => true,
  );
  assert.equal(hasFailed, true);
});
`;

const RELEASE_TEST = `import assert from 'node:assert/strict';
import { test } from 'node:test';
import manifest from '../package.json';
import entry from '../server.json';

test('server.json names this package, at this version', () => {
  const onNpm = entry.packages.find(({ registryType }) => registryType === 'npm');
  assert.equal(entry.name, manifest.mcpName);
  assert.equal(onNpm?.identifier, manifest.name);
  assert.equal(onNpm?.version, manifest.version);
});
`;

/** `check` starts a stdio server itself. One that has only HTTP must be listening first. */
function writeCheck(signsIn: boolean): string {
  const imports = signsIn ? "import { getMadeUpToken } from './made-up-token.js';\n" : '';
  const token = signsIn
    ? "  flags.push('--header', `Authorization: Bearer ${await getMadeUpToken(url)}`);\n"
    : '';

  return `// Starts the build on a free port, and runs \`building-with-mcp check\` on it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createInterface } from 'node:readline';
${imports}
// README.md says how to install it.
const COMMAND = createRequire(import.meta.url).resolve('building-with-mcp/cli/bin.js');

const server = spawn(process.execPath, ['bin.js', '--http', '0'], {
  env: { ...process.env, LISTEN_ADDRESS: '', PUBLIC_ORIGIN: '' },
  stdio: ['ignore', 'inherit', 'pipe'],
});

try {
  const url = await new Promise<string>((resolve, reject) => {
    server.once('close', () => reject(new Error('The server exited before it listened.')));
    createInterface(server.stderr).on('line', (line) => {
      console.error(line);
      const address = /listening at (\\S+)/.exec(line)?.[1];
      if (address) resolve(address);
    });
  });
  const flags = ['--url', url, ...process.argv.slice(2)];
${token}  const check = spawn(process.execPath, [COMMAND, 'check', ...flags], { stdio: 'inherit' });
  const [code] = await once(check, 'exit');
  process.exitCode = code ?? 1;
} finally {
  server.kill();
}
`;
}
