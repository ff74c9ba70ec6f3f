/** Says why a deck cannot be opened, in words for whoever made it. */
export class DeckError extends Error {}
