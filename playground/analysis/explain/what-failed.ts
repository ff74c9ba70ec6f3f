import { ERROR } from '../../protocol/error-codes';
import { isListMethod } from '../../protocol/lists';
import { kindOf, subjectOf } from '../../protocol/message';
import { isOpening, METHODS } from '../../protocol/methods';
import { asList } from '../../protocol/sent';
import { shorten } from '../../protocol/shorten';
import type { EventOf } from '../../trace/events';
import { hostedServersIn } from '../../trace/logged';
import type { Located, Trace } from '../../trace/trace';
import { hostErrors, refusalsOfUnseen, whyUnanswered } from './failed-in-log';
import { faultInResult } from './refused-result';
import {
  describeRefusal,
  lacksTemplates,
  nameOf,
  requestsIn,
  unacknowledgedIn,
  type SentRequest,
} from './sent-requests';
import { sequelOf } from './sequel';
import { serverOutput } from './server-output';
import { unansweredInLog, type Unanswered } from './unanswered-in-log';
import { wasCancelled } from './was-cancelled';

/** Something that did not work. It need not break a rule. */
export interface Failure {
  /** The step that shows it best. */
  position: number;
  server: string | undefined;
  /** The message that failed, or the user's action if none was sent for it. */
  subject?: EventOf<'wire' | 'action'>;
  why: string;
  /** What the server printed before it died or fell silent. */
  printed?: string;
}

/** What failed in a run or a log, in order. The Rules tab and `check` both go by this. */
export function whatFailed(trace: Trace): Failure[] {
  const requests = requestsIn(trace);
  const reported = trace.events.flatMap((event, position) =>
    // What goes wrong between the host and a real model says nothing about a server.
    event.type === 'failure' && !event.ending ? { event, position } : [],
  );
  const known = new Set(reported.map(({ event }) => event.request));
  const hosted = hostedServersIn(trace.events);
  const logged = requests.filter(({ server }) => !hosted.has(server));
  const unanswered = unansweredInLog(trace.events, logged);
  return [
    ...reported.flatMap((failure) => reportedByHost(trace, failure, requests)),
    ...failedOnWire(trace, requests, { known, hosted, unanswered }),
    ...hostErrors(trace.events),
    ...refusalsOfUnseen(trace).filter(({ server = '' }) => !hosted.has(server)),
    ...lostNotifications(trace),
    ...unlistedCalls(trace, requests),
    ...idleExits(trace, new Set([...unanswered.values()].map(({ end }) => end))),
  ].sort((a, b) => a.position - b.position);
}

/** Such as "tools/list: Error -32603: No database". */
export function wordFailure({ subject, why }: Failure, name = subject && nameOf(subject)): string {
  return name && !why.startsWith(name) ? `${name}: ${why}` : why;
}

function reportedByHost(
  trace: Trace,
  { event, position }: Located<EventOf<'failure'>>,
  requests: readonly SentRequest[],
): Failure[] {
  // A limit names no request. The latest is the one that it cut short, if that was still open.
  const latest = requests.findLast(
    (each) => each.position < position && each.server === (event.server ?? each.server),
  );
  const isCutShort = latest && latest.answer === undefined;
  const at = event.request ?? event.action ?? (isCutShort ? latest.position : -1);
  const request = requests.findLast((each) => each.position === at);
  const error = request?.answer?.error;
  if (wasCancelled(trace, event) || lacksTemplates(request?.method, error?.code)) return [];

  const found = trace.events[at];
  const subject = found?.type === 'wire' || found?.type === 'action' ? found : undefined;
  const server = event.server ?? subject?.server;
  const fault = faultInResult(error);
  // For a request that was never sent, an earlier failure has quoted the server's output.
  const isQuoted = event.remedy === 'restart' && subject?.type !== 'action';
  return [
    {
      position: error?.code === undefined ? position : (request?.repliedAt ?? position),
      server,
      subject,
      why: fault
        ? `Its handler did not return a valid result: ${fault}.`
        : shorten(event.text, 600),
      printed: isQuoted ? serverOutput(trace.events.slice(0, position), server) : undefined,
    },
  ];
}

interface Circumstances {
  /** The positions of the requests whose failure the host has reported. */
  known: ReadonlySet<number | undefined>;
  hosted: ReadonlySet<string>;
  unanswered: ReadonlyMap<SentRequest, Unanswered>;
}

/** A host reports no error that it passes on to its model, and another host's log reports none. */
function failedOnWire(
  trace: Trace,
  requests: readonly SentRequest[],
  { known, hosted, unanswered }: Circumstances,
): Failure[] {
  const successes = requests.filter(({ answer }) => kindOf(answer) === 'result');
  const lastSuccess = new Map(successes.map((each) => [operationOf(each), each.position]));
  const handshakes = new Map(
    successes.flatMap((each) => (each.method === 'initialize' ? [[each.server, each]] : [])),
  );

  return requests.flatMap((request, index) => {
    const { position, event: subject, server, method, answer, response } = request;
    const next = requests[index + 1];
    // A forged request is there to be refused. Our own host says when it has failed to connect,
    // and in a log any fate of `server/discover` may lead to the handshake.
    const isStart = hosted.has(server)
      ? isOpening(method)
      : method === 'server/discover' && next !== undefined;
    if (known.has(position) || subject.forged || isStart) return [];

    // Work that went on after its request has one failure, whatever was refused on the way to that.
    const sequel = sequelOf(trace, request.repliedAt);
    if (sequel?.failure !== undefined) {
      const { ending = position, failure: why } = sequel;
      return sequel.request === position ? { position: ending, server, subject, why } : [];
    }

    const silence = unanswered.get(request);
    const workedLater = (lastSuccess.get(operationOf(request)) ?? -1) > position;
    if (silence) {
      const { why, ...rest } = whyUnanswered(trace, silence, next);
      return {
        server,
        subject,
        ...rest,
        why: workedLater ? `${why} A later attempt got an answer.` : why,
      };
    }
    const why = describeRefusal(request);
    // A host mends some refusals, by signing in or changing its version, and then asks again.
    const isMendable = (response?.status ?? 0) >= 300 || method !== 'tools/call';
    const isMended = isMendable && workedLater;
    if (!why || isMended || lacksTemplates(method, answer?.error?.code)) return [];
    const handshake = handshakes.get(server);
    const mayBeUndeclared = handshake !== undefined || !hosted.has(server);
    if (mayBeUndeclared && isUndeclaredList(request, handshake, trace)) return [];
    return { position: request.repliedAt ?? position, server, subject, why };
  });
}

function operationOf({ server, method, event }: SentRequest): string {
  return JSON.stringify([server, method, subjectOf(event.message)]);
}

/** Some hosts ask for every list, whatever the server declares. */
function isUndeclaredList(
  { method, answer }: SentRequest,
  handshake: SentRequest | undefined,
  trace: Trace,
): boolean {
  if (!isListMethod(method)) return false;
  const reply = trace.events[handshake?.repliedAt ?? -1];
  // Where a log does not show what was declared, the server's word is taken for it.
  if (reply?.type !== 'wire' || reply.gap) return answer?.error?.code === ERROR.methodNotFound;
  return reply.message?.result?.capabilities?.[METHODS[method].capability] === undefined;
}

/** A response may still come, until the exchange ends or the server is removed. */
function lostNotifications(trace: Trace): Failure[] {
  return unacknowledgedIn(trace).flatMap(({ position, event: subject }) => {
    const { server, exchange } = subject;
    const isOver = trace.events
      .slice(position)
      .some(
        (event) =>
          (event.type === 'stream-end' && event.exchange === exchange) ||
          (event.type === 'change' && event.what === 'remove' && event.server === server),
      );
    return isOver ? { position, server, subject, why: 'No HTTP response came.' } : [];
  });
}

/** Some servers report an unknown tool as that tool's own error, and some run another. */
function unlistedCalls({ events }: Trace, requests: readonly SentRequest[]): Failure[] {
  const lists = requests.filter(({ method }) => method === 'tools/list');
  return events.flatMap((event, position) => {
    const subject = event.type === 'outcome' ? events[event.action] : undefined;
    if (subject?.type !== 'action' || subject.method !== 'tools/call') return [];
    const { server, params } = subject;
    // The tool may have been on a page that never came, which is a failure already.
    const mayBeListed = lists.some(
      ({ server: lister, answer }) =>
        lister === server &&
        (kindOf(answer) !== 'result' ||
          asList(answer?.result?.tools).some((tool) => tool?.name === params.name)),
    );
    return mayBeListed ? [] : { position, server, subject, why: 'The server lists no such tool.' };
  });
}

/** A process that ends by itself while no request waits, so that none fails. */
function idleExits({ events }: Trace, named: ReadonlySet<unknown>): Failure[] {
  const dismissed = new Set<string>();
  const exits = new Map<string | undefined, { position: number; code?: number }>();
  for (const [position, event] of events.entries()) {
    const isKill = event.type === 'change' && event.what === 'kill';
    if (isKill || event.type === 'disconnect') dismissed.add(event.server);
    if (event.type === 'connect') dismissed.delete(event.server);
    if (event.type === 'exit' && !dismissed.has(event.server) && !named.has(event)) {
      exits.set(event.server, { position, code: event.code });
    }
    // An older server may exit at `server/discover`, and the client then starts it again.
    if (event.type === 'connect' && event.fallback) exits.delete(event.server);
    if (event.type === 'failure' && event.remedy === 'restart') exits.delete(event.server);
  }
  return [...exits].map(([server, { position, code }]) => ({
    position,
    server,
    why: `The server exited by itself${code === undefined ? '' : `, with code ${code}`}.`,
    printed: serverOutput(events.slice(0, nextStart(events, position, server)), server),
  }));
}

/** A log may have a process's last words after its exit. */
function nextStart(events: Trace['events'], position: number, server: string | undefined): number {
  const next = events.findIndex(
    (event, at) => at > position && event.type === 'connect' && event.server === server,
  );
  return next < 0 ? events.length : next;
}
