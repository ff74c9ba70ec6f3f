import type { Puzzle } from '@/lessons/lesson';
import { narrate } from '@/playground/analysis/explain/narrate';
import { stepAt } from '@/playground/analysis/explain/step-of';
import { withoutVerdict } from '@/playground/analysis/explain/without-verdict';
import type { View } from '@/playground/engine/player/view';
import type { Slide } from '@/playground/files/deck/schema';

/** What decides a step's slide, apart from the run. */
export interface SlideSetting {
  /** A deck's own words and marks, which take the place of the playground's. */
  slide?: Pick<Slide, 'title' | 'notes' | 'mark' | 'show'>;
  puzzle?: Puzzle;
  isBeforePrediction?: boolean;
}

interface Words {
  title: string;
  text: string;
  isError: boolean;
}

const WHO_SEES_WHAT: Words = {
  title: 'Who sees what',
  text: 'The model has the whole conversation. A server has only the requests that were sent to it, shown here without their `id` and `_meta`.',
  isError: false,
};

/** The title and the notes of the selected step's slide. */
export function wordsOf(view: View, { slide, puzzle, isBeforePrediction }: SlideSetting): Words {
  if (view.problem) return narrate(view);
  const { title, text, isError } = ownWords(view, { slide, puzzle });
  // The explanation of a step often says what comes after it.
  const isWithheld = isBeforePrediction && view.cursor > 0;
  return {
    title: slide?.title?.trim() ? slide.title : title,
    text: slide?.notes ?? (isWithheld ? 'Next is a question for the room.' : text),
    isError,
  };
}

/** The slide before a reply has already shown its words, so a scenario may close on something else. */
export function shownBy(
  view: View,
  slide: SlideSetting['slide'],
): 'message' | 'who-sees-what' | 'tokens' {
  const isReply = view.trace.events[view.cursor - 1]?.type === 'reply';
  return slide?.show ?? (isReply ? view.scenario.closingSlide : undefined) ?? 'message';
}

function ownWords(view: View, { slide, puzzle }: SlideSetting): Words {
  const { scenario, cursor } = view;
  if (cursor === 0) return { title: scenario.title, text: scenario.summary, isError: false };
  if (puzzle) return withhold(view, puzzle.messages);
  const shown = shownBy(view, slide);
  if (shown === 'who-sees-what') return WHO_SEES_WHAT;
  return shown === 'tokens' ? { ...narrate(view), title: 'What each turn carried' } : narrate(view);
}

/** Names the step and explains nothing, since the room has yet to find the fault. */
function withhold({ trace, cursor }: View, messages: number[]): Words {
  const step = stepAt(trace, cursor - 1);
  const label = step ? withoutVerdict(step).label : '';
  const number = messages.indexOf(cursor - 1) + 1;
  return number > 0
    ? {
        title: `Message ${number}: ${label}`,
        text: 'Is this message as it should be?',
        isError: false,
      }
    : { title: `Between messages: ${label}`, text: 'This may be evidence.', isError: false };
}
