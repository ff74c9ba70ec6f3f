import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/InlineText';
import styles from './Brief.module.css';
import type { Exercise } from './exercise';

export function Brief({ exercise }: { exercise: Exercise }): ReactNode {
  return (
    <div className={styles.brief}>
      {exercise.brief.map((paragraph) => (
        <p key={paragraph}>
          <InlineText>{paragraph}</InlineText>
        </p>
      ))}
      <p className={styles.caption}>What will be checked</p>
      <ul>
        {exercise.checks.map(({ id, title }) => (
          <li key={id}>
            <InlineText>{title}</InlineText>
          </li>
        ))}
      </ul>
    </div>
  );
}
