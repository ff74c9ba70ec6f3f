import type { Step } from '../../analysis/explain/step';
import type { TraceMasker } from '../../secrets/masked-trace';
import type { PlacedDecision } from '../../trace/decision';
import type { RunEvent } from '../../trace/events';
import type { Scenario } from '../../trace/scenario';
import type { ServerSpec } from '../../trace/server-spec';
import type { Trace } from '../../trace/trace';
import type { Movable } from './advance';

/** A run is `live` once a real server or model takes part. A `recording` has no server at all. */
export type RunKind = 'simulated' | 'live' | 'recording';

/** A decision with what it takes to find its place in a run that goes differently. */
export interface MadeDecision extends PlacedDecision {
  /** What the gate would have released next. Absent if the run was at rest. */
  held?: { event: RunEvent; step: Step };
  /** The scenario made it, on the learner's behalf. */
  isMove?: true;
}

/** What a player moves over: a run, or the recording of one. */
export interface Playable extends Movable {
  readonly kind: RunKind;
  readonly scenario: Scenario;
  readonly trace: Trace;
  readonly masked: TraceMasker;
  readonly made: readonly MadeDecision[];
  /** Those of `made` that are the person's own. */
  readonly decisions: readonly PlacedDecision[];
  readonly servers: readonly ServerSpec[];
  readonly now: number;
  /** What `next` is, when it has come from outside the run's clock. */
  readonly arrival?: RunEvent;
  /** What the user must do, outside the run, before it can go on to its end. */
  readonly waitsFor?: string;
  /** Called when a live run has something new to release, or should look at the time. */
  onChange?: () => void;
  keepTime?(): Promise<void>;
  dispose(): void;
}
