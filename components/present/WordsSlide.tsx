import type { ReactNode } from 'react';
import { Fitted } from './Fitted';
import styles from './Slide.module.css';
import { SlideText } from './SlideText';

interface WordsSlideProps {
  eyebrow?: string;
  title: string;
  notes?: string;
  /** Goes under the notes. */
  children?: ReactNode;
}

/** A slide with no step on it, such as the one that opens a run. */
export function WordsSlide({ eyebrow, title, notes, children }: WordsSlideProps): ReactNode {
  // A lesson's section may be named for its scenario.
  const section = eyebrow?.replaceAll('`', '').replaceAll("'", '’');
  return (
    <div className={styles.opening} role="status">
      {section && !title.endsWith(section) && <p className={styles.eyebrow}>{section}</p>}
      <Fitted as="h2" sizes={[52, 30]} className={styles.headline}>
        <SlideText>{title}</SlideText>
      </Fitted>
      {notes && (
        <Fitted sizes={[30, 20]}>
          <SlideText>{notes}</SlideText>
        </Fitted>
      )}
      {children}
    </div>
  );
}
