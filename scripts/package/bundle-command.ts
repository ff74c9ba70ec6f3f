import { rm } from 'node:fs/promises';
import { build, type BuildOptions } from 'esbuild';

const SANDBOX = ['*/program-host', '*/sandbox/compile'];

/** Writes the command into `dist/`, with all the packages that it needs. */
export async function bundleCommand(): Promise<void> {
  await rm('dist', { recursive: true, force: true });
  await build({
    ...NODE_BUNDLE,
    entryPoints: ['cli/main.ts'],
    outdir: 'dist',
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    // The engine loads these on demand, and only a page ever asks for them.
    external: ['msw', 'openai', '@anthropic-ai/sdk', ...SANDBOX],
  });
}

/** A program for Node, with its packages inside it. */
export const NODE_BUNDLE = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  mainFields: ['module', 'main'],
  // CommonJS packages `require` Node's own modules.
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
} satisfies BuildOptions;
