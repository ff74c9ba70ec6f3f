import type { Decision } from '../../trace/decision';
import type { RunEvent } from '../../trace/events';

/** A run, or a cursor over one. */
export interface Movable {
  readonly next: RunEvent | undefined;
  step(): Promise<void>;
  decide(decision: Decision): Promise<void>;
  /** Waits for a real server. Resolves with false if nothing more is to come. */
  wait?(): Promise<boolean>;
  /** Keeps whatever runs in real time out of the run, for as long as `move` takes. */
  replay?(move: () => Promise<boolean>): Promise<boolean>;
}

/** Where to take a run, and what to decide on the way. Both are asked before each step. */
export interface Course<Moved> {
  until?: (run: Moved) => boolean;
  /** What it returns is decided in place of the step. */
  decide?: (run: Moved) => Decision | undefined;
  /** Lets the run go on past a decision that it refuses. Without it, the refusal is thrown. */
  onRefusal?: (error: unknown) => void;
  /** The error to throw if the run comes to rest before `until` holds. */
  ifMissed?: string;
  /** Its decisions are those of an earlier run, with all that came into that one from outside. */
  isReplay?: boolean;
}

/**
 * The one loop that moves a run. Resolves with whether `until` was reached.
 *
 * @example await advance(run) // until it rests
 * @example await advance(run, AGREE) // to its end
 */
export async function advance<Moved extends Movable>(
  run: Moved,
  { until, decide, onRefusal, ifMissed, isReplay }: Course<Moved> = {},
): Promise<boolean> {
  if (isReplay && run.replay)
    return run.replay(() => advance(run, { until, decide, onRefusal, ifMissed }));
  while (!until?.(run)) {
    const decision = decide?.(run);
    if (decision) await run.decide(decision).catch(onRefusal);
    else if (run.next) await run.step();
    else if (await run.wait?.()) continue;
    else if (ifMissed === undefined) return false;
    else throw new Error(ifMissed);
  }
  return true;
}
