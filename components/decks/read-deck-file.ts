import { IN_BROWSER } from '@/components/playground/in-browser';
import { readText } from '@/components/ui/read-text';
import { checkDeckSize, readDeck } from '@/playground/files/deck/read-deck';
import type { Deck } from '@/playground/files/deck/schema';

/** Throws an error that names the cause. */
export async function readDeckFile(file: File): Promise<Deck> {
  checkDeckSize(file.size);
  return readDeck(await readText(file), IN_BROWSER);
}
