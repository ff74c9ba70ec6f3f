import { useRef, type ReactNode } from 'react';
import { ExtensionSlot } from '@/components/playground/extensions';
import type { PlayerHandle, PlayerProps } from '@/components/playground/player-props';
import { Questions } from '@/components/playground/questions/Questions';
import { stepAt } from '@/playground/analysis/explain/step-of';
import { changeAt, clueAt } from '@/playground/analysis/present/clue-at';
import { contentsAt } from '@/playground/analysis/present/contents-at';
import {
  can,
  canStep,
  isAtQuestion,
  isFinished,
  wordWait,
  type View,
} from '@/playground/engine/player/view';
import { ExhibitView } from './ExhibitView';
import { Fitted } from './Fitted';
import styles from './Slide.module.css';
import { SlideText } from './SlideText';
import { useFit } from './use-fit';
import { WhoSeesWhat } from './WhoSeesWhat';
import { shownBy, wordsOf, type SlideSetting } from './words-of';

/** With no player it is a still picture, in which a question is shown and cannot be answered. */
interface StepSlideProps extends SlideSetting, Partial<PlayerHandle> {
  view: View;
  isLast?: boolean;
  showsNotes: boolean;
}

export function StepSlide(props: StepSlideProps): ReactNode {
  const { view, player, open, slide, puzzle, showsNotes } = props;
  const { scenario, trace, cursor } = view;
  const { title, text, isError } = wordsOf(view, props);

  const shown = shownBy(view, slide);
  const isAsking = isAtQuestion(view) && can(view, 'decide') && shown === 'message';
  const hint = player && hintAt(props, isAsking);
  const clue = puzzle
    ? clueAt(scenario, trace, cursor - 1)
    : shown === 'message' && !slide?.mark && changeAt(trace, cursor - 1);

  function evidence(): ReactNode {
    if (shown === 'who-sees-what') return <WhoSeesWhat view={view} />;
    if (isAsking && player && open) return <Asking view={view} player={player} open={open} />;
    if (shown === 'message' && !contentsAt(trace, cursor - 1)) return undefined;
    return <ExhibitView view={view} emphasis={slide} showsTokens={shown === 'tokens'} />;
  }
  const body = evidence();
  // Where a step carries no message, such as a restart, its explanation is the slide.
  const isWordsAlone = body === undefined;
  const isTall = shown === 'who-sees-what' || (player && isAsking && isModelsTurn(view));

  return (
    <div className={styles.slide} data-is-tall={isTall || undefined}>
      <div className={styles.heading} role="status" data-error={isError || undefined}>
        <Fitted as="h2" sizes={[30, 20]}>
          <SlideText>{title}</SlideText>
        </Fitted>
        {hint && <span className={styles.hint}>{hint}</span>}
      </div>
      {clue && (
        <Fitted sizes={[22, 19]} className={styles.clue}>
          <SlideText>{clue}</SlideText>
        </Fitted>
      )}
      {body}
      {player && shown === 'message' && <ExtensionSlot slot="slide" view={view} />}
      {text && (showsNotes || isWordsAlone || view.problem) && (
        <div
          className={isWordsAlone ? styles.statement : styles.notes}
          role="note"
          data-role={stepAt(trace, cursor - 1)?.from.role}
        >
          <Fitted sizes={isWordsAlone ? [34, 20] : [21, 18]}>
            <SlideText>{text}</SlideText>
          </Fitted>
        </div>
      )}
    </div>
  );
}

function hintAt(
  { view, isLast, isBeforePrediction }: StepSlideProps,
  isAsking: boolean,
): string | undefined {
  if (isFinished(view)) {
    return `End of the run${isLast || isBeforePrediction ? '' : '. Press for the next'}`;
  }
  const agrees = isAsking && !isModelsTurn(view) && !canStep(view);
  return wordWait(view) ?? (agrees ? 'The next press agrees' : undefined);
}

function isModelsTurn({ trace, cursor }: View): boolean {
  return trace.openQuestions(cursor)[0]?.event.type === 'model-turn';
}

/** The playground's own form, as large as it can be with its buttons in sight. */
function Asking(run: PlayerProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useFit(box, 5);
  return (
    <div ref={box} className={styles.questions}>
      <Questions {...run} />
    </div>
  );
}
