import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/InlineText';
import type { ExerciseData } from '@/lessons/read-exercise';
import styles from './Brief.module.css';

export function Brief({ exercise }: { exercise: ExerciseData }): ReactNode {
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
