import { strToU8, zipSync } from 'fflate';
import { needsOf } from '../../content/samples/needs';
import { packagesUsedBy } from '../../engine/sandbox/compile';
import { isSdk1, STDIO_PACKAGE } from '../../engine/sandbox/file-kinds';
import template from '../../generated/project-template';
import { extensionsInSource } from '../../protocol/extensions';
import { PORT, type Plan, type Project, type ProjectSource } from './project';
import { writeMain } from './write-main';
import { writeReadme } from './write-readme';

const MAX_NAME_LENGTH = 60;
const SDK_1 = { '@modelcontextprotocol/sdk': '^1.32.3' };
const SDK_1_STDIO = '@modelcontextprotocol/sdk/server/stdio.js';
/** A project has these only if its code needs them. */
const OPTIONAL = ['@modelcontextprotocol/ext-apps', '@noble/hashes'];

const TSCONFIG = {
  compilerOptions: {
    target: 'ES2023',
    module: 'esnext',
    moduleResolution: 'bundler',
    types: ['node'],
    strict: true,
    allowJs: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ['src'],
};

/** A folder that runs the server under Node, with `npm install && npm start`. */
export function createProject(server: ProjectSource): Project {
  const plan = planFor(server);
  const { folder, needs, startsItself } = plan;
  const config = toJson(hostConfig(plan));

  const files = {
    'README.md': writeReadme(plan, config),
    'package.json': toJson(manifest(plan)),
    'tsconfig.json': toJson(TSCONFIG),
    'mcp.json': config,
    '.gitignore': 'node_modules/\n',
    // Node takes `#!` only as a file's very first bytes.
    'src/server.ts': server.source.replace(/^\s+(?=#!)/, ''),
    ...(!startsItself && { 'src/main.ts': writeMain(plan), ...template.serving }),
    ...(needs.includes('login') && template.login),
    ...(needs.includes('issuer') && template.issuer),
    ...(needs.includes('store') && template.store),
  };
  return { folder, files };
}

function planFor({ name: anyName, source, transport, era }: ProjectSource): Plan {
  const name = plainName(anyName);
  // The ending keeps it apart from its dependencies' names, and from Windows' `con` and `nul`.
  const folder = `${name}-server`;
  const packages = packagesUsedBy(source);
  const startsItself = packages.some((each) => each === STDIO_PACKAGE || each === SDK_1_STDIO);
  const common = { name, folder, packages, startsItself, extensions: extensionsInSource(source) };
  return startsItself
    ? { ...common, entry: 'src/server.ts', needs: [], transport: 'stdio' }
    : { ...common, entry: 'src/main.ts', needs: needsOf(source), transport, era };
}

/** The name goes into paths, code and commands, so nothing in it may mean anything there. */
function plainName(name: string): string {
  const words = name
    .slice(0, MAX_NAME_LENGTH)
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join('-') ?? 'my';
}

function manifest({ folder, needs, transport, entry, packages }: Plan): object {
  const wanted = [...packages, ...(needs.includes('issuer') ? ['@noble/hashes'] : [])];
  const dependencies = Object.entries(template.dependencies).filter(
    ([name]) => !OPTIONAL.includes(name) || wanted.some((each) => each.startsWith(name)),
  );
  return {
    name: folder,
    version: '1.0.0',
    private: true,
    type: 'module',
    engines: { node: '>=20' },
    scripts: {
      start: transport === 'http' ? `tsx ${entry} --http ${PORT}` : `tsx ${entry}`,
      typecheck: 'tsc',
    },
    dependencies: {
      ...Object.fromEntries(dependencies),
      ...(packages.some(isSdk1) && SDK_1),
    },
    devDependencies: template.devDependencies,
  };
}

function hostConfig({ name, folder, transport, entry }: Plan): object {
  // Not `npm start`, which prints a banner on stdout. The host picks the working directory.
  const path = `/path/to/${folder}`;
  const server =
    transport === 'http'
      ? { type: 'http', url: `http://127.0.0.1:${PORT}/mcp` }
      : { command: 'npx', args: ['--prefix', path, 'tsx', `${path}/${entry}`] };
  return { mcpServers: { [name]: server } };
}

function toJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

interface Archive {
  fileName: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** A zip that unpacks into one folder. */
export function zipProject(server: ProjectSource): Archive {
  const { folder, files } = createProject(server);
  const entries = Object.entries(files).map(
    ([path, text]) => [`${folder}/${path}`, strToU8(text)] as const,
  );
  return { fileName: `${folder}.zip`, bytes: zipSync(Object.fromEntries(entries)) };
}
