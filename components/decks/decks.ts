import type { SavedFormat } from '@/components/storage/parse-saved';
import { objectWith, recordOf } from '@/components/storage/shapes';
import { deckSchema, MOST, type Deck } from '@/playground/files/deck/schema';

/** The decks that were made or imported in this browser, by id, the oldest first. */
export interface Decks {
  format: 'building-with-mcp/decks';
  version: 1;
  decks: Record<string, Deck>;
}

export const DECKS_FORMAT: SavedFormat<Decks> = {
  empty: { format: 'building-with-mcp/decks', version: 1, decks: {} },
  isValid: objectWith({ decks: recordOf((deck) => deckSchema.safeParse(deck).success) }),
};

export function deckIn({ decks }: Decks, id: string): Deck | undefined {
  return Object.hasOwn(decks, id) ? decks[id] : undefined;
}

/** Adds a deck under a title that no other has, such as “Tools (2)”. */
export function withNewDeck(saved: Decks, id: string, deck: Deck): Decks {
  const taken = new Set(Object.values(saved.decks).map(({ title }) => title));
  let { title } = deck;
  for (let number = 2; taken.has(title); number++)
    title = `${stemOf(titleOfDeck(deck))} (${number})`;
  return { ...saved, decks: { ...saved.decks, [id]: { ...deck, title } } };
}

/** The id of a saved deck that is the same as this one, apart from a copy's number. */
export function findTwin({ decks }: Decks, deck: Deck): string | undefined {
  // Parsing puts the fields in one order.
  const textOf = (each: Deck): string =>
    JSON.stringify(deckSchema.parse({ ...each, title: stemOf(each.title) }));
  const text = textOf(deck);
  return Object.entries(decks).find(([, saved]) => textOf(saved) === text)?.[0];
}

export function titleOfDeck({ title }: Deck): string {
  return title.trim() || 'Untitled deck';
}

function stemOf(title: string): string {
  return title.replace(/ \(\d+\)$/, '').slice(0, MOST.title - 10);
}

export function withoutDeck(saved: Decks, id: string): Decks {
  const decks = Object.entries(saved.decks).filter(([each]) => each !== id);
  return { ...saved, decks: Object.fromEntries(decks) };
}
