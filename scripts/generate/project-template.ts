import { readFile, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { build, type Plugin } from 'esbuild';
import manifest from '../../package.json';

type Files = Record<string, string>;

const FOLDER = join(import.meta.dirname, '../../playground/files/project');
const SERVING = join(import.meta.dirname, '../../playground/engine/serving');

const BANNER = `// A stand-in for trying the server on your own computer, and never for real use.
// It was bundled from the source of Building with MCP.`;

export const PROJECT_TEMPLATE_TYPE = `Record<
  'serving' | 'login' | 'issuer' | 'store' | 'token' | 'workflow' | 'dependencies' | 'devDependencies',
  Record<string, string>
>`;

/** What downloaded projects have in common: their files, and the versions that are tested here. */
export async function readProjectTemplate(): Promise<Record<string, Files>> {
  return {
    serving: await readServing(),
    login: await bundleStandIn('made-up-login'),
    issuer: await bundleStandIn('made-up-issuer'),
    store: await bundleStandIn('made-up-store'),
    token: await bundleStandIn('made-up-token', 'test'),
    workflow: { '.github/workflows/ci.yml': await readFile(join(FOLDER, 'ci.yml'), 'utf8') },
    dependencies: versionsOf([
      '@modelcontextprotocol/ext-apps',
      '@modelcontextprotocol/node',
      '@modelcontextprotocol/server',
      '@noble/hashes',
      'zod',
    ]),
    devDependencies: versionsOf([
      '@modelcontextprotocol/client',
      '@types/node',
      'esbuild',
      'tsx',
      'typescript',
    ]),
  };
}

async function readServing(): Promise<Files> {
  const names = (await readdir(SERVING)).filter((name) => /^[\w-]+\.ts$/.test(name));
  const files = names.map(async (name) => {
    const source = await readFile(join(SERVING, name), 'utf8');
    return [`src/serving/${name}`, source] as const;
  });
  return Object.fromEntries(await Promise.all(files));
}

/** A project has its own `src/serving/`. A second `StartError` would not be caught as one. */
const SHARE_SERVING: Plugin = {
  name: 'share-serving',
  setup(bundler) {
    bundler.onResolve({ filter: /\/engine\/serving\// }, ({ path }) => ({
      path: `../serving/${basename(path)}`,
      external: true,
    }));
  },
};

/** A stand-in draws on many files of the engine, so a project gets it as one. */
async function bundleStandIn(name: string, folder = 'src/stand-ins'): Promise<Files> {
  const { outputFiles } = await build({
    absWorkingDir: FOLDER,
    entryPoints: [`stand-ins/${name}.ts`],
    bundle: true,
    packages: 'external',
    plugins: [SHARE_SERVING],
    format: 'esm',
    platform: 'node',
    target: 'node20',
    charset: 'utf8',
    banner: { js: BANNER },
    write: false,
  });
  return { [`${folder}/${name}.js`]: outputFiles.map(({ text }) => text).join('') };
}

function versionsOf(names: (keyof typeof manifest.devDependencies)[]): Record<string, string> {
  return Object.fromEntries(names.map((name) => [name, manifest.devDependencies[name]]));
}
