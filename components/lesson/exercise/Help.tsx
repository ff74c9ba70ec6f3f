import { Eye, Lightbulb } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Difference } from '@/components/editor/Difference';
import { revealSolution, showHint } from '@/components/progress/changes';
import { useProgress } from '@/components/progress/progress-store';
import { Button } from '@/components/ui/Button';
import { Code } from '@/components/ui/Code';
import { InlineText } from '@/components/ui/InlineText';
import { Segmented } from '@/components/ui/Segmented';
import { useWork, type Exercise } from './exercise';
import styles from './Help.module.css';

interface HelpProps {
  exercise: Exercise;
  /** The learner writes their own program, so help is in Python where the exercise has that. */
  isOwn: boolean;
}

export function Hints({ exercise, isOwn }: HelpProps): ReactNode {
  const { id } = exercise;
  const hints = (isOwn ? exercise.ownProgram?.pythonHints : undefined) ?? exercise.hints;
  const { hintsShown } = useWork(exercise);
  const { change } = useProgress();
  const latest = useRef<HTMLLIElement>(null);
  const shown = hints.slice(0, hintsShown);

  function showNext(): void {
    flushSync(() => change(showHint(id)));
    // This reads the hint out, and the button may have gone.
    latest.current?.focus();
  }

  return (
    <div className={styles.help}>
      {shown.length === 0 ? (
        <p>Each hint gives away more than the one before. Using them still counts as solving it.</p>
      ) : (
        <ol className={styles.hints} aria-label="Hints">
          {shown.map((hint, position) => (
            <li key={hint} ref={position === shown.length - 1 ? latest : undefined} tabIndex={-1}>
              <InlineText>{hint}</InlineText>
            </li>
          ))}
        </ol>
      )}
      {shown.length < hints.length && (
        <Button size="small" onClick={showNext}>
          <Lightbulb aria-hidden /> Show hint {shown.length + 1} of {hints.length}
        </Button>
      )}
    </div>
  );
}

const VIEWS = [
  { value: 'difference', title: 'Difference from yours' },
  { value: 'whole', title: 'Whole file' },
] as const;

/** The solution stands beside the learner's code, and never replaces it. */
export function Solution({ exercise, isOwn }: HelpProps): ReactNode {
  const { id, solution, python } = exercise;
  const { source, state } = useWork(exercise);
  const { change } = useProgress();
  const [view, setView] = useState<(typeof VIEWS)[number]['value']>('difference');
  const shown = useRef<HTMLDivElement>(null);

  function reveal(): void {
    flushSync(() => change(revealSolution(id)));
    shown.current?.querySelector<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  }

  if (state !== 'solved' && state !== 'revealed') {
    return (
      <div className={styles.help}>
        <p>
          If you look now, this exercise counts as <strong>revealed</strong> and not as solved, even
          once your code passes. Your code stays as it is.
        </p>
        <Button size="small" onClick={reveal}>
          <Eye aria-hidden /> Reveal the solution
        </Button>
      </div>
    );
  }

  if (isOwn) {
    return (
      <div ref={shown} className={styles.solution}>
        <Code
          label="The solution"
          source={python?.solution ?? solution}
          language={python && 'python'}
          firstLine={1}
        />
      </div>
    );
  }

  return (
    <div className={styles.help}>
      <Segmented label="Show the solution as" options={VIEWS} value={view} onChange={setView} />
      <div ref={shown} className={styles.solution}>
        {view === 'difference' ? (
          <Difference label="From your code to the solution" original={source} edited={solution} />
        ) : (
          <Code label="The solution" source={solution} firstLine={1} />
        )}
      </div>
    </div>
  );
}
