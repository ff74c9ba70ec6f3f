import { extensionMessageIn } from '../../analysis/explain/extensions';
import { positionOf } from '../../analysis/explain/step-of';
import { pick, pickEntries } from '../../protocol/json';
import type { Answer, PlacedDecision } from '../../trace/decision';
import type { QuestionEvent, TraceEvent } from '../../trace/events';
import type { Stop } from '../../trace/scenario';
import type { Located, Trace } from '../../trace/trace';
import { isEventStream } from '../../trace/wire-text';
import type { Course } from './advance';
import type { Run } from './run';

/** Once nothing is held, gives the oldest open question to `answer`. */
export function answering(
  answer: (question: Located<QuestionEvent>) => Answer | undefined,
): Course<Run> {
  return {
    decide({ next, trace }) {
      const [question] = next ? [] : trace.openQuestions();
      return question && answer(question);
    },
  };
}

/** The answer of someone who allows every call, and submits every form as it stands. */
export function agreeTo({ event }: Located<QuestionEvent>): Answer | undefined {
  if (event.type === 'model-turn') return undefined;
  if (event.type !== 'input-request') return { type: 'allow' };
  const schema = event.request.params?.requestedSchema;
  return { type: 'submit', ...(schema !== undefined && { content: defaultsOf(schema) }) };
}

export const AGREE = answering(agreeTo);

/** For a run with nobody to fill in a form. A server has to cope with that answer. */
export const CANCEL = answering(() => ({ type: 'cancel' }));

/** Takes a fresh run to the point where an earlier one had `length` events. */
export function asRecorded(decisions: readonly PlacedDecision[], length = Infinity): Course<Run> {
  const placed = new Map(decisions.map(({ position, decision }) => [position, decision]));
  return {
    until: ({ trace }) => trace.length >= length,
    decide: ({ trace }) => placed.get(trace.length),
    isReplay: true,
  };
}

export function toStop({ after, answers = [], andNextMessage }: Stop): Course<Run> {
  const remaining = [...answers];
  function isReached(trace: Trace): boolean {
    const found = positionOf(trace, after);
    return found >= 0 && (!andNextMessage || trace.events.slice(found + 1).some(isMessage));
  }
  return {
    ...answering((question) => remaining.shift() ?? agreeTo(question)),
    until: ({ trace }) => isReached(trace),
    ifMissed: `The run ended before ${andNextMessage ? 'the message after ' : ''}"${after.at}".`,
  };
}

/** The head of an event stream only says that messages are to come. */
function isMessage(event: TraceEvent): boolean {
  if (event.type === 'extension') return extensionMessageIn(event) !== undefined;
  return event.type === 'wire' && !isEventStream(event.response?.headers ?? {});
}

function defaultsOf(schema: unknown): Record<string, unknown> {
  const defaults = pickEntries(schema, 'properties').map(
    ([key, property]) => [key, pick(property, 'default')] as const,
  );
  return Object.fromEntries(defaults.filter(([, value]) => value !== undefined));
}
