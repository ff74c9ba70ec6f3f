import { deckSchema, type Deck } from './schema';
import talk from './talk.deck.json';

/** What stands for the talk in an address, in place of a saved deck's id. */
export const TALK_ID = 'talk';

/** The one-hour talk, which is also the example to copy. */
export const TALK: Deck = deckSchema.parse(talk);
