import { isSdk1 } from '../../engine/sandbox/file-kinds';
import template from '../../generated/project-template';
import { ENDPOINT, OWNER, PORT, type Plan } from './project';

const VERSION = '1.0.0';
const SDK_1 = { '@modelcontextprotocol/sdk': '^1.32.3' };
/** A project has these only if its code needs them. */
const OPTIONAL = ['@modelcontextprotocol/ext-apps', '@noble/hashes'];
const REGISTRY_SCHEMA =
  'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json';

/** A bare name such as `weather-server` may be a stranger's package, so each has an owner to fill in. */
function namesOf({ name, folder }: Plan): { onNpm: string; inRegistry: string } {
  return { onNpm: `@${OWNER}/${folder}`, inRegistry: `io.github.${OWNER}/${name}` };
}

/** `package.json` */
export function packageManifest(plan: Plan): object {
  const { folder, needs, transport, entry, packages } = plan;
  const { onNpm, inRegistry } = namesOf(plan);
  const wanted = [...packages, ...(needs.includes('issuer') ? ['@noble/hashes'] : [])];
  const dependencies = Object.entries(template.dependencies).filter(
    ([name]) => !OPTIONAL.includes(name) || wanted.some((each) => each.startsWith(name)),
  );
  return {
    name: onNpm,
    version: VERSION,
    mcpName: inRegistry,
    private: true,
    type: 'module',
    engines: { node: '>=20.20' },
    bin: { [folder]: 'bin.js' },
    files: ['dist'],
    scripts: {
      start: transport === 'http' ? `tsx ${entry} --http` : `tsx ${entry}`,
      typecheck: 'tsc',
      // A timer in the server must not keep the tests from ending.
      test: 'tsx --test --test-force-exit test/*.test.ts',
      build: `esbuild ${entry} --bundle --packages=external --platform=node --format=esm --outfile=dist/main.js`,
      precheck: 'npm run build',
      // Never through `npx`, which would look for a missing command on npm.
      check: transport === 'http' ? 'tsx test/check.ts' : 'building-with-mcp check -- node bin.js',
      prepack: 'npm run build',
    },
    dependencies: {
      ...Object.fromEntries(dependencies),
      ...(packages.some(isSdk1) && SDK_1),
    },
    devDependencies: template.devDependencies,
  };
}

/** `server.json`, for the MCP Registry. */
export function registryEntry(plan: Plan): object {
  const { onNpm, inRegistry } = namesOf(plan);
  const start =
    plan.transport === 'http'
      ? {
          transport: { type: 'streamable-http', url: ENDPOINT },
          packageArguments: [{ type: 'named', name: '--http', value: String(PORT) }],
        }
      : { transport: { type: 'stdio' } };
  return {
    $schema: REGISTRY_SCHEMA,
    name: inRegistry,
    description: `The ${plan.name} MCP server.`,
    version: VERSION,
    packages: [{ registryType: 'npm', identifier: onNpm, version: VERSION, ...start }],
  };
}

/** `mcp.json`, for a host's settings. */
export function hostConfig({ name, folder, transport, entry }: Plan): object {
  // Not `npm start`, which prints a banner on stdout. The host picks the working directory.
  const path = `/path/to/${folder}`;
  const server =
    transport === 'http'
      ? { type: 'http', url: ENDPOINT }
      : { command: 'npx', args: ['--prefix', path, 'tsx', `${path}/${entry}`] };
  return { mcpServers: { [name]: server } };
}
