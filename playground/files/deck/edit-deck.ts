import { LIMITS, MEGABYTE } from '../../trace/limits';
import { DeckError } from './deck-error';
import { hasSteps } from './play-part';
import { DECK_FORMAT, type Deck, type Part } from './schema';
import { writeDeck } from './write-deck';

/** Leaves room for words, so that a deck that was made here can always be opened again. */
const FULL = LIMITS.deckSize - MEGABYTE;

export function emptyDeck(title: string): Deck {
  return { format: DECK_FORMAT, version: 1, title, parts: [] };
}

/** Throws a `DeckError` if one more part would take a deck past a limit. */
export function checkRoom(deck: Deck, part: Part): void {
  if (deck.parts.length >= LIMITS.deckParts)
    throw new DeckError(`A deck has at most ${LIMITS.deckParts} parts.`);
  if (new Blob([writeDeck(withNewPart(deck, part))]).size > FULL) {
    throw new DeckError(
      `The runs in a deck can take up to ${FULL / MEGABYTE} MB. Use a shorter run, or another deck.`,
    );
  }
}

export function withNewPart(deck: Deck, part: Part): Deck {
  return { ...deck, parts: [...deck.parts, part] };
}

/** What a part's run is made from, which no edit changes. */
export function sourceOf({ scenario, transport, run, recording }: Part): string {
  return JSON.stringify([scenario, transport, run, recording]);
}

/** Where a part that was seen at `at` is now, since another tab may have moved it. -1 if it is gone. */
export function findPart({ parts }: Deck, seen: Part, at: number): number {
  return findIdentity(parts.map(identityOf), identityOf(seen), at);
}

/** A part has no id, so it is known by these. One of words alone has no source. */
export interface Identity {
  source?: string;
  title?: string;
}

export function identityOf(part: Part): Identity {
  return { source: hasSteps(part) ? sourceOf(part) : undefined, title: part.title };
}

export function findIdentity(all: readonly Identity[], seen: Identity, at: number): number {
  const alike = all.flatMap(({ source }, each) => (source === seen.source ? each : []));
  const named = alike.filter((each) => all[each]?.title === seen.title);
  const found = named.length > 0 ? named : alike.filter((each) => each === at || seen.source);
  return found.includes(at) ? at : (found[0] ?? -1);
}

export function withPart(deck: Deck, at: number, change: (part: Part) => Part): Deck {
  return { ...deck, parts: deck.parts.map((part, each) => (each === at ? change(part) : part)) };
}

export function withoutPart(deck: Deck, at: number): Deck {
  return { ...deck, parts: deck.parts.filter((_, each) => each !== at) };
}

export function withPartMoved(deck: Deck, from: number, to: number): Deck {
  const part = deck.parts[from];
  return part ? { ...deck, parts: withoutPart(deck, from).parts.toSpliced(to, 0, part) } : deck;
}
