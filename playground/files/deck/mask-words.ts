import { Masker } from '../../secrets/masker';
import { MOST, type Deck, type Question, type Slide } from './schema';

type Rewrite = (text: string, most: number) => string;

/** Masks the secrets in a deck's titles, notes and questions. */
export function maskWords(deck: Deck, masker = new Masker()): Deck {
  rewriteWords(deck, (text) => {
    // A note is prose, as a log is, so a key that stands in a sentence with no name counts too.
    masker.learn(text, 'log');
    return text;
  });
  // A label may be longer than its secret.
  return rewriteWords(deck, (text, most) => masker.hide(text).slice(0, most));
}

function rewriteWords(deck: Deck, rewrite: Rewrite): Deck {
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
    ...(slide.question && { question: inQuestion(slide.question) }),
  });

  const parts = deck.parts.map((part) => ({
    ...inWords(part),
    ...(part.slides && { slides: part.slides.map(inSlide) }),
  }));
  return { ...inWords(deck), parts };
}
