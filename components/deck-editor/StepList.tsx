import { useMemo, useState, type ReactNode } from 'react';
import { ShowMore } from '@/components/playground/LongText';
import { Button } from '@/components/ui/Button';
import { chooseSlides } from '@/playground/files/deck/choose-slides';
import { holdsWork, slidesOf, withSteps } from '@/playground/files/deck/edit-slides';
import { positionOfStep } from '@/playground/files/deck/place-slides';
import type { PlayedPart } from '@/playground/files/deck/play-part';
import type { Part, Slide } from '@/playground/files/deck/schema';
import styles from './Decks.module.css';
import { MISSING_STEP, nameSteps } from './name-steps';
import { SlideEditor } from './SlideEditor';
import { StepRow } from './StepRow';

const ROWS_AT_ONCE = 100;

interface StepListProps {
  part: Part;
  played: PlayedPart;
  onChange: (change: (part: Part) => Part, field?: string) => void;
}

/** The steps of a part's run, of which those that are ticked are slides. */
export function StepList({ part, played, onChange }: StepListProps): ReactNode {
  const { trace } = played;
  const [opened, setOpened] = useState<string>();
  const [shown, setShown] = useState(ROWS_AT_ONCE);
  const names = useMemo(() => nameSteps(played, shown), [played, shown]);
  const positions = trace.events.map((_, position) => position);
  const slides = slidesOf(part, trace).map((slide, at) => ({ slide, at }));
  const byPosition = Map.groupBy(slides, ({ slide }) => positionOfStep(trace, slide.step));

  function change(edit: (slides: Slide[]) => Slide[], field?: string): void {
    onChange((latest) => ({ ...latest, slides: edit(slidesOf(latest, trace)) }), field);
  }

  /** A slide that has been worked on stays. */
  function tickMainSteps(): void {
    const main = chooseSlides(played).map(({ step }) => positionOfStep(trace, step));
    change((all) => withSteps(all.filter(holdsWork), main, trace));
  }

  /** A deck that was written by hand may have several slides of one step, or a step that is missing. */
  function rowsAt(position: number): ReactNode[] {
    return (byPosition.get(position) ?? (position < 0 ? [] : [undefined])).map((own, copy) => {
      const key = `${position} ${copy}`;
      return (
        <StepRow
          key={key}
          name={names[position] ?? MISSING_STEP}
          slide={own?.slide}
          isOpen={opened === key}
          onOpen={(isOpen) => setOpened(isOpen ? key : undefined)}
          onTick={() => change((all) => withSteps(all, [position], trace))}
          onUntick={() => change((all) => all.filter((_, at) => at !== own?.at))}
        >
          {own && (
            <SlideEditor
              played={played}
              position={position}
              slide={own.slide}
              onChange={(fields, field) =>
                change(
                  (all) => all.map((each, at) => (at === own.at ? { ...each, ...fields } : each)),
                  field && `${own.at} ${field}`,
                )
              }
            />
          )}
        </StepRow>
      );
    });
  }

  return (
    <div role="group" aria-label="Slides">
      <div className={styles.listHead}>
        <span>Tick the steps that are slides</span>
        <Button
          variant="quiet"
          size="small"
          onClick={() => change((all) => withSteps(all, positions, trace))}
        >
          Tick all
        </Button>
        <Button variant="quiet" size="small" onClick={tickMainSteps}>
          Only the main steps
        </Button>
      </div>
      <ul className={styles.steps}>{[-1, ...positions.slice(0, shown)].flatMap(rowsAt)}</ul>
      <ShowMore
        left={positions.length - shown}
        noun="step"
        onClick={() => setShown(shown + ROWS_AT_ONCE)}
      />
    </div>
  );
}
