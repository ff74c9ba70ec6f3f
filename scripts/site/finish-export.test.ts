import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createFolder } from '../testing/create-folder';
import { finishExport } from './finish-export';
import { listFiles } from './write-worker';

test('a page loses the legacy polyfill and no other script', () => {
  const script = '<script src="/app.js" async=""></script>';
  const polyfill = '<script src="/polyfill.js" noModule=""></script>';
  const site = createFolder({ 'lessons/one/index.html': script + polyfill + script });

  finishExport(site, 'one');

  const page = path.join(site, 'lessons/one/index.html');
  expect(readFileSync(page, 'utf8')).toBe(script + script);
});

test('the playground’s page starts the sandbox before it asks for anything else', () => {
  const html = '<head><meta charSet="utf-8"/><link rel="stylesheet" href="/app.css"/></head>';
  const site = createFolder({ 'playground/index.html': html, 'glossary/index.html': html });

  finishExport(site, 'one', '/course');

  const read = (page) => readFileSync(path.join(site, page, 'index.html'), 'utf8');
  const [before] = read('playground').split('</script><link');
  expect(before).toMatch(/^<head><meta charSet="utf-8"\/><script>.*\/runtimes\/sample-/s);
  expect(before).toContain('/course');
  expect(before).not.toContain('</script');
  expect(read('glossary')).toBe(html);
});

test('the worker lists each file that a browser asks for, with the digest of its final bytes', () => {
  const site = createFolder({
    'index.html': 'Home<script noModule=""></script>',
    'a lesson/index.html': '',
    'a lesson/index.txt': '',
    'a lesson/index.txt.br': '',
    'a lesson/index.txt.gz': '',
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
