import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/InlineText';
import { Fitted } from './Fitted';
import styles from './Slide.module.css';

interface WordsSlideProps {
  eyebrow?: string;
  title: string;
  notes?: string;
  /** Goes under the notes. */
  children?: ReactNode;
}

/** A slide with no step on it, such as the one that opens a run. */
export function WordsSlide({ eyebrow, title, notes, children }: WordsSlideProps): ReactNode {
  return (
    <div className={styles.opening} role="status">
      {eyebrow && <p className={styles.eyebrow}>{eyebrow.replaceAll('`', '')}</p>}
      <Fitted as="h2" sizes={[52, 30]} className={styles.headline}>
        <InlineText>{title}</InlineText>
      </Fitted>
      {notes && (
        <Fitted sizes={[30, 20]}>
          <InlineText>{notes}</InlineText>
        </Fitted>
      )}
      {children}
    </div>
  );
}
