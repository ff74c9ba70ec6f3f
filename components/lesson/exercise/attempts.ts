import { create } from 'zustand';
import { findCompileProblem, type Problem } from '@/components/editor/find-compile-problem';
import { prepareToRun } from '@/components/editor/prepare-to-run';
import { passExercise } from '@/components/progress/changes';
import { progressStore } from '@/components/progress/progress-store';
import type { NamedServer } from '@/playground/engine/live/bridge-protocol';
import type { Check, Verdict } from '@/playground/grading/check';
import type { Exercise } from './exercise';
import type * as Judge from './judge';

/** One press of Check. */
export interface Attempt {
  /** The editor's code. Absent if the learner's own program was checked. */
  source?: string;
  status: 'checking' | 'finished' | 'stopped';
  /** In the order of the checks, as far as they have got. */
  verdicts: Verdict[];
  /** Why the code could not be judged. */
  problem?: Problem;
  stop: () => void;
}

const NOT_LOADED = 'The checks could not be downloaded. Check your connection and try again.';

/** The latest attempt at each exercise. It outlasts the workbench, but not a reload or a reset. */
export const useAttempts = create<Record<string, Attempt>>(() => ({}));

/** Judges `work`, in place of any attempt at this exercise that is still under way. */
export async function attemptExercise(
  exercise: Exercise,
  work: string | NamedServer,
): Promise<void> {
  const { id } = exercise;
  const controller = new AbortController();
  const { signal } = controller;
  const source = typeof work === 'string' ? work : undefined;
  let attempt: Attempt = { source, status: 'checking', verdicts: [], stop };

  function report(news: Partial<Attempt>): void {
    if (signal.aborted) return;
    attempt = { ...attempt, ...news };
    useAttempts.setState({ [id]: attempt });
  }

  function stop(): void {
    if (attempt.status !== 'checking') return;
    report({ status: 'stopped' });
    controller.abort();
  }

  async function gatherVerdicts(): Promise<Problem | undefined> {
    const loaded = await loadJudge(exercise);
    if (!loaded) return { message: NOT_LOADED };

    const [{ judge }, checks] = loaded;
    const problem = source !== undefined && (await findCompileProblem(source, exercise.kind));
    if (problem) return problem;
    for await (const verdict of judge(exercise, checks, work, signal)) {
      report({ verdicts: [...attempt.verdicts, verdict] });
    }
    return undefined;
  }

  useAttempts.getState()[id]?.stop();
  report({});
  const problem = await gatherVerdicts().catch((error: unknown) => ({
    message: `A check broke down before it reached a verdict: ${String(error)}`,
  }));
  report({ status: 'finished', problem });
  if (countPassed(attempt) === exercise.checks.length) {
    progressStore.getState().change(passExercise(id));
  }
}

/** Fetches all that a first Check would otherwise ask for, one part after another. */
export function prepareToCheck(exercise: Exercise, source: string): Promise<unknown> {
  return Promise.all([loadJudge(exercise), prepareToRun(source, exercise.kind)]);
}

function loadJudge(exercise: Exercise): Promise<[typeof Judge, Check[]] | undefined> {
  return Promise.all([import('./judge'), exercise.loadChecks(exercise)]).catch(() => undefined);
}

/** Also stops any attempt under way, since one that went on to pass would count as progress. */
export function forgetAttempts(): void {
  for (const { stop } of Object.values(useAttempts.getState())) stop();
  useAttempts.setState({}, true);
}

export function countPassed({ verdicts }: Attempt): number {
  return verdicts.filter(({ outcome }) => outcome === 'passed').length;
}
