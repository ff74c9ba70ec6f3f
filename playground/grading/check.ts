import type { LiveServer } from '../engine/live/live-server';
import type { PlacedDecision } from '../trace/decision';
import type { TraceEvent } from '../trace/events';
import type { Scenario } from '../trace/scenario';
import type { ClientProbe, ClientSetup } from './client-probe';
import type { ServerProbe, ServerSetup } from './server-probe';

/** A server that the learner wrote outside the editor. Each run starts it afresh, over stdio. */
interface OwnProgram {
  server: LiveServer;
  /** The exercise is about this revision, so an older SDK cannot pass it. */
  needsThisRevision?: boolean;
}

/** What is judged: code for the sandbox, or a real program. */
export type Work = string | OwnProgram;

/** How a check puts the learner's code to work. Each call starts a run of its own. */
export interface Trial {
  startServer: (setup?: ServerSetup) => Promise<ServerProbe>;
  /** Resolves once the client's `run` is over. */
  runClient: (setup: ClientSetup) => Promise<ClientProbe>;
}

/** One thing that the learner's code must do. It is judged on the trace, never on the source. */
export interface Check {
  id: string;
  /** What must hold, as the learner reads it before writing. Backticks mark code. */
  title: string;
  /** Resolves with a sentence on what was seen. It fails through a probe's `expect` or `fail`. */
  judge(trial: Trial): Promise<string>;
}

/** Enough to make a check's run happen again, and the event in it to look at. */
export interface Evidence {
  scenario: Scenario;
  decisions: readonly PlacedDecision[];
  length: number;
  position: number;
  /** A real program's run cannot be made again, so this is what happened in it, masked. */
  recording?: readonly TraceEvent[];
}

export interface Verdict {
  check: string;
  /** `skipped`: an earlier check found that the code does not run at all. */
  outcome: 'passed' | 'failed' | 'skipped';
  reason: string;
  evidence?: Evidence;
}

export class CheckFailure extends Error {
  constructor(
    reason: string,
    readonly evidence: Evidence,
    /** Every other check would fail in the same way. */
    readonly isFatal = false,
  ) {
    super(reason);
  }
}
