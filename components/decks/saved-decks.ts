import { createSavedStore, followStorage } from '@/components/storage/create-saved-store';
import { maskWords } from '@/playground/files/deck/mask-words';
import { deckSchema, type Deck } from '@/playground/files/deck/schema';
import { deckIn, DECKS_FORMAT, findTwin, withNewDeck, withoutDeck } from './decks';

export const decksStore = createSavedStore(DECKS_FORMAT, () => window.localStorage);

followStorage(decksStore);

export function savedDeck(id: string): Deck | undefined {
  return deckIn(decksStore.getState().data, id);
}

/** Saves a deck that is new to this browser, and returns its id. */
export function addDeck(deck: Deck): string {
  // Unlike `randomUUID`, this is there on a page that is served over plain HTTP.
  const id = `d${crypto.getRandomValues(new Uint32Array(1)).join('')}`;
  const masked = deckSchema.parse(maskWords(deck));
  decksStore.getState().change((saved) => withNewDeck(saved, id, masked));
  return id;
}

/** Saves an imported deck, unless the browser has the very same. */
export function importDeck(deck: Deck): { id: string; isNew: boolean } {
  const twin = findTwin(decksStore.getState().data, deck);
  return { id: twin ?? addDeck(deck), isNew: twin === undefined };
}

let latest = { field: '', count: 0 };

/**
 * Changes a deck as it is in storage now, so that another tab's work on it stays. While storage is
 * full, changes wait in memory: of those in a row that set the same `field`, only the last does.
 */
export function changeDeck(id: string, change: (deck: Deck) => Deck, field?: string): void {
  const isSame = field !== undefined && latest.field === `${id} ${field}`;
  if (!isSame) latest = { field: `${id} ${field ?? ''}`, count: latest.count + 1 };

  decksStore.getState().change((saved) => {
    const before = deckIn(saved, id);
    // One deck that breaks the format would make them all unreadable.
    const deck = before && deckSchema.safeParse(maskWords(change(before))).data;
    if (!deck) return saved;
    return { ...saved, decks: { ...saved.decks, [id]: deck } };
  }, String(latest.count));
}

export function deleteDeck(id: string): void {
  decksStore.getState().change((saved) => withoutDeck(saved, id));
}
