import { offeringOf } from '../../analysis/explain/offerings';
import { stepOf } from '../../analysis/explain/step-of';
import { pick } from '../../protocol/json';
import { isOlderRevision } from '../../protocol/revisions';
import { asList, type SentParams } from '../../protocol/sent';
import type { Decision, Edit, Patch } from '../../trace/decision';
import type { RunEvent } from '../../trace/events';
import type { Trace } from '../../trace/trace';
import type { MadeDecision } from '../run/playable';
import { isAnswer, replyTo } from '../run/reply-to';
import type { Run } from '../run/run';
import { headersFor, headersOf } from '../wire/draft';
import { counterpartOf } from './jobs';

type Request = Extract<Decision, { type: 'request' }>;

/**
 * A decision of the run whose trace is `leader`, as it has to be made in `run`, whose transport or
 * era may differ. There is none if `run` has, so far, no place for it.
 */
export function translate(made: MadeDecision, leader: Trace, run: Run): Decision | undefined {
  const { decision, position, held } = made;
  const { trace, next } = run;
  const event = leader.events[position];

  if (isAnswer(decision)) {
    const asked = event && 'question' in event ? event.question : undefined;
    const answer = { ...decision, question: counterpartOf(asked ?? -1, leader, trace) };
    return answer.question !== undefined && replyTo(trace, trace.length, answer)
      ? answer
      : undefined;
  }

  switch (decision.type) {
    case 'request':
      return isOlder(leader, decision.server) === isOlder(trace, decision.server)
        ? decision
        : inOtherEra(decision, trace);

    case 'cancel-request': {
      const at = event?.type === 'change' && event.what === 'cancel' ? event.request : -1;
      const sent = leader.events[at];
      if (sent?.type !== 'wire') return undefined;
      const { server, message } = sent;
      const uri = subscribedIn(message?.params);
      if (uri !== undefined && isOlder(trace, server) && !isOlder(leader, server))
        return { type: 'request', server, method: 'resources/unsubscribe', params: { uri } };
      const request = counterpartOf(at, leader, trace);
      const same = trace.events[request ?? -1];
      const isSame = same?.type === 'wire' && same.message?.method === message?.method;
      return isSame ? { ...decision, request } : undefined;
    }

    case 'send-raw': {
      const { server, text, method = 'POST' } = decision;
      if (!isHttp(trace, server)) return method === 'POST' ? decision : undefined;
      if (isHttp(leader, server)) return decision;
      return {
        ...decision,
        headers: decision.headers ?? headersOf({ body: text, headers: headersFor(text) }),
      };
    }

    case 'edit':
    case 'drop':
    case 'duplicate':
    case 'cut': {
      const step = next && stepOf(trace, next, trace.length);
      if (!held || !next || step?.topic !== held.step.topic || step.server !== held.step.server)
        return undefined;
      return decision.type !== 'edit' || fits(decision, held.event, next) ? decision : undefined;
    }

    case 'prompt':
    case 'cancel-prompt':
    case 'add-server':
    case 'remove-server':
    case 'restart':
    case 'restart-client':
    case 'kill':
    case 'reroute':
    case 'move-clock':
    case 'extension':
      return decision;
  }
}

/** One `subscriptions/listen` takes the place of `resources/subscribe` and `resources/unsubscribe`. */
function inOtherEra(request: Request, trace: Trace): Decision | undefined {
  const { server, method, params } = request;
  if (method === 'subscriptions/listen') {
    const uri = subscribedIn(params);
    return uri === undefined
      ? undefined
      : { ...request, method: 'resources/subscribe', params: { uri } };
  }
  if (method === 'resources/subscribe') {
    const notifications = { resourceSubscriptions: [params.uri] };
    return { ...request, method: 'subscriptions/listen', params: { notifications } };
  }
  if (method !== 'resources/unsubscribe') return request;
  const open = trace
    .openRequests()
    .find(
      ({ event }) => event.server === server && subscribedIn(event.message?.params) === params.uri,
    );
  return open && { type: 'cancel-request', request: open.position };
}

function subscribedIn(params: SentParams): unknown {
  const uris = asList(params?.notifications?.resourceSubscriptions);
  return uris.length === 1 ? uris[0] : undefined;
}

/** Whether `next` has what the edit changed in `original`. Headers count if it changed nothing else. */
function fits(
  { message = [], text, headers = [] }: Edit,
  original: RunEvent,
  next: RunEvent,
): boolean {
  if (original.type !== 'wire' || next.type !== 'wire') return false;
  const has = (patch: Patch, before: unknown, now: unknown): boolean =>
    patch.every(
      ({ path }) => pick(before, ...path) === undefined || pick(now, ...path) !== undefined,
    );
  if (message.length > 0 || text !== undefined) return has(message, original.message, next.message);
  const [before, now] = [original, next].map(({ request, response }) => request ?? response);
  return before === undefined || (now !== undefined && has(headers, before.headers, now.headers));
}

function isOlder(trace: Trace, server: string): boolean {
  return isOlderRevision(offeringOf(trace, server)?.version);
}

function isHttp(trace: Trace, server: string): boolean {
  return offeringOf(trace, server)?.transport === 'http';
}
