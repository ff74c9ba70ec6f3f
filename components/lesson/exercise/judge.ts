import { namedServer } from '@/components/live/connect';
import { IN_BROWSER } from '@/components/playground/in-browser';
import type { NamedServer } from '@/playground/engine/live/bridge-protocol';
import type { Check, Verdict } from '@/playground/grading/check';
import { grade } from '@/playground/grading/grade';
import type { Exercise } from './exercise';

/** `work` is the editor's code, or a program that the command starts. */
export function judge(
  exercise: Exercise,
  checks: readonly Check[],
  work: string | NamedServer,
  signal: AbortSignal,
): AsyncGenerator<Verdict> {
  if (typeof work === 'string') return grade(checks, work, IN_BROWSER, signal);
  const { needsThisRevision } = exercise.ownProgram ?? {};
  return grade(checks, { server: namedServer(work), needsThisRevision }, IN_BROWSER, signal);
}
