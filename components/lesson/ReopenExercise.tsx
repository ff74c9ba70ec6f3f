'use client';

import { useEffect } from 'react';
import type { Exercise } from './exercise/exercise';
import { useStage, useStageStore } from './stage';

/** Puts an exercise back on the workbench, if it was there when the reader left or reloaded the page. */
export function ReopenExercise({ exercise }: { exercise: Exercise }): null {
  const stage = useStageStore();
  const isWanted = useStage(({ reopens }) => reopens === exercise.id);
  useEffect(() => {
    if (isWanted) stage.setState({ exercise, isCoding: true, reopens: undefined });
  }, [stage, exercise, isWanted]);
  return null;
}
