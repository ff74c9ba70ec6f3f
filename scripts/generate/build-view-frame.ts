import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { VIEW_FRAMES } from '@/playground/protocol/extensions/view-frame';

const INSIDE = 'components/playground/extensions/apps/frame/inside';

/** Writes the outer frame of an MCP Apps view to public/, with its script and the view's guard. */
export async function buildViewFrame(root: string): Promise<void> {
  async function bundle(name: string, define = {}): Promise<string> {
    const { outputFiles } = await build({
      entryPoints: [join(root, INSIDE, name)],
      bundle: true,
      minify: true,
      write: false,
      define,
      // Otherwise a view could reach the guard's own functions, through `caller`.
      banner: { js: '"use strict";' },
    });
    return outputFiles.map(({ text }) => text).join('');
  }

  const relay = await bundle('relay.ts', { GUARD: JSON.stringify(await bundle('guard.ts')) });
  const html = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="robots" content="noindex">
<meta name="color-scheme" content="light dark">
<title>A view</title>
<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }</style>
<body><script>${relay}</script>
`;
  for (const path of Object.values(VIEW_FRAMES)) {
    const file = join(root, 'public', path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, html);
  }
}
