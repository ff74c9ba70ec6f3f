import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { InlineText } from '@/components/ui/InlineText';
import { holdsWork } from '@/playground/files/deck/edit-slides';
import type { Slide } from '@/playground/files/deck/schema';
import styles from './Decks.module.css';
import type { StepName } from './name-steps';

interface StepRowProps {
  name: StepName;
  slide: Slide | undefined;
  isOpen: boolean;
  onOpen: (isOpen: boolean) => void;
  onTick: () => void;
  onUntick: () => void;
  /** The slide's editor, for when it is open. */
  children: ReactNode;
}

export function StepRow(props: StepRowProps): ReactNode {
  const { name, slide, isOpen, onOpen, onTick, onUntick, children } = props;
  const [isAsking, setAsking] = useState(false);
  const { number, title, label } = name;
  const about = [label, slide?.question && 'then a question'].filter(Boolean).join(' · ');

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
          <span>
            <InlineText>{slide?.title ?? title}</InlineText> <small>{about}</small>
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
