import type { Options } from '../../../engine/serving/options';
import { StartError } from '../../../engine/serving/start-error';

/** A stand-in that signs everyone in must never be reachable by other people. */
export function keepLocal({ deployment }: Options, standIn: string): void {
  if (!deployment) return;
  throw new StartError(
    `${standIn} lets anyone in as a made-up user, so it does not start with PUBLIC_ORIGIN. Put a real sign-in in its place, in src/main.ts.`,
  );
}
