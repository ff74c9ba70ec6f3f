import { useSavedSource } from '@/components/editor/saved-edits';
import { useProgress } from '@/components/progress/progress-store';
import type { ExerciseData } from '@/lessons/read-exercise';
import type { Check } from '@/playground/grading/check';

export interface Exercise extends ExerciseData {
  loadChecks: (exercise: ExerciseData) => Promise<Check[]>;
}

/** The id of the card in the lesson's text, which is also the anchor that links to it. */
export function cardId(id: string): string {
  return `exercise-${id}`;
}

export type ExerciseState = 'not-started' | 'in-progress' | 'solved' | 'revealed';

interface Effort extends ReturnType<typeof useSavedSource> {
  state: ExerciseState;
  hintsShown: number;
}

/** What the learner has done so far on an exercise, in this tab or another. */
export function useWork({ id, starter }: Exercise): Effort {
  const saved = useSavedSource(`exercise/${id}`, starter);
  const { outcome, hintsShown = 0 } = useProgress().progress.exercises[id] ?? {};
  const isBegun = saved.source !== starter || hintsShown > 0;
  return { ...saved, hintsShown, state: outcome ?? (isBegun ? 'in-progress' : 'not-started') };
}
