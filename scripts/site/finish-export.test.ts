import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createFolder } from '../testing/create-folder';
import { finishExport } from './finish-export';
import { listFiles } from './write-worker';

test('a page loses the legacy polyfill and no other script, in its gzipped twin too', () => {
  const script = '<script src="/app.js" async=""></script>';
  const polyfill = '<script src="/polyfill.js" noModule=""></script>';
  const site = createFolder({ 'lessons/one/index.html': script + polyfill + script });

  finishExport(site, 'one');

  const page = path.join(site, 'lessons/one/index.html');
  expect(readFileSync(page, 'utf8')).toBe(script + script);
  expect(String(gunzipSync(readFileSync(`${page}.gz`)))).toBe(script + script);
});

test('scripts are gzipped, and fonts, which are already compressed, are not', () => {
  const site = createFolder({ 'app.js': 'script', 'font.woff2': 'font' });
  finishExport(site, 'one');
  expect(readdirSync(site).sort()).toEqual([
    'app.js',
    'app.js.gz',
    'font.woff2',
    'release.txt',
    'release.txt.gz',
    'sw.js',
    'sw.js.gz',
  ]);
});

test('the worker lists each file that a browser asks for, with the digest of its final bytes', () => {
  const site = createFolder({
    'index.html': 'Home<script noModule=""></script>',
    'a lesson/index.html': '',
    'a lesson/index.txt': '',
    'a lesson/__next._tree.txt': '',
    'monaco/.input-hash': '',
  });
  finishExport(site, 'one');

  const files = listFiles(site);
  expect(files.map(({ url }) => url)).toEqual(['a%20lesson/', 'a%20lesson/index.txt', './']);
  const integrity = `sha256-${createHash('sha256').update('Home').digest('base64')}`;
  expect(files.at(-1)).toEqual({ url: './', integrity, size: 4 });
  expect(readFileSync(path.join(site, 'sw.js'), 'utf8')).toContain(integrity);
});
