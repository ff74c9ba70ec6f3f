import type { RunOptions } from '../../engine/run/run';
import { parseJson, pick } from '../../protocol/json';
import { LIMITS, MEGABYTE } from '../../trace/limits';
import { unpackFragment } from '../share/link';
import { DeckError } from './deck-error';
import { maskDeck } from './mask-deck';
import { parseDeckJson } from './parse-deck-json';
import { DECK_FORMAT, type Deck } from './schema';
import { validateDeck } from './validate-deck';

/** Reads a deck's file, and masks it. Throws a `DeckError` that names the cause. */
export async function readDeck(text: string, options: RunOptions): Promise<Deck> {
  checkDeckSize(text.length);
  return maskDeck(validateDeck(parseDeckJson(text)), options);
}

/** Takes what follows a link's `#`. Throws a `LinkError` or a `DeckError`. */
export async function readDeckLink(fragment: string, options: RunOptions): Promise<Deck> {
  return readDeck(await unpackFragment('deck', fragment), options);
}

export function checkDeckSize(bytes: number): void {
  if (bytes <= LIMITS.deckSize) return;
  throw new DeckError(
    `It is larger than the limit of ${LIMITS.deckSize / MEGABYTE} MB for a deck.`,
  );
}

/** For a page that also takes traces and logs. It holds for a damaged deck too. */
export function isMeantAsDeck(text: string): boolean {
  const whole = text.length <= LIMITS.deckSize ? parseJson(text) : undefined;
  if (whole !== undefined) {
    const format = pick(whole, 'format');
    return format === DECK_FORMAT || Array.isArray(pick(whole, 'parts'));
  }
  const head = text.slice(0, 2_000);
  const isCut = /^\s*\{\s*"(?:title|parts)"/.test(head);
  return isCut || /format[^\w\\]{1,20}building-with-mcp\\?\/deck/.test(head + text.slice(-200));
}
