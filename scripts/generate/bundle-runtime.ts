import { build, type Plugin } from 'esbuild';

/** Zod's messages in sixty languages would be a third of the runtime. */
const englishOnly: Plugin = {
  name: 'english-only',
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

/** Hands a program only what this code uses of zod and the SDK, so that the rest can be left out. */
function onlyWhatIsUsedBy(code: string): Plugin {
  const membersOf = (pattern: RegExp): string[] => [...new Set(code.match(pattern))];
  const used: Record<string, string[]> = {
    zod: ['config', ...membersOf(/(?<=\bz\.)\w+/g)],
    '@modelcontextprotocol/server': membersOf(/(?<=\b_server\.)\w+/g),
  };
  return {
    name: 'only-what-is-used',
    setup(bundler) {
      bundler.onResolve(
        { filter: /^(zod|@modelcontextprotocol\/server)$/ },
        ({ path, importer }) =>
          /(evaluate|load-module)\.ts$/.test(importer) ? { path, namespace: 'used' } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: 'used' }, ({ path }) => ({
        contents: `export { ${used[path]?.join(', ') ?? ''} } from '${path}';`,
        resolveDir: import.meta.dirname,
      }));
    },
  };
}

/**
 * The script that a sandbox starts with: our entry points, one side of the SDK, and zod.
 * Given compiled code, it is a quarter smaller, and can run that code alone.
 */
export async function bundleRuntime(entry: string, onlyFor?: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    platform: 'browser',
    target: 'es2022',
    write: false,
    plugins: onlyFor ? [englishOnly, onlyWhatIsUsedBy(onlyFor)] : [englishOnly],
  });
  return outputFiles.map(({ text }) => text).join('');
}
