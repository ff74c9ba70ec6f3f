import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FakeStorage, stubWindow } from '@/components/storage/testing/fake-storage';

it('opens a version 1 name, with the id of its browser', async () => {
  const text = readFileSync(new URL('testing/version-1-saved-name.json', import.meta.url), 'utf8');
  stubWindow(new FakeStorage(text));
  const { currentAuthor } = await import('./saved-name');

  expect(currentAuthor()).toMatchObject({ name: 'Ada Ng', browserId: '5f3a9c0d1e2b4a67' });
});
