import { kindOf, methodOf } from '../../protocol/message';
import { methodInfo } from '../../protocol/methods';
import type { TraceEvent, WireEvent } from '../../trace/events';
import type { Located, Trace } from '../../trace/trace';
import { readOnce, type TraceReader } from '../../trace/trace-reader';

/** A request or a notification, or an HTTP request that holds neither. */
export interface Sent extends Located<WireEvent> {
  /** The position of the head of its HTTP response. */
  response?: number;
  /** Where an older server took back a request of its own, or the connection ended without an answer. */
  withdrawn?: number;
  /** What an older server asked of the client before it answered this. */
  questions: Sent[];
}

/** A request, followed by each of its retries. */
type Call = [first: Sent, ...retries: Sent[]];

/** A `call` row stands for all of its rounds. Any other row is a part of the call above it. */
export interface Row {
  is: 'call' | 'round' | 'question';
  call: Call;
  sent: Sent;
}

/** These come in floods. Progress belongs to its call, and the log has a view of its own. */
const LEFT_OUT = ['notifications/progress', 'notifications/message'];

/** What was sent in a run, in its order, with the rounds of each call kept together. */
class History implements TraceReader {
  readonly rows: Row[] = [];
  /** Whether any event has a log's own time, and whether any has a time other than 0. */
  hasStamps = false;
  hasTimes = false;

  readonly #trace: Trace;
  /** The innermost row for each message that was sent, by its position. */
  readonly #rowAt = new Map<number, Row>();
  /** For each server, the requests for a tool, a prompt or a resource, oldest first. */
  readonly #mayAsk = new Map<string, Sent[]>();

  /** For each server, what it has requested on its present connection. */
  readonly #asked = new Map<string, Sent[]>();

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  note(event: TraceEvent, position: number): void {
    this.hasStamps ||= event.stamp !== undefined;
    this.hasTimes ||= event.time > 0;
    if (event.type === 'exit' || event.type === 'disconnect' || event.type === 'connect')
      this.#noteEnd(event.server, position);
    if (event.type !== 'wire') return;

    const kind = kindOf(event.message);
    const request = event.response && this.rowFor(position)?.sent;
    if (request) request.response ??= position;
    if (kind === 'request' && !event.peer) {
      this.#addRequest({ position, event, questions: [] });
    } else if (kind === 'notification' || (kind === 'other' && event.request)) {
      if (LEFT_OUT.includes(methodOf(event.message) ?? '')) return;
      this.#noteWithdrawal(event, position);
      this.#addCall({ position, event, questions: [] });
    }
  }

  /** The row that an event belongs to: as its request, its answer, or the host's word on it. */
  rowFor(position: number): Row | undefined {
    const event = this.#trace.events[position];
    if (event?.type === 'failure') return this.#rowAt.get(event.request ?? -1);
    const at = event?.type === 'outcome' ? (event.response ?? -1) : position;
    const message = this.#trace.events[at];
    if (message?.type !== 'wire') return undefined;
    const request = this.#trace.requestFor(message, at)?.position;
    return this.#rowAt.get(at) ?? this.#rowAt.get(request ?? -1);
  }

  /** The rows of every call that one of these events belongs to. */
  rowsWith(positions: readonly number[]): Row[] {
    const calls = new Set(positions.map((position) => this.rowFor(position)?.call));
    return this.rows.filter(({ call }) => calls.has(call));
  }

  #addRequest(sent: Sent): void {
    const { event, position } = sent;
    const method = methodInfo(methodOf(event.message));
    const earlier = this.#rowAt.get(this.#trace.earlierAttempt(event, position)?.position ?? -1);
    const asker = event.from === 'server' && method.clientCapability && this.#askerOf(sent);

    if (asker) {
      asker.sent.questions.push(sent);
      this.#addPart({ is: 'question', call: asker.call, sent });
    } else if (earlier) {
      const { call } = earlier;
      if (call.length === 1) this.#addPart({ is: 'round', call, sent: call[0] });
      call.push(sent);
      this.#addPart({ is: 'round', call, sent });
    } else {
      this.#addCall(sent);
    }

    if (event.from === 'client' && !method.subject) return;
    const byServer = event.from === 'client' ? this.#mayAsk : this.#asked;
    const requests = byServer.get(event.server) ?? [];
    requests.push(sent);
    byServer.set(event.server, requests);
  }

  #noteEnd(server: string, position: number): void {
    for (const sent of this.#asked.get(server) ?? [])
      if (this.#endOf(sent) > position) sent.withdrawn = position;
    this.#asked.delete(server);
  }

  #addCall(sent: Sent): void {
    const row: Row = { is: 'call', call: [sent], sent };
    this.rows.push(row);
    this.#rowAt.set(sent.position, row);
  }

  #addPart(row: Row): void {
    const last = this.rows.findLastIndex(({ call }) => call === row.call);
    this.rows.splice(last + 1, 0, row);
    this.#rowAt.set(row.sent.position, row);
  }

  /**
   * The call in which an older server asks something. Only a call's own HTTP stream shows that.
   * Elsewhere it is taken to be the newest open call that is not waiting for an answer already.
   */
  #askerOf({ event, position }: Sent): Row | undefined {
    const carrier = this.#trace.requestFor(event, position);
    if (kindOf(carrier?.event.message) === 'request')
      return this.#rowAt.get(carrier?.position ?? -1);

    const open = this.#openCalls(event.server, position);
    const isFree = ({ questions }: Sent): boolean =>
      questions.every((each) => this.#endOf(each) < position);
    return this.#rowAt.get((open.findLast(isFree) ?? open.at(-1))?.position ?? -1);
  }

  #noteWithdrawal({ server, from, message }: WireEvent, position: number): void {
    if (from !== 'server' || methodOf(message) !== 'notifications/cancelled') return;
    const question = this.#openCalls(server, position)
      .flatMap(({ questions }) => questions)
      .find(({ event }) => event.message?.id === message?.params?.requestId);
    if (question) question.withdrawn ??= position;
  }

  #openCalls(server: string, position: number): Sent[] {
    const open = (this.#mayAsk.get(server) ?? []).filter((each) => this.#endOf(each) > position);
    this.#mayAsk.set(server, open);
    return open;
  }

  #endOf({ position, withdrawn }: Sent): number {
    return withdrawn ?? this.#trace.endOf(position) ?? Infinity;
  }
}

export const historyOf = readOnce((trace) => new History(trace));
