import { ArrowDown, ArrowUp, ChevronRight, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { count } from '@/playground/analysis/explain/phrasing';
import { findScenario } from '@/playground/content/scenarios';
import { hasSteps } from '@/playground/files/deck/play-part';
import type { Part } from '@/playground/files/deck/schema';
import styles from './Decks.module.css';

export type Direction = 'up' | 'down';

interface PartCardProps {
  part: Part;
  at: number;
  isLast: boolean;
  isOpen: boolean;
  onToggle: () => void;
  onMove: (direction: Direction) => void;
  onRemove: () => void;
  /** Its editor, for when it is open. */
  children: ReactNode;
}

/** One part in the deck's list, with the means to move and remove it. */
export function PartCard(props: PartCardProps): ReactNode {
  const { part, at, isLast, isOpen, onToggle, onMove, onRemove, children } = props;
  const [isRemoving, setRemoving] = useState(false);
  const title = titleOfPart(part);

  return (
    <li>
      <div className={styles.part}>
        <button
          id={controlId(at, 'open')}
          type="button"
          className={styles.opener}
          aria-expanded={isOpen}
          onClick={onToggle}
        >
          <ChevronRight aria-hidden />
          <span className={styles.name}>
            <b>
              {at + 1}. {title}
            </b>{' '}
            <small>{describe(part)}</small>
          </span>
        </button>
        {(['up', 'down'] as const).map((direction) => (
          <Button
            key={direction}
            id={controlId(at, direction)}
            variant="quiet"
            size="small"
            aria-label={`Move ${direction}: ${title}`}
            title={`Move ${direction}`}
            // A button that is truly disabled would drop the focus at the end of the list.
            aria-disabled={direction === 'up' ? at === 0 : isLast}
            onClick={() => onMove(direction)}
          >
            {direction === 'up' ? <ArrowUp aria-hidden /> : <ArrowDown aria-hidden />}
          </Button>
        ))}
        <Button
          variant="quiet"
          size="small"
          aria-label={`Remove: ${title}`}
          title="Remove"
          aria-haspopup="dialog"
          onClick={() => setRemoving(true)}
        >
          <Trash2 aria-hidden />
        </Button>
      </div>
      {isOpen && children}
      {isRemoving && (
        <Dialog
          title="Remove this part?"
          action={{ label: 'Remove', onConfirm: onRemove }}
          onClose={() => setRemoving(false)}
        >
          <p>
            “{title}” goes, with {part.recording && 'its recording and '}all that you wrote for it.
          </p>
        </Dialog>
      )}
    </li>
  );
}

/** A part's controls have ids, so that the focus can follow it to its new place. */
export function controlId(at: number, control: Direction | 'open'): string {
  return `part-${at + 1}-${control}`;
}

export function titleOfPart({ title = '', scenario, run }: Part): string {
  return title.trim() || (findScenario(scenario ?? run?.scenario.id ?? '')?.title ?? 'Untitled');
}

function describe(part: Part): string {
  if (!hasSteps(part)) return 'Words';
  const kind = part.recording ? 'Recording' : part.run ? 'Prepared run' : 'Scenario';
  const questions = part.slides?.filter(({ question }) => question).length ?? 0;
  const slides = part.slides ? count(part.slides.length, 'slide') : 'every step';
  return [kind, slides, ...(questions > 0 ? [count(questions, 'question')] : [])].join(' · ');
}
