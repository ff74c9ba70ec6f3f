import { stepOf } from '../../analysis/explain/step-of';
import type { Decision } from '../../trace/decision';
import type { Trace } from '../../trace/trace';
import type { Course } from '../run/advance';
import type { MadeDecision, Playable } from '../run/playable';
import type { Run } from '../run/run';
import { isTampering } from '../run/tamper';
import { isCommon, jobAt, jobOf } from './jobs';
import { translate } from './translate';

/**
 * The course that makes one run's decisions in another, over a different transport or in a
 * different era, and stops where the first has got to. Positions mean nothing there, so a decision
 * waits until the second run has done the jobs that the first had done before it.
 */
export class Follower implements Course<Run> {
  /** The decisions that the second run has no place for, such as a cut over stdio. */
  readonly leftOut: MadeDecision[] = [];
  readonly isReplay = true;
  readonly #leader: Pick<Playable, 'trace' | 'next'>;
  readonly #toMake: MadeDecision[];
  readonly #adapt: (decision: Decision) => Decision;
  #last: MadeDecision | undefined;
  /** For each job, how many more times the leader has done it. */
  readonly #owed = new Map<string, number>();
  readonly #counted = new Map<Trace, number>();

  constructor(
    leader: Pick<Playable, 'trace' | 'next'>,
    made: readonly MadeDecision[],
    adapt = (decision: Decision): Decision => decision,
  ) {
    this.#adapt = adapt;
    this.#leader = leader;
    this.#toMake = [...made];
  }

  readonly until = (run: Run): boolean => {
    const { trace, next } = this.#leader;
    return this.#toMake.length === 0 && next !== undefined && this.#hasCaughtUp(run, trace.length);
  };

  readonly decide = (run: Run): Decision | undefined => {
    for (let made = this.#toMake[0]; made; made = this.#toMake[0]) {
      const hasCaughtUp = this.#hasCaughtUp(run, made.position, made);
      if (run.next && !(made.held && hasCaughtUp)) return undefined;
      const decision = translate(made, this.#leader.trace, run);
      if (run.next && !decision) return undefined;

      this.#last = this.#toMake.shift();
      // Two runs that are both at rest are level, however they differed on the way.
      if (!run.next && !made.held) this.#owed.clear();
      if (decision) return this.#adapt(decision);
      this.leftOut.push(made);
    }
    return undefined;
  };

  readonly onRefusal = (): void => {
    if (this.#last) this.leftOut.push(this.#last);
  };

  /** Whether the held step is one more of its job than the leader had done by this position. */
  #hasCaughtUp({ trace, next }: Run, position: number, made?: MadeDecision): boolean {
    this.#count(this.#leader.trace, position, 1);
    this.#count(trace, trace.length, -1);
    if (!next) return false;
    const step = stepOf(trace, next, trace.length);
    // A step that only some transports have counts only if the decision was made at one like it.
    const isAimedAt = made && (isTampering(made.decision) || made.held?.step.topic === step.topic);
    return (isAimedAt === true || isCommon(next, step)) && (this.#owed.get(jobOf(step)) ?? 0) <= 0;
  }

  #count(trace: Trace, end: number, amount: number): void {
    for (let position = this.#counted.get(trace) ?? 0; position < end; position++) {
      const job = jobAt(trace, position);
      this.#owed.set(job, (this.#owed.get(job) ?? 0) + amount);
    }
    this.#counted.set(trace, end);
  }
}
