import type { CSSProperties, ReactNode } from 'react';
import { Boundary } from '@/components/ui/Boundary';
import type { Shown } from './create-clicker';
import { LastSteps } from './LastSteps';
import { titleOf } from './presentation';
import styles from './Presenter.module.css';
import { QuestionSlide } from './QuestionSlide';
import { isOpening, notesOf } from './shown-words';
import { StepSlide } from './StepSlide';
import type { Size } from './use-size';
import { WordsSlide } from './WordsSlide';

/** Slides are laid out for the poorest projector, and zoomed to suit any other screen. */
export const PROJECTOR = { width: 1024, height: 768 };

interface SlideViewProps {
  shown: Shown;
  showsNotes: boolean;
  /** Whether no part follows this one. */
  isLast: boolean;
  /** Nothing on it can be pressed. */
  isStill?: boolean;
  /** Goes under the words of a slide that opens a part. */
  children?: ReactNode;
}

export function SlideView(props: SlideViewProps): ReactNode {
  const { part, run } = props.shown;
  return (
    <Boundary what="this slide" resetKey={props.shown}>
      {run && <LastSteps view={run.view} isPuzzle={part.puzzle !== undefined} />}
      <Body {...props} />
    </Boundary>
  );
}

function Body({ shown, showsNotes, isLast, isStill, children }: SlideViewProps): ReactNode {
  const { part, run, beat } = shown;
  if (!run || isOpening(shown)) {
    return (
      <WordsSlide eyebrow={part.section} title={titleOf(part)} notes={notesOf(shown)}>
        {children}
      </WordsSlide>
    );
  }
  if (beat.is !== 'slide') {
    const prediction = part.puzzle ? 'Find the fault' : 'Predict the next message';
    return (
      <QuestionSlide
        label={beat.slide ? 'A question for the room' : prediction}
        question={beat.question}
        isRevealed={beat.is === 'answer'}
        notes={showsNotes ? notesOf(shown) : undefined}
      />
    );
  }
  return (
    <StepSlide
      {...(isStill ? { view: run.view } : run)}
      slide={beat.slide}
      puzzle={part.puzzle}
      isLast={isLast}
      isBeforePrediction={shown.isBeforeQuestion}
      showsNotes={showsNotes}
    />
  );
}

interface StillProps {
  shown: Shown;
  showsNotes?: boolean;
  /** The screen that it is laid out for. */
  stage?: Size;
}

/** A picture of a slide. Its size is set by `--still-scale` on an element around it. */
export function Still({ shown, showsNotes = false, stage = PROJECTOR }: StillProps): ReactNode {
  const size = { '--stage-width': `${stage.width}px`, '--stage-height': `${stage.height}px` };
  return (
    <div className={styles.still} style={size as CSSProperties}>
      <div>
        <SlideView shown={shown} showsNotes={showsNotes} isLast isStill />
      </div>
    </div>
  );
}
