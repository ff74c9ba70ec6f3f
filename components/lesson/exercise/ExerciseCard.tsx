'use client';

import { CodeXml } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { InlineText } from '@/components/ui/InlineText';
import { useStage } from '../stage';
import { Brief } from './Brief';
import { cardId, useWork, type Exercise } from './exercise';
import styles from './ExerciseCard.module.css';
import { StateBadge } from './StateBadge';

/** An exercise as it stands in the lesson's text. The work is done in the `Workbench`. */
export function ExerciseCard({ exercise }: { exercise: Exercise }): ReactNode {
  const { state } = useWork(exercise);
  const { kind, writes = kind } = exercise;
  const id = cardId(exercise.id);
  const openExercise = useStage((stage) => stage.openExercise);
  // While its editor is open, the button to press is Check.
  const isOpen = useStage((stage) => stage.isCoding && stage.exercise?.id === exercise.id);

  return (
    <div id={id} role="group" aria-labelledby={`${id}-title`} className={styles.card}>
      <div className={styles.top}>
        <p className={styles.eyebrow} data-role={writes}>
          Exercise · write a {writes}
        </p>
        <StateBadge state={state} />
      </div>
      <h3 id={`${id}-title`}>
        <InlineText>{exercise.title}</InlineText>
      </h3>
      <Brief exercise={exercise} />
      <Button
        className={styles.open}
        variant={isOpen || state === 'solved' || state === 'revealed' ? 'plain' : 'primary'}
        aria-describedby={`${id}-title`}
        onClick={() => openExercise(exercise)}
      >
        <CodeXml aria-hidden />
        {state === 'not-started' && !isOpen ? 'Start the exercise' : 'Open your code'}
      </Button>
    </div>
  );
}
