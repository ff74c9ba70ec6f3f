import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { FakeStorage, stubWindow } from '@/components/storage/testing/fake-storage';

// Outside a browser, React would give the store's state from before it was loaded.
vi.mock('zustand', () => ({ useStore: (store, select) => select(store.getState()) }));

it('opens a version 1 choice of language', async () => {
  const text = readFileSync(new URL('testing/version-1-language.json', import.meta.url), 'utf8');
  stubWindow(new FakeStorage(text));
  const { useLanguage } = await import('./language');

  expect(useLanguage()).toBe('python');
});
