import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

// What is left out is listed, not what is read: forgetting a folder then costs a needless build,
// never a stale site.
const notSources = [
  /^(cli|deploy|dist|docs|e2e|node_modules|out|playwright-report|test-results)\/$/,
  /^(playground\/generated|public\/(monaco|runtimes|view-frame))\/$/,
  /^scripts\/(bench|browser|conformance|hostile-view|other-browsers|package|slow)\/$/,
  /^next-env\.d\.ts$/,
  /(^|\/)\./,
  /\.test\.ts$/,
  /\/testing\/$/,
  // At the top level only code and settings count, not notes or logs.
  /^[^/]+(?<!\.(js|mjs|json|ts|tsx))$/,
];

/** A digest of the names and contents of all the files that the site is built from. */
export function hashSources(root: string): string {
  const hash = createHash('sha256');
  for (const file of listSources(root, '').sort()) {
    const content = readFileSync(path.join(root, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}

function listSources(root: string, folder: string): string[] {
  return readdirSync(path.join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = folder + entry.name + (entry.isDirectory() ? '/' : '');
    if (notSources.some((pattern) => pattern.test(name))) return [];
    if (entry.isDirectory()) return listSources(root, name);
    return entry.isFile() ? [name] : [];
  });
}
