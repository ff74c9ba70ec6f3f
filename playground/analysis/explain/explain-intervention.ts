import { ERROR } from '../../protocol/error-codes';
import { isResponse, kindOf } from '../../protocol/message';
import type { EventOf, WireEvent } from '../../trace/events';
import { metLostSession } from '../../trace/lost-session';
import type { Located, Trace } from '../../trace/trace';
import { refusesState } from './explain-server-change';
import { explainStep } from './explain-step';
import { messageName } from './message-name';
import { code } from './phrasing';

/** Refusals that the specification asks for, of a wrong header, capability or version. */
const DUE_REFUSALS = new Set<unknown>([
  ERROR.headerMismatch,
  ERROR.missingCapability,
  ERROR.unsupportedVersion,
]);

interface InterventionVerdict {
  text: string;
  /** The step to look at: the server's refusal, or else the intervention itself. */
  position: number;
  isRefusal: boolean;
}

type Intervention = EventOf<'tamper' | 'change'>;

/** Says how the last thing that the learner did to a run stands with the rules. */
export function explainIntervention(
  trace: Trace,
  isFaulted: (position: number) => boolean,
): InterventionVerdict | undefined {
  const intervention = lastIntervention(trace);
  if (!intervention) return undefined;

  const message = messageAfter(trace, intervention);
  const isBreach = message !== undefined && isFaulted(message);
  const deed = describe(trace, intervention, { isDelivered: message !== undefined, isBreach });

  const answer = trace.answerTo(message ?? -1) ?? -1;
  const refusal = trace.events[answer];
  const isRefusal = refusal?.type === 'wire' && kindOf(refusal.message) === 'error';
  if (!isRefusal || !isCausedBy(trace, intervention.event, refusal, answer)) {
    return { text: deed, position: intervention.position, isRefusal: false };
  }

  const errorCode = refusal.message?.error?.code;
  const isDue = DUE_REFUSALS.has(errorCode) || refusesState(refusal.message);
  const { title } = explainStep(trace, refusal, answer);
  // The body of a 401 is OAuth's, and has no code.
  const status = refusal.response ? `HTTP ${refusal.response.status}` : 'an error';
  const how = `with ${errorCode === undefined ? status : code(errorCode)}: ${title.charAt(0).toLowerCase()}${title.slice(1)}.`;
  const verdict =
    isDue && !isFaulted(answer)
      ? `The server was right to refuse, ${how}`
      : `The server refused, ${how}`;
  return { text: `${deed} ${verdict}`, position: answer, isRefusal: true };
}

/** A change costs a server only what it issued earlier: a request's state, a session or a token. */
function isCausedBy(
  trace: Trace,
  intervention: Intervention,
  refusal: WireEvent,
  position: number,
): boolean {
  if (intervention.type === 'tamper' || refusesState(refusal.message)) return true;
  const request = trace.requestFor(refusal, position);
  if (intervention.what !== 'clock') return metLostSession(trace.events, request?.position);
  const hadToken = request?.event.request?.headers.authorization !== undefined;
  return hadToken && refusal.response?.status === 401;
}

function lastIntervention({ events }: Trace): Located<Intervention> | undefined {
  const position = events.findLastIndex(
    (event) =>
      event.type === 'tamper' ||
      (event.type === 'change' && ['clock', 'kill', 'reroute'].includes(event.what)),
  );
  const event = events[position];
  return event?.type === 'tamper' || event?.type === 'change' ? { position, event } : undefined;
}

/** The position of the message that the learner forged, or of the first request after a change. */
function messageAfter(
  trace: Trace,
  { event, position }: Located<Intervention>,
): number | undefined {
  if (event.type === 'tamper' && (event.how === 'drop' || event.how === 'cut')) return undefined;
  const found = trace.events.findIndex((each, at) => {
    if (at <= position || each.type !== 'wire') return false;
    if ('server' in event && each.server !== event.server) return false;
    if (event.type === 'tamper') return each.forged === true;
    return each.from === 'client' && !each.peer && !isResponse(each.message);
  });
  return found < 0 ? undefined : found;
}

function describe(
  trace: Trace,
  { event, position }: Located<Intervention>,
  { isDelivered, isBreach }: { isDelivered: boolean; isBreach: boolean },
): string {
  if (event.type === 'change') {
    if (event.what === 'clock') return 'You moved the clock, and being late breaks no rule.';
    return event.what === 'kill'
      ? 'You killed the server. A crash is bad luck that a client has to expect, and breaks no rule.'
      : 'You switched replicas, as a load balancer may at any time.';
  }

  const name = messageName(trace, event.original, position);
  if (event.how === 'drop' || event.how === 'cut') {
    return `You ${event.how === 'drop' ? 'dropped' : 'cut off'} ${name}. That is a failure of the network, and no fault of the client or the server.`;
  }
  const deed = `You ${event.how === 'edit' ? 'edited' : 'duplicated'} ${name}`;
  if (event.original.peer) return `${deed}. It is not MCP, so these rules do not judge it.`;
  if (!isDelivered) return `${deed}. Press Step to deliver it, and it will be checked.`;
  return isBreach
    ? `${deed}, and so broke a rule in the ${event.original.from}’s name.`
    : `${deed}, and the checker finds nothing in it that a ${event.original.from} may not send.`;
}
