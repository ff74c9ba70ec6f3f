import type { ReactNode } from 'react';
import { ExtensionSlot } from '@/components/playground/extensions';
import type { PlayerHandle } from '@/components/playground/player-props';
import { Questions } from '@/components/playground/questions/Questions';
import { InlineText } from '@/components/ui/InlineText';
import type { Part } from '@/lessons/lesson';
import { narrate } from '@/playground/analysis/explain/narrate';
import { stepAt } from '@/playground/analysis/explain/step-of';
import { withoutVerdict } from '@/playground/analysis/explain/without-verdict';
import { clueAt } from '@/playground/analysis/present/clue-at';
import {
  can,
  canStep,
  isAtQuestion,
  isFinished,
  wordWait,
  type View,
} from '@/playground/engine/player/view';
import type { Slide } from '@/playground/files/deck/schema';
import { ExhibitView } from './ExhibitView';
import styles from './Slide.module.css';

/** With no player it is a still picture, in which a question is shown and cannot be answered. */
interface StepSlideProps extends Partial<PlayerHandle> {
  view: View;
  /** A deck's own words and marks, which take the place of the playground's. */
  slide?: Pick<Slide, 'title' | 'notes' | 'mark' | 'show'>;
  /** The heading of the lesson's section that runs this scenario. */
  section?: string;
  puzzle?: Part['puzzle'];
  isLast?: boolean;
  isBeforePrediction?: boolean;
  showsNotes: boolean;
}

export function StepSlide(props: StepSlideProps): ReactNode {
  const { section, puzzle, isLast, isBeforePrediction, showsNotes } = props;
  const { view, player, open, slide = {} } = props;
  const { scenario, cursor } = view;

  if (cursor === 0 && !view.problem) {
    return (
      <div className={styles.opening} role="status">
        {section && <p className={styles.eyebrow}>{section.replaceAll('`', '')}</p>}
        <h2>{slide.title ?? scenario.title}</h2>
        <p>
          <InlineText>{slide.notes ?? scenario.summary}</InlineText>
        </p>
        <p className={styles.keys}>
          <kbd>→</kbd> or a clicker steps · <kbd>F</kbd> full screen · <kbd>N</kbd> notes ·{' '}
          <kbd>B</kbd> blank
        </p>
      </div>
    );
  }

  const { title, text, isError } =
    puzzle && !view.problem ? withhold(view, puzzle.messages) : narrate(view);
  const clue = puzzle && clueAt(scenario, view.trace, cursor - 1);
  const isAsking = isAtQuestion(view) && can(view, 'decide');
  const isModelsTurn = view.trace.openQuestions(cursor)[0]?.event.type === 'model-turn';
  const hint = isFinished(view)
    ? `End of the run${isLast || isBeforePrediction ? '' : '. Press for the next'}`
    : (wordWait(view) ?? (isAsking && !isModelsTurn && !canStep(view) && 'The next press agrees'));

  return (
    <div className={styles.slide}>
      <div className={styles.heading} role="status" data-error={isError || undefined}>
        <h2>{slide.title ?? title}</h2>
        {hint && <span>{hint}</span>}
      </div>
      {clue && (
        <p className={styles.clue}>
          <InlineText>{clue}</InlineText>
        </p>
      )}
      {isAsking && player && open ? (
        <div className={styles.questions}>
          <Questions view={view} player={player} open={open} />
        </div>
      ) : (
        <ExhibitView view={view} mark={slide.mark} />
      )}
      {player && <ExtensionSlot slot="slide" view={view} />}
      {(showsNotes || view.problem) && (
        <p className={styles.notes} role="note">
          {/* The explanation of a step often says what comes after it. */}
          {isBeforePrediction ? (
            'Next is a question for the room.'
          ) : (
            <InlineText>{slide.notes ?? text}</InlineText>
          )}
        </p>
      )}
    </div>
  );
}

/** Names the step and explains nothing, since the room has yet to find the fault. */
function withhold({ trace, cursor }: View, messages: number[]): ReturnType<typeof narrate> {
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
