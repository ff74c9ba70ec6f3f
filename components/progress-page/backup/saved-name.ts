import { useStore } from 'zustand';
import { createSavedStore, followStorage } from '@/components/storage/create-saved-store';
import type { SavedFormat } from '@/components/storage/parse-saved';
import { isText, objectWith, optional } from '@/components/storage/shapes';
import { tidyName, type Author } from './author';

interface SavedName {
  format: 'building-with-mcp/name';
  version: 1;
  name: string;
  browserId?: string;
}

const FORMAT: SavedFormat<SavedName> = {
  empty: { format: 'building-with-mcp/name', version: 1, name: '' },
  isValid: objectWith({ name: isText, browserId: optional(isText) }),
  incidental: ['name', 'browserId'],
};

const store = createSavedStore(FORMAT, () => window.localStorage);

followStorage(store);

/** The name that the learner puts on their exports, as they typed it. */
export function useName(): string {
  return useStore(store, ({ data }) => data.name);
}

export function saveName(name: string): void {
  const { data, change } = store.getState();
  const browserId = data.browserId ?? randomId();
  change((saved) => ({ ...saved, name, browserId }), 'name');
}

/** Without a name, an export says nothing of who made it, where or when. */
export function currentAuthor(): Author | undefined {
  const { data } = store.getState();
  const name = tidyName(data.name);
  if (name === '') return undefined;
  return { name, browserId: data.browserId, exportedAt: new Date().toISOString() };
}

/** `crypto.randomUUID` is missing from a site that a room reaches over plain HTTP. */
function randomId(): string {
  const [id = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return id.toString(16);
}
