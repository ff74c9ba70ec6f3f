import type { MaskedTrace } from '../../secrets/masked-trace';
import { kindOf, methodOf, subjectOf } from '../../protocol/message';
import { asString } from '../../protocol/sent';
import { shorten } from '../../protocol/shorten';
import type { WireEvent } from '../../trace/events';
import { hasGap } from '../../trace/logged';
import type { Trace } from '../../trace/trace';
import { wireSize } from '../../trace/wire-text';
import { isForTimeout } from '../explain/sent-requests';
import { sequelOf, type Sequel } from '../explain/sequel';
import { stepAt } from '../explain/step-of';
import { durationOf, type Duration } from './duration-of';
import type { Row, Sent } from './history';

interface Status {
  text: string;
  tone?: 'error' | 'ask' | 'open';
}

/** What the table says of one row. */
export interface RowFacts {
  method: string;
  subject?: string;
  /** A notification on stdio has none. */
  status?: Status;
  /** The position of the answer, or else of whatever ended the wait for one. */
  ending?: number;
  /** Absent until there is an answer. */
  duration?: Duration | 'unknown';
  /** In bytes. A log that cuts a message does not show its size. */
  sent?: number;
  answered?: number;
  /** The one that counts: the answer's, or a notification's own. */
  size?: number;
  /** Some bytes were not UTF-8, and the trace does not hold how many. */
  isSizeRough: boolean;
}

export function readRow(trace: MaskedTrace, row: Row, isRecording: boolean): RowFacts {
  const facts = readRounds(trace, row, isRecording);
  const sequel = row.is === 'call' ? sequelOf(trace, row.call.at(-1)?.position) : undefined;
  if (!sequel) return facts;
  const { status, ending } = sequel;
  return { ...facts, status, ending, duration: durationWith(trace, row, sequel, isRecording) };
}

/** Where the last answer said only that the work goes on, the call lasts until that has ended. */
function durationWith(
  trace: Trace,
  { call }: Row,
  { request, questions, ending }: Sequel,
  isRecording: boolean,
): RowFacts['duration'] {
  if (ending === undefined) return undefined;
  const earlier = call.slice(0, -1);
  const last = { position: request, questions: questions.map((position) => ({ position })) };
  const answers = earlier.map((round) => answerOf(trace, round) ?? round.position);
  return durationOf(trace, [...earlier, last], [...answers, ending], isRecording);
}

function readRounds(trace: MaskedTrace, row: Row, isRecording: boolean): RowFacts {
  const rounds = row.is === 'call' ? row.call : [row.sent];
  const last = rounds.at(-1) ?? row.sent;
  const { message, request } = row.sent.event;
  const requests = rounds.map(({ position }) => position);
  const answers = rounds.flatMap((round) => answerOf(trace, round) ?? []);
  const isAnswered = answers.length === rounds.length;
  const ending = answerOf(trace, last) ?? last.withdrawn ?? trace.endOf(last.position);

  // A label is not as long as the secret that it stands for.
  const { events } = trace.unmasked();
  const wiresAt = (positions: number[]): WireEvent[] =>
    positions.map((at) => events[at]).filter((event) => event?.type === 'wire');
  const sizeAt = (positions: number[]): number | undefined =>
    wiresAt(positions).some(hasGap)
      ? undefined
      : wiresAt(positions).reduce((sum, event) => sum + wireSize(event), 0);

  const sent = sizeAt(requests);
  const isNotification = kindOf(message) === 'notification';
  const answered = isAnswered && !isNotification ? sizeAt(answers) : undefined;

  const method = methodOf(message);
  const subject =
    method === undefined
      ? request?.url
      : (subjectOf(message) ?? asString(message?.params?.ref?.name ?? message?.params?.ref?.uri));
  return {
    method: shorten(method ?? request?.method ?? ''),
    subject: subject && shorten(subject, 200),
    status: statusOf(trace, last, ending, isRecording),
    ending,
    duration: isAnswered ? durationOf(trace, rounds, answers, isRecording) : undefined,
    sent,
    answered,
    size: isNotification ? sent : answered,
    isSizeRough: wiresAt([...requests, ...answers]).some(({ isNotUtf8 }) => isNotUtf8),
  };
}

/** A stream's head is no answer to a request, but a refusal is. */
function answerOf(trace: Trace, { event, position, response }: Sent): number | undefined {
  if (event.peer || kindOf(event.message) !== 'request') return response;
  const isRefused = (httpStatusAt(trace, response) ?? 0) >= 300;
  return trace.answerTo(position) ?? (isRefused ? response : undefined);
}

function httpStatusAt({ events }: Trace, position = -1): number | undefined {
  const event = events[position];
  return event?.type === 'wire' ? event.response?.status : undefined;
}

function statusOf(
  trace: Trace,
  sent: Sent,
  ending: number | undefined,
  isRecording: boolean,
): Status | undefined {
  const event = trace.events[ending ?? -1];
  const isSubscription = methodOf(sent.event.message) === 'subscriptions/listen';
  if (ending === undefined || !event) {
    if (kindOf(sent.event.message) === 'notification') return undefined;
    if (isSubscription) return { text: 'listening', tone: 'open' };
    // A request that is not MCP's has nobody to say that it was given up.
    const isOver = isRecording || kindOf(sent.event.message) !== 'request';
    return { text: isOver ? 'no answer' : 'waiting', tone: 'open' };
  }

  const message = trace.messageAt(ending);
  const isAnswer = ending === trace.answerTo(sent.position);
  const http = httpStatusAt(trace, ending);
  const isJsonRpc = kindOf(message) === 'result' || typeof message?.error?.code === 'number';
  if (isAnswer && (isJsonRpc || http === undefined)) {
    const { label = '', tone } = stepAt(trace, ending) ?? {};
    if (tone === 'error' || tone === 'ask') return { text: label, tone };
    // A result whose body is not in the log may have been a tool's error.
    if (event.type === 'wire' && event.gap) return { text: 'answered' };
    const action = sent.event.from === 'server' ? asString(message?.result?.action) : undefined;
    return { text: shorten(action ?? 'ok', 20) };
  }
  if (http !== undefined) return { text: `HTTP ${http}`, ...(http >= 400 && { tone: 'error' }) };

  if (isSubscription) return { text: 'ended' };
  if (event.type === 'exit') return { text: 'server exited', tone: 'error' };
  // A host also cancels what has timed out.
  const isCancelled = methodOf(message) === 'notifications/cancelled' && !isForTimeout(message);
  if (event.type === 'change' || isCancelled) return { text: 'cancelled' };
  return { text: 'no answer', tone: 'error' };
}
