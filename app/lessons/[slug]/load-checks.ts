'use client';

import type { ExerciseData } from '@/lessons/read-exercise';
import type { Check } from '@/playground/grading/check';

/**
 * Checks are functions, so the build cannot hand them to the page. The browser fetches them, and
 * with them the list of every exercise's checks, which would otherwise be in a lesson's first scripts.
 */
export async function loadChecks(exercise: ExerciseData): Promise<Check[]> {
  return (await import('@/lessons/load-checks')).loadChecks(exercise);
}
