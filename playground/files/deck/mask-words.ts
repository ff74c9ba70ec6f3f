import { Masker } from '../../secrets/masker';
import { MOST, type Deck, type Question, type Slide } from './schema';

/** A note is prose, as a log is, so a key that stands in a sentence with no name counts too. */
const PLACE = 'log';

/**
 * Masks the secrets in a deck's titles, notes and questions, each by itself. Half of a sentence may
 * look like a secret while it is being typed, and that must not change any other text.
 */
export function maskWords(deck: Deck): Deck {
  return rewriteWords(deck, (text) => new Masker().mask(text, PLACE));
}

/** Also masks a secret that only another text gives away, or that `masker` already knows. */
export function maskWordsTogether(deck: Deck, masker: Masker): Deck {
  rewriteWords(deck, (text) => {
    masker.learn(text, PLACE);
    return text;
  });
  return rewriteWords(deck, (text) => masker.hide(text));
}

function rewriteWords(deck: Deck, change: (text: string) => string): Deck {
  // A label may be longer than its secret.
  const rewrite = (text: string, most: number): string => change(text).slice(0, most);
  const inWords = <Holder extends { title?: string; notes?: string }>(holder: Holder): Holder => ({
    ...holder,
    ...(holder.title && { title: rewrite(holder.title, MOST.title) }),
    ...(holder.notes && { notes: rewrite(holder.notes, MOST.notes) }),
  });
  const inQuestion = ({ prompt, options, explanation }: Question): Question => ({
    prompt: rewrite(prompt, MOST.prompt),
    ...(options && {
      options: options.map((option) => ({ ...option, text: rewrite(option.text, MOST.option) })),
    }),
    ...(explanation && { explanation: rewrite(explanation, MOST.notes) }),
  });
  const inSlide = (slide: Slide): Slide => ({
    ...inWords(slide),
    ...(slide.mark && { mark: slide.mark.map((name) => rewrite(name, MOST.title)) }),
    ...(slide.question && { question: inQuestion(slide.question) }),
  });

  const parts = deck.parts.map((part) => ({
    ...inWords(part),
    ...(part.slides && { slides: part.slides.map(inSlide) }),
  }));
  return { ...inWords(deck), parts };
}
