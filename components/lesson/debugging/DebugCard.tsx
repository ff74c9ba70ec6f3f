import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/InlineText';
import type { RecordedDebugCase } from '@/lessons/record-debug-case';
import card from '../exercise/ExerciseCard.module.css';
import styles from './DebugCard.module.css';
import { LazyInvestigation } from './LazyInvestigation';

interface DebugCardProps {
  file: RecordedDebugCase;
  /** It has the page to itself, and so is open from the start. */
  isAlone?: boolean;
}

/** A debugging case as it stands in the text: the user's report, and then the learner's work. */
export function DebugCard({ file, isAlone = false }: DebugCardProps): ReactNode {
  return (
    <div role="group" aria-label={file.title} className={card.card}>
      <p className={card.eyebrow} data-role="user" data-unsearchable>
        A user reports
      </p>
      <blockquote className={styles.symptom}>
        “<InlineText>{file.symptom}</InlineText>”
      </blockquote>
      <p>
        <InlineText>{file.background}</InlineText>
      </p>
      <div className={styles.work} data-unsearchable>
        <LazyInvestigation file={file} isAlone={isAlone} />
      </div>
    </div>
  );
}
