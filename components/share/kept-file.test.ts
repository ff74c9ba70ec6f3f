import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { FakeStorage } from '@/components/storage/testing/fake-storage';
import { keptFile } from './kept-file';

it('opens a version 1 file that a tab has kept, by its id alone', () => {
  const text = readFileSync(new URL('testing/version-1-kept-file.json', import.meta.url), 'utf8');
  vi.stubGlobal('sessionStorage', new FakeStorage(text));

  expect(keptFile('271828')).toMatchObject({ deck: JSON.parse(text).deck, isLog: false });
  expect(keptFile('314159')).toBeUndefined();
});
