import { useId, type ReactNode } from 'react';
import { InlineText } from '@/components/ui/InlineText';
import { SiteLink } from '@/components/ui/SiteLink';
import { SpecLink } from '@/components/ui/SpecLink';
import type { GlossaryEntry } from '@/lessons/glossary';
import styles from './Term.module.css';

interface TermProps {
  entry: GlossaryEntry;
  children: ReactNode;
}

/** A word that shows its definition when pressed. The browser's own popover needs no script. */
export function Term({ entry, children }: TermProps): ReactNode {
  const id = useId();
  return (
    <span className={styles.term}>
      <button type="button" className={styles.word} popoverTarget={id}>
        {children}
      </button>
      <span id={id} className={styles.bubble} role="definition" popover="auto">
        <b>
          <InlineText>{entry.term}</InlineText>
        </b>
        <span>
          <InlineText>{entry.definition}</InlineText>
        </span>
        <span className={styles.links}>
          <SiteLink href={`/glossary/#${entry.id}`}>Glossary</SiteLink>
          {entry.spec !== undefined && <SpecLink to={entry.spec} />}
        </span>
      </span>
    </span>
  );
}
