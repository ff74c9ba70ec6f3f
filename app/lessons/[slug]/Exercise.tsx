import type { ReactNode } from 'react';
import { ExerciseCard } from '@/components/lesson/exercise/ExerciseCard';
import { ReopenExercise } from '@/components/lesson/ReopenExercise';
import { readExercise } from '@/lessons/read-exercise';
import { loadChecks } from './load-checks';

/**
 * The code exercise in the lesson's folder `exercises/<id>/`.
 *
 * @example <Exercise id="first-tool" />
 */
export async function Exercise({ id }: { id: string }): Promise<ReactNode> {
  const exercise = { ...(await readExercise(id)), loadChecks };
  return (
    <>
      <ExerciseCard exercise={exercise} />
      <ReopenExercise exercise={exercise} />
    </>
  );
}
