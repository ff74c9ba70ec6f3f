import { offeringOf } from '../../analysis/explain/offerings';
import { promptState } from '../../analysis/explain/prompt-state';
import type { MaskedTrace } from '../../secrets/masked-trace';
import type { PlacedDecision } from '../../trace/decision';
import type { RunEvent, TransportKind } from '../../trace/events';
import type { Scenario } from '../../trace/scenario';
import type { ServerSpec } from '../../trace/server-spec';
import type { RunKind } from '../run/playable';
import type { FaultState } from './fault-injector';
import type { Goal } from './goals';

/** All that a screen needs. A new object stands for each change. */
export interface View {
  kind: RunKind;
  scenario: Scenario;
  /** Every server that the run has had, each as it was last started. */
  servers: readonly ServerSpec[];
  trace: MaskedTrace;
  /** As they were made, so that the run can be made again. They are not for showing. */
  decisions: readonly PlacedDecision[];
  /** How many events the trace holds. */
  length: number;
  /** How many of them are shown as having happened. The last of those is the selected one. */
  cursor: number;
  /** What the gate would release next, after everything that is recorded. */
  held: RunEvent | undefined;
  /** What the user must do, outside the run, before it can go on to its end. */
  waitsFor?: string;
  /** Where the player is going by itself. */
  goal?: Goal['name'];
  /** Whether what is done by hand, and what a real server sends, waits for Step. */
  holds: boolean;
  inflicted?: FaultState;
  isLoading: boolean;
  /** Why the last move could not be made. */
  problem?: string;
}

/**
 * - `decide`: answer its questions, use, edit and break its servers;
 * - `replay`: make it again from its decisions, as a fork, a link, another transport and Compare do;
 * - `skip-time`: move its clock.
 */
type Ability = 'decide' | 'replay' | 'skip-time';

const ABILITIES: Record<RunKind, readonly Ability[]> = {
  simulated: ['decide', 'replay', 'skip-time'],
  live: ['decide'],
  recording: [],
};

export function can({ kind }: Pick<View, 'kind'>, ability: Ability): boolean {
  return ABILITIES[kind].includes(ability);
}

export function canStep({ cursor, length, held }: View): boolean {
  return cursor < length || held !== undefined;
}

export function isAtQuestion({ trace, cursor }: View): boolean {
  return trace.openQuestions(cursor).length > 0;
}

/** Whether it is a recording that another process is still writing. */
export function isFollowing({ kind, scenario }: View): boolean {
  return kind === 'recording' && scenario.isOpenEnded === true;
}

export function isFinished(view: View): boolean {
  const isModelAsked = view.kind === 'live' && promptState(view.trace)?.is === 'waiting';
  const isMoreToCome = isFollowing(view) || isModelAsked || canStep(view) || isAtQuestion(view);
  return view.length > 0 && !isMoreToCome && view.waitsFor === undefined;
}

/** Says what the run waits for, once nothing else is left to step or to answer. */
export function wordWait(view: View): string | undefined {
  if (view.waitsFor === undefined || canStep(view) || isAtQuestion(view)) return undefined;
  return `${view.waitsFor}, and the run goes on`;
}

/** Whether the player is on its way to a later step, and waits only for a decision. */
export function isUnderWay({ goal }: View): boolean {
  return goal === 'later-step' || goal === 'fault';
}

export function isPlaying(view: View): boolean {
  return view.goal !== undefined && !isUnderWay(view) && canStep(view);
}

export function presentServers({ servers, trace }: View): ServerSpec[] {
  return servers.filter(({ name }) => offeringOf(trace, name)?.status !== 'removed');
}

export function transportOf(spec: ServerSpec, view: View): TransportKind {
  return spec.transport ?? view.scenario.transport;
}
