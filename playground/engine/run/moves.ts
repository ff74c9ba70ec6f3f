import { isMoment } from '../../analysis/explain/step';
import { stepOf } from '../../analysis/explain/step-of';
import type { Decision } from '../../trace/decision';
import type { RunEvent } from '../../trace/events';
import type { DecisionAtRest, Move } from '../../trace/scenario';
import type { Trace } from '../../trace/trace';
import { FAULTS } from './faults';

/** What a move comes to, if now is its time. `held` is what the gate would release next. */
export function decisionFor(
  move: Move,
  trace: Trace,
  held: RunEvent | undefined,
): Decision | undefined {
  if (!('before' in move)) return held || trace.openQuestions().length > 0 ? undefined : move.make;
  if (!held || !isMoment(stepOf(trace, held, trace.length), move.before)) return undefined;
  if ('make' in move) return move.make;

  const fault = FAULTS.find(({ id }) => id === move.fault);
  if (!fault) throw new Error(`There is no fault "${move.fault}".`);
  return held.type === 'wire' ? fault.strike(held) : undefined;
}

/** The event that a move at rest will put in the trace, so that it can be shown as coming next. */
export function announce(decision: DecisionAtRest): RunEvent {
  switch (decision.type) {
    case 'prompt':
    case 'extension':
      return decision;
    case 'request':
      return { ...decision, type: 'action' };
    case 'move-clock':
      return { type: 'change', what: 'clock', by: decision.by };
    case 'send-raw':
    case 'restart':
    case 'restart-client':
    case 'kill':
    case 'reroute':
      return { type: 'change', what: decision.type, server: decision.server };
  }
}
