import { build, type Plugin } from 'esbuild';

/** Zod's messages in sixty languages would be a third of the runtime. */
const englishOnly: Plugin = {
  name: 'english-only',
  setup: (bundler) =>
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: "export { default as en } from './en.js';",
    })),
};

/** The script that a sandbox starts with: our entry points, one side of the SDK, and zod. */
export async function bundleRuntime(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    platform: 'browser',
    target: 'es2022',
    write: false,
    plugins: [englishOnly],
  });
  return outputFiles.map(({ text }) => text).join('');
}
