import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import type { ListedFile } from '../../components/offline/copy-protocol';
import { RELEASE_PATH, WORKER_PATH } from '../../components/ui/release-paths';

const ENTRY = path.join(import.meta.dirname, '../../components/offline/worker/main.ts');

const NOT_SAVED = [
  // Many hosts do not serve hidden files, and a host sends a compressed twin under its file's own name.
  /(^|\/)\./,
  /\.(br|gz)$/,
  // The router asks for these only to fetch a page early, which `SiteLink` never does.
  /(^|\/)__next\./,
];

/** Writes the service worker for the files that are in `siteDir` now, and names their release. */
export function writeWorker(siteDir: string, release: string): void {
  buildSync({
    entryPoints: [ENTRY],
    outfile: path.join(siteDir, WORKER_PATH),
    bundle: true,
    minify: true,
    target: 'es2022',
    define: {
      'process.env.NODE_ENV': '"production"',
      RELEASE: JSON.stringify(release),
      FILES: JSON.stringify(listFiles(siteDir)),
    },
  });
  writeFileSync(path.join(siteDir, RELEASE_PATH), release);
}

/** The files that a saved copy holds. */
export function listFiles(siteDir: string): ListedFile[] {
  return readdirSync(siteDir, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(path.sep, '/'))
    .filter((name) => ![RELEASE_PATH, WORKER_PATH].includes(`/${name}`))
    .filter((name) => !NOT_SAVED.some((pattern) => pattern.test(name)))
    .filter((name) => statSync(path.join(siteDir, name)).isFile())
    .sort()
    .map((name) => {
      const bytes = readFileSync(path.join(siteDir, name));
      return {
        url: encodeURI(name.replace(/(^|\/)index\.html$/, '$1')) || './',
        integrity: `sha256-${createHash('sha256').update(bytes).digest('base64')}`,
        size: bytes.length,
      };
    });
}
