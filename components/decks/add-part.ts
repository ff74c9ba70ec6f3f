import { IN_BROWSER } from '@/components/playground/in-browser';
import { chooseSlides } from '@/playground/files/deck/choose-slides';
import { checkRoom, emptyDeck, withNewPart } from '@/playground/files/deck/edit-deck';
import { hasSteps, playPart } from '@/playground/files/deck/play-part';
import type { Part } from '@/playground/files/deck/schema';
import { addDeck, changeDeck, savedDeck } from './saved-decks';

export interface AddedPart {
  /** The deck's. */
  id: string;
  at: number;
}

/** Chooses a part's first slides, and puts it at the end of a deck. If `id` names none, it starts one. */
export async function addPart(bare: Part, id: string, newTitle = ''): Promise<AddedPart> {
  const slides = hasSteps(bare) ? chooseSlides(await playPart(bare, IN_BROWSER)) : undefined;
  return appendPart({ ...bare, slides }, id, newTitle);
}

/** The same for a part that is ready, such as one of another deck. */
export function appendPart(part: Part, id: string, newTitle = ''): AddedPart {
  const saved = savedDeck(id);
  const deck = saved ?? emptyDeck(newTitle);
  checkRoom(deck, part);
  if (!saved) return { id: addDeck(withNewPart(deck, part)), at: 0 };

  changeDeck(id, (latest) => withNewPart(latest, part));
  return { id, at: deck.parts.length };
}
