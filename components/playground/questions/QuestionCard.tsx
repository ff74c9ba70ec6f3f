import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { RoleIcon } from '@/components/ui/RoleIcon';
import type { Answer } from '@/playground/trace/decision';
import type { EventOf, TraceEvent } from '@/playground/trace/events';
import { useShownName } from '../shown-names';
import styles from './Question.module.css';

export interface QuestionProps<Asked extends TraceEvent['type'], Reply extends TraceEvent['type']> {
  event: EventOf<Asked>;
  /** How it was answered before, if it has been. */
  earlier: EventOf<Reply> | undefined;
  onAnswer: (answer: Answer) => void;
}

export const WITHDRAWN = 'The host took this question away.';

interface QuestionCardProps {
  title: ReactNode;
  /** What was decided here before, as in "You allowed this." */
  earlier: string | undefined;
  children: ReactNode;
}

export function QuestionCard({ title, earlier, children }: QuestionCardProps): ReactNode {
  const id = useId();
  const card = useRef<HTMLDivElement>(null);
  const isNew = earlier === undefined;

  // The focus goes to the card and not to a button, so that one Enter too many decides nothing.
  useLayoutEffect(() => {
    const element = card.current;
    const playground = element?.closest('[data-playground]');
    if (!element || !playground) return;
    const focused = document.activeElement;
    const isFollowing = playground.contains(focused) || focused?.matches('[data-cues]');
    if (isNew && isFollowing) element.focus({ preventScroll: true });
    const frame = requestAnimationFrame(() => element.scrollIntoView({ block: 'nearest' }));

    return () => {
      cancelAnimationFrame(frame);
      if (!element.contains(document.activeElement)) return;
      playground.querySelector<HTMLElement>('[data-step]')?.focus();
    };
  }, [isNew]);

  return (
    <div ref={card} className={styles.card} role="group" aria-labelledby={id} tabIndex={-1}>
      <h3 id={id}>{title}</h3>
      {children}
      {earlier && (
        <p className={styles.earlier}>{earlier} Decide differently, and the run forks from here.</p>
      )}
    </div>
  );
}

/** What a server calls itself proves nothing, so where a person decides, the host's name is beside it. */
export function ServerName({ name }: { name: string }): ReactNode {
  const shown = useShownName()(name);
  return (
    <span className={styles.server} data-role="server">
      <RoleIcon role="server" size={14} />
      {shown === name ? name : `${shown} (${name})`}
    </span>
  );
}
