import { expect, test } from 'vitest';
import { createFolder } from '../testing/create-folder';
import { hashSources } from './hash-sources';

const hashOf = (files) => hashSources(createFolder({ 'app/page.tsx': 'home', ...files }));

test.each([
  'app/page.tsx',
  'lessons/one/lesson.mdx',
  'public/icon.svg',
  'playground/content/samples/docs/server.ts',
  'a-new-folder/file.ts',
  'next.config.ts',
  'package-lock.json',
])('writing %s changes the hash', (file) => {
  expect(hashOf({ [file]: 'new' })).not.toBe(hashOf({}));
});

test.each([
  '.next/cache/file',
  'out/index.html',
  'node_modules/zod/index.js',
  'playground/generated/sources.ts',
  'public/monaco/editor.js',
  'playground/engine/wire/gate.test.ts',
  'e2e/lesson.spec.ts',
  'docs/architecture.md',
  'README.md',
  'next-env.d.ts',
  'tsconfig.tsbuildinfo',
])('writing %s leaves the hash alone', (file) => {
  expect(hashOf({ [file]: 'new' })).toBe(hashOf({}));
});

test('renaming a file changes the hash', () => {
  expect(hashOf({ 'public/a.svg': 'same' })).not.toBe(hashOf({ 'public/b.svg': 'same' }));
});
