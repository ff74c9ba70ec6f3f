import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { inWords } from '@/playground/analysis/explain/step';
import { stepAt } from '@/playground/analysis/explain/step-of';
import { holdsWork } from '@/playground/files/deck/edit-slides';
import type { Slide } from '@/playground/files/deck/schema';
import type { MaskedTrace } from '@/playground/secrets/masked-trace';
import styles from './Decks.module.css';

interface StepRowProps {
  trace: MaskedTrace;
  /** It is -1 for a slide whose step the run does not have. */
  position: number;
  slide: Slide | undefined;
  isOpen: boolean;
  onOpen: (isOpen: boolean) => void;
  onTick: () => void;
  onUntick: () => void;
  /** The slide's editor, for when it is open. */
  children: ReactNode;
}

export function StepRow(props: StepRowProps): ReactNode {
  const { trace, position, slide, isOpen, onOpen, onTick, onUntick, children } = props;
  const [isAsking, setAsking] = useState(false);
  const step = stepAt(trace, position);
  const number = step ? position + 1 : '?';
  const own = [slide?.title, slide?.question && 'Then a question'].filter(Boolean).join(' · ');

  function toggle(): void {
    if (!slide) onTick();
    else if (holdsWork(slide)) setAsking(true);
    else onUntick();
  }

  return (
    <li>
      <div className={styles.step}>
        <label>
          <input type="checkbox" checked={slide !== undefined} onChange={toggle} />
          <span className={styles.number}>{number}</span>{' '}
          <span className={styles.name}>
            <span>{step ? inWords(step, trace) : 'A step that this run does not have'}</span>{' '}
            {own && <small>{own}</small>}
          </span>
        </label>
        {slide && (
          <Button
            variant="quiet"
            size="small"
            aria-label={`Edit the slide of step ${number}`}
            aria-expanded={isOpen}
            onClick={({ currentTarget }) => {
              onOpen(!isOpen);
              // Another slide's editor may close above it.
              requestAnimationFrame(() => currentTarget.scrollIntoView({ block: 'nearest' }));
            }}
          >
            Edit <ChevronRight aria-hidden />
          </Button>
        )}
      </div>
      {isOpen && children}
      {isAsking && (
        <Dialog
          title="Remove this slide?"
          action={{ label: 'Remove', onConfirm: onUntick }}
          onClose={() => setAsking(false)}
        >
          <p>What you wrote and chose for it goes too.</p>
        </Dialog>
      )}
    </li>
  );
}
