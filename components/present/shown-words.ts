import type { Question } from '@/playground/files/deck/schema';
import { hasAnswer } from './beats';
import type { Shown } from './create-clicker';
import { wordsOf } from './words-of';

export function isOpening({ run }: Shown): boolean {
  return !run || (run.view.cursor === 0 && !run.view.problem);
}

/** What there is to say about what is on the screen. */
export function notesOf(shown: Shown): string {
  const { part, run, beat } = shown;
  if (beat.is === 'answer') {
    const { explanation = '' } = beat.question;
    return beat.slide || part.puzzle ? explanation : `${explanation} Step on to see it.`;
  }
  if (beat.is !== 'slide') return wordAsking(beat.question);
  if (!run || isOpening(shown)) return part.notes ?? run?.view.scenario.summary ?? '';
  const { puzzle } = part;
  return wordsOf(run.view, {
    slide: beat.slide,
    puzzle,
    isBeforePrediction: shown.isBeforeQuestion,
  }).text;
}

function wordAsking(question: Question): string {
  const asking = question.options?.length ? 'Hands up' : 'Ask the room';
  return hasAnswer(question) ? `${asking}, and then step for the answer.` : `${asking}.`;
}

/** The options that are right, as in "B. The host". */
export function rightOptions({ options = [] }: Question): string[] {
  return options.flatMap(({ text, right }, at) => (right ? `${letterOf(at)}. ${text}` : []));
}

export function letterOf(option: number): string {
  return String.fromCharCode(65 + option);
}

/** How far the part has got. A run's length is not known until it is over. */
export function wordCount({ part, run, beat }: Shown): string {
  if (!run || run.view.cursor === 0) return '';
  const number = beat.slide ? (part.slides?.indexOf(beat.slide) ?? 0) + 1 : 0;
  return number > 0 ? `Slide ${number} of ${part.slides?.length ?? 0}` : `Step ${run.view.cursor}`;
}
