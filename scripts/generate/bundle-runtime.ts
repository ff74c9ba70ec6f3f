import { build, type Plugin } from 'esbuild';

/** Swaps a module for a smaller one, and fails the build if it never meets that module. */
function replaceImport(specifier: RegExp, importer: RegExp, contents: string): Plugin {
  const name = `/${specifier.source}/ in /${importer.source}/`;
  return {
    name,
    setup(bundler) {
      let resolveDir: string | undefined;
      bundler.onResolve({ filter: specifier }, (found) => {
        if (!importer.test(found.importer)) return undefined;
        resolveDir = found.resolveDir;
        return { path: 'replaced', namespace: specifier.source };
      });
      bundler.onLoad({ filter: /./, namespace: specifier.source }, () => ({
        contents,
        resolveDir,
      }));
      bundler.onEnd(() => ({ errors: resolveDir ? [] : [{ text: `Nothing matches ${name}.` }] }));
    },
  };
}

/** Zod's messages in sixty languages would be a third of the runtime. */
const ENGLISH_ONLY = "export { default as en } from '../locales/en.js';";

/** Stands in for the extensions' packages, and for the store that replicas share. */
const NO_EXTENSIONS = 'export default {}; export function installStore() {}';

/** A module with only the members of a package that this code names, so the rest can be left out. */
function membersUsed(code: string, pattern: RegExp, from: string, ...others: string[]): string {
  const members = new Set(code.match(pattern));
  if (members.size === 0) throw new Error(`Nothing in the samples matches /${pattern.source}/.`);
  return `export { ${[...others, ...members].join(', ')} } from '${from}';`;
}

interface Contents {
  /** Given compiled code, the runtime is a quarter smaller, and can run that code alone. */
  onlyFor?: string;
  hasExtensions?: boolean;
}

/** The script that a sandbox starts with: our entry points, one side of the SDK, and zod. */
export async function bundleRuntime(
  entry: string,
  { onlyFor, hasExtensions }: Contents = {},
): Promise<string> {
  const plugins = [replaceImport(/locales\/index\.js$/, /zod[\\/]v4[\\/]/, ENGLISH_ONLY)];
  if (!hasExtensions)
    plugins.push(replaceImport(/(extension-packages|shared-store)$/, /./, NO_EXTENSIONS));
  if (onlyFor) {
    const zod = membersUsed(onlyFor, /(?<=\bz\.)\w+/g, 'zod', 'config');
    const sdk = membersUsed(onlyFor, /(?<=\b_server\.)\w+/g, '@modelcontextprotocol/server');
    plugins.push(
      replaceImport(/^zod$/, /evaluate\.ts$/, zod),
      replaceImport(/^@modelcontextprotocol\/server$/, /load-module\.ts$/, sdk),
    );
  }
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    platform: 'browser',
    target: 'es2022',
    write: false,
    plugins,
  });
  return outputFiles.map(({ text }) => text).join('');
}
