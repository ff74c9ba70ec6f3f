import { ERROR } from '../../protocol/error-codes';
import { pickEntries } from '../../protocol/json';
import { carriesInput, kindOf } from '../../protocol/message';
import { asString, type SentMessage } from '../../protocol/sent';
import type { WireEvent } from '../../trace/events';
import type { Located, Trace } from '../../trace/trace';
import type { StepExplanation } from './explain-step';
import { code, duration } from './phrasing';

const STATE_SPEC = 'basic/patterns/mrtr#server-requirements-basic-workflow';
const RETRY_SPEC = 'basic/patterns/mrtr#multi-round-trip-requests';

/** A tool's error, when the call has a handle from before the learner changed the server's world. */
export function explainLostHandle(
  trace: Trace,
  { message }: WireEvent,
  request: Located<WireEvent>,
): StepExplanation | undefined {
  const handle = message?.result?.isError === true && handleIn(trace, request);
  if (!handle) return undefined;

  const { server } = request.event;
  const since = changesBetween(trace, server, handle.issued, request.position);
  const name = code(handle.name);
  const spec = 'server/tools#stateful-tools';
  if (since.isOtherReplica || since.isRestarted) {
    return {
      title: `The call fails on ${since.isRestarted ? 'the new process' : 'the other replica'}`,
      text: `The request carries only a handle, ${name}, which another process issued. If what it names was kept in that process’s memory, this one has never heard of it. For a handle to work everywhere, the data belongs in a store that all of them share.`,
      spec,
    };
  }
  if (since.skipped === 0) return undefined;
  return {
    title: 'The call fails with an old handle',
    text: `You moved the clock by ${duration(since.skipped)} after the server issued ${name}. No session ends to tell a server when to forget, so it gives each handle a lifetime. An expired one comes back as \`isError\`, so that the model can read why and start again.`,
    spec,
  };
}

/** To the protocol a handle is any string. Here it is one that a result had before any call did. */
function handleIn(
  trace: Trace,
  { event: call, position }: Located<WireEvent>,
): { name: string; issued: number } | undefined {
  const earlier = trace.events.slice(0, position);
  const firstWith = (value: string, read: (message: SentMessage) => unknown): number =>
    earlier.findIndex(
      (event) =>
        event.type === 'wire' &&
        event.server === call.server &&
        textsOf(read(event.message)).some(([, text]) => text === value),
    );

  for (const [name, value] of textsOf(call.message?.params?.arguments)) {
    const issued = firstWith(value, (message) => message?.result?.structuredContent);
    if (issued < 0) continue;
    const used = firstWith(value, (message) => message?.params?.arguments);
    if (used < 0 || used > issued) return { name, issued };
  }
  return undefined;
}

function textsOf(fields: unknown): [name: string, text: string][] {
  return pickEntries(fields).filter(
    (field): field is [string, string] => typeof field[1] === 'string',
  );
}

/** Whether an error is about `requestState`, which has no error code of its own. */
export function refusesState(response: SentMessage): boolean {
  return (
    response?.error?.code === ERROR.invalidParams &&
    /request.?state/i.test(asString(response.error.message) ?? '')
  );
}

/** The SDK's error does not say which check failed, but the trace usually does. */
export function explainRefusedState(
  trace: Trace,
  { message }: WireEvent,
  request: Located<WireEvent>,
): StepExplanation | undefined {
  const state = request.event.message?.params?.requestState;
  if (state === undefined || !refusesState(message)) return undefined;

  const { server } = request.event;
  const issued = trace.events.slice(0, request.position).findLastIndex((event) => {
    const written = event.type === 'tamper' ? event.original : event;
    if (written.type !== 'wire' || written.server !== server || written.forged) return false;
    return written.message?.result?.requestState === state;
  });
  if (issued < 0) return ALTERED;

  const since = changesBetween(trace, server, issued, request.position);
  if (since.isOtherReplica || since.isRestarted) return since.skipped > 0 ? UNTOLD : OTHER_KEY;
  if (since.skipped === 0) return UNTOLD;
  return {
    title: 'The state has expired',
    text: `\`requestState\` came back unchanged, but ${duration(since.skipped)} late. A signature cannot stop someone who has copied the state from replaying it, so a server should sign an expiry into it and refuse it after that. The call has to start again, without the state.`,
    spec: STATE_SPEC,
  };
}

const ALTERED: StepExplanation = {
  title: 'The state fails verification',
  text: 'This `requestState` is not one that the server issued, so its signature does not match. State passes through the client, which could rewrite a price or a user in it. A server must therefore verify any state that it acts on, and reject what fails.',
  spec: STATE_SPEC,
};

const OTHER_KEY: StepExplanation = {
  title: 'Another process cannot verify the state',
  text: '`requestState` travelled unchanged, but another process issued it. This one must reject what it cannot verify. For a retry to work anywhere, every process needs the same signing key, and the state must not point into one’s memory.',
  spec: STATE_SPEC,
};

const UNTOLD: StepExplanation = {
  title: 'The server refuses the state',
  text: '`requestState` came back unchanged, so it has expired, belongs to another caller or request, or was signed with another key. State passes through the client, so a server must verify any that it acts on, and reject what fails.',
  spec: STATE_SPEC,
};

/** A request, or its good result, when it is the first to reach another replica. */
export function explainReplica(
  trace: Trace,
  { message }: WireEvent,
  request: Located<WireEvent>,
): StepExplanation | undefined {
  const isResult = kindOf(message) === 'result' && message?.result?.isError !== true;
  if (kindOf(request.event.message) !== 'request') return undefined;
  if (!isResult && message !== request.event.message) return undefined;

  const { server } = request.event;
  const attempt = carriesInput(request.event.message)
    ? trace.earlierAttempt(request.event, request.position)?.position
    : undefined;
  const before = attempt ?? previousRequest(trace, request);
  if (!changesBetween(trace, server, before, request.position).isOtherReplica) return undefined;

  if (attempt === undefined) return isResult ? ANSWERS : undefined;
  if (!isResult) return RETRY;
  // A server that cannot use what a retry carries may simply ask again.
  return message?.result?.resultType === 'input_required' ? ASKS : FINISHES;
}

function previousRequest(
  trace: Trace,
  { event: { server }, position }: Located<WireEvent>,
): number {
  const found = trace.events.findLastIndex(
    (event, at) =>
      at < position &&
      event.type === 'wire' &&
      event.server === server &&
      event.from === 'client' &&
      kindOf(event.message) === 'request',
  );
  return Math.max(0, found);
}

const RETRY: StepExplanation = {
  title: 'The retry goes to another replica',
  text: 'This process never saw the first attempt. All it has to go on is in this request: the same arguments, your answers, and any `requestState` that the first one issued.',
  spec: RETRY_SPEC,
};

const FINISHES: StepExplanation = {
  title: 'Another replica finishes the call',
  text: 'It never saw the first attempt, and did not need to: the state travelled in the request. Replicas share only a signing key, with which each can verify the other’s `requestState`. So a load balancer may send a retry anywhere.',
  spec: RETRY_SPEC,
};

const ASKS: StepExplanation = {
  title: 'Another replica asks for input',
  text: 'It never saw the earlier attempt, and knows only what travelled in the request. A new question means that it carries on from there. The same question means that something stayed behind in the first replica’s memory.',
  spec: RETRY_SPEC,
};

const ANSWERS: StepExplanation = {
  title: 'Another replica answers',
  text: 'The request before this one went to a different process. That did not stop this one: a request carries its own version, capabilities and arguments.',
  spec: 'basic/index#statelessness',
};

/** What the learner did to a server between two steps. */
interface ServerChanges {
  /** Milliseconds by which the clock was moved. */
  skipped: number;
  isOtherReplica: boolean;
  isRestarted: boolean;
}

export function changesBetween(
  trace: Trace,
  server: string,
  from: number,
  to: number,
): ServerChanges {
  const changes = { skipped: 0, isOtherReplica: false, isRestarted: false };
  for (const event of trace.events.slice(from, to)) {
    // A new client on stdio has a new subprocess.
    if (event.type === 'connect' && event.server === server && event.transport === 'stdio')
      changes.isRestarted = true;
    if (event.type !== 'change') continue;
    if (event.what === 'clock') changes.skipped += event.by;
    else if (!('server' in event) || event.server !== server) continue;
    // There are two replicas, so a second switch leads back to the first.
    else if (event.what === 'reroute') changes.isOtherReplica = !changes.isOtherReplica;
    else if (event.what === 'restart') changes.isRestarted = true;
  }
  return changes;
}
