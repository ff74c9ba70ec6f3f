import { strToU8, zipSync } from 'fflate';
import { needsOf } from '../../content/samples/needs';
import { packagesUsedBy } from '../../engine/sandbox/compile';
import { STDIO_PACKAGE } from '../../engine/sandbox/file-kinds';
import template from '../../generated/project-template';
import { extensionsInSource } from '../../protocol/extensions';
import type { Plan, Project, ProjectSource } from './project';
import { writeMain } from './write-main';
import { hostConfig, packageManifest, registryEntry } from './write-manifests';
import { writeReadme } from './write-readme';
import { writeTests } from './write-tests';

const MAX_NAME_LENGTH = 60;
const SDK_1_STDIO = '@modelcontextprotocol/sdk/server/stdio.js';

const BIN = "#!/usr/bin/env node\nimport './dist/main.js';\n";
/** A recording holds whatever the server returned. */
const IGNORED = ['node_modules/', 'dist/', '/*.tgz', 'traffic.jsonl', '.env'];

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
  include: ['src', 'test'],
};

/** A folder that runs, tests, builds and packs the server under Node. */
export function createProject(server: ProjectSource): Project {
  const plan = planFor(server);
  const { folder, needs, startsItself } = plan;
  const config = toJson(hostConfig(plan));

  const files = {
    'README.md': writeReadme(plan, config),
    'package.json': toJson(packageManifest(plan)),
    'server.json': toJson(registryEntry(plan)),
    'tsconfig.json': toJson(TSCONFIG),
    'mcp.json': config,
    '.gitignore': `${IGNORED.join('\n')}\n`,
    'bin.js': BIN,
    ...template.workflow,
    ...writeTests(plan),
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
