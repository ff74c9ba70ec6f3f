import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { writeWorker } from './write-worker';

// Next has no setting to leave out its polyfills for browsers that lack modules. They weigh 39 KB
// gzipped, and such browsers cannot run the site anyway.
const legacyPolyfill = /<script\b[^>]*\snoModule\b[^>]*><\/script>/g;

/** A script that came after a style sheet would wait for it. */
const startOfHead = '<head><meta charSet="utf-8"/>';
const pagesWithRun = /^(playground|embed)[\\/]index\.html$/;

/**
 * Drops the legacy polyfill from each page, has the playground's pages start the sandbox, and writes
 * the service worker for the files as they then are.
 */
export function finishExport(siteDir: string, release: string, basePath = ''): void {
  const earlyStart = `<script>${bundleEarlyStart(basePath)}</script>`;
  for (const name of readdirSync(siteDir, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.html')) continue;
    const file = path.join(siteDir, name);
    let html = readFileSync(file, 'utf8').replace(legacyPolyfill, '');
    if (pagesWithRun.test(name)) {
      if (!html.includes(startOfHead)) throw new Error(`${file} no longer has ${startOfHead}.`);
      html = html.replace(startOfHead, (start) => start + earlyStart);
    }
    writeFileSync(file, html);
  }
  writeWorker(siteDir, release);
}

function bundleEarlyStart(basePath: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [path.join(import.meta.dirname, '../../components/sandbox/start-early.ts')],
    bundle: true,
    minify: true,
    target: 'es2022',
    define: { 'process.env.NEXT_PUBLIC_BASE_PATH': JSON.stringify(basePath) },
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
