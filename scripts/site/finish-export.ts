import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeWorker } from './write-worker';

// Next has no setting to leave out its polyfills for browsers that lack modules. They weigh 39 KB
// gzipped, and such browsers cannot run the site anyway.
const legacyPolyfill = /<script\b[^>]*\snoModule\b[^>]*><\/script>/g;

const textFile = /\.(css|html|js|json|svg|txt)$/;

/**
 * Drops the legacy polyfill from each page, writes the service worker for the files as they then
 * are, and gives text files a `.gz` twin to be served.
 */
export function finishExport(siteDir: string, release: string): void {
  for (const page of filesIn(siteDir, /\.html$/))
    writeFileSync(page, readFileSync(page, 'utf8').replace(legacyPolyfill, ''));
  writeWorker(siteDir, release);
  for (const file of filesIn(siteDir, textFile))
    writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
}

function filesIn(siteDir: string, pattern: RegExp): string[] {
  return readdirSync(siteDir, { recursive: true, encoding: 'utf8' })
    .filter((name) => pattern.test(name))
    .map((name) => path.join(siteDir, name));
}
