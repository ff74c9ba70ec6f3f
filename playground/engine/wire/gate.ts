import type { EventOf, RunEvent, WireEvent } from '../../trace/events';
import { LIMITS, MEGABYTE } from '../../trace/limits';
import type { Trace } from '../../trace/trace';
import type { Clock } from '../time/clock';
import { Queue } from './queue';

/** How much of a flood is kept: enough to see how it began, and little enough to step through. */
const FLOOD_SAMPLE = 50;

interface Held {
  event: RunEvent;
  /** When it came from a real server, which does not wait for the gate. */
  arrivedAt?: number;
  deliver(event: RunEvent, position: number): void;
}

type Watcher = (event: RunEvent, position: number) => void;

/**
 * Where every event waits until it is released. An event has no effect, and is not in the trace,
 * before that. There is one queue, so each stream keeps its order.
 */
export class Gate {
  readonly trace: Trace;
  /** Called when there is something to release, and there was nothing. */
  onArrival = (): void => undefined;
  readonly #clock: Clock;
  readonly #held = new Queue<Held>();
  readonly #watchers = new Set<Watcher>();
  readonly #cutters = new Map<number, () => void>();
  /** Where in the trace this gate began. Its limits count from there. */
  readonly #start: number;
  #exchanges: number;
  #wireSize = 0;
  #realTime: (() => number) | undefined;
  readonly #shutting = new AbortController();

  /** `earlier` is a gate that was shut, and whose trace this one goes on with. */
  constructor(trace: Trace, clock: Clock, earlier?: Gate) {
    this.trace = trace;
    this.#start = trace.length;
    this.#exchanges = earlier ? earlier.#exchanges : 0;
    this.#clock = clock;
  }

  /** The event that `release` would let through. */
  get next(): RunEvent | undefined {
    return this.#held.first?.event;
  }

  get isShut(): boolean {
    return this.#shutting.signal.aborted;
  }

  onShut(listener: () => void): void {
    this.#shutting.signal.addEventListener('abort', listener);
  }

  /**
   * From now on, events get the time at which they really happened. What the client sends happens
   * when it is released. What a server sends has happened already, however long it is then held.
   */
  stampRealTime(): void {
    const origin = performance.now() - this.#clock.now;
    this.#realTime = () => Math.floor(performance.now() - origin);
  }

  hold<Event extends RunEvent>(
    event: Event,
    deliver: (event: Event, position: number) => void = () => undefined,
  ): void {
    if (this.isShut) return;
    const arrivedAt = comesFromServer(event) ? this.#realTime?.() : undefined;
    if (this.trace.length - this.#start + this.#held.length < LIMITS.runEvents)
      this.#held.push({ event, arrivedAt, deliver });
    else this.#stopFlood(`${LIMITS.runEvents.toLocaleString('en')} events`);
    if (this.#held.length === 1) this.onArrival();
  }

  /** Holds an event of a stream that has nothing else held, in front of all others. */
  holdAhead(event: RunEvent, deliver: () => void): void {
    if (this.isShut) return;
    this.#held.pushAhead([{ event, deliver }]);
    this.onArrival();
  }

  /** Holds an event, and resolves with its position in the trace once it is released. */
  pass(event: RunEvent): Promise<number> {
    return new Promise((resolve) => this.hold(event, (_, position) => resolve(position)));
  }

  /** Puts an event in the trace at once. What a person does is never held. */
  record(event: RunEvent, time = this.#realTime?.() ?? this.#clock.now): number {
    const position = this.trace.append({ time, ...event });
    for (const watcher of this.#watchers) watcher(event, position);
    return position;
  }

  release(): void {
    const held = this.#held.take();
    if (!held) return;
    const position = this.record(held.event, held.arrivedAt);
    if (!this.isShut) held.deliver(held.event, position);
  }

  /** Tells `watcher` of each event as it enters the trace, until the returned function is called. */
  watch(watcher: Watcher): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Has these delivered in place of the next event, in the way that it would have been. */
  replaceNext(events: WireEvent[]): void {
    const held = this.#held.take();
    if (held) this.#held.pushAhead(events.map((event) => ({ ...held, event })));
  }

  /** Drops a step of the host's own, if it is still held, for when it is no longer going to happen. */
  takeBack(event: RunEvent): void {
    this.#held.keepOnly((held) => held.event !== event);
  }

  nextExchange(): number {
    return ++this.#exchanges;
  }

  /** Says how to cut an HTTP exchange, or that it is over. */
  onCut(exchange: number, cut: (() => void) | undefined): void {
    if (cut) this.#cutters.set(exchange, cut);
    else this.#cutters.delete(exchange);
  }

  /** Ends the HTTP exchange of the next event. Only `remains` of it still arrive. */
  cut(exchange: number, remains: WireEvent[]): void {
    const next = this.#held.first;
    this.#held.keepOnly(({ event }) => !('exchange' in event && event.exchange === exchange));
    if (next) this.#held.pushAhead(remains.map((event) => ({ ...next, event })));
    this.#cutters.get(exchange)?.();
  }

  /** Counts bytes against the run's limit. */
  countBytes(size: number): void {
    this.#wireSize += size;
    if (this.#wireSize > LIMITS.runSize) {
      this.#stopFlood(`${LIMITS.runSize / MEGABYTE} MB on the wire`);
    }
  }

  /** Stops the run. What is held can still be stepped through, and then each open call fails. */
  shut(reason: string): void {
    if (this.isShut) return;
    const held = this.#held.items.map(({ event }) => event);
    for (const event of failuresAtStop(this.trace, held, `The run was stopped: ${reason}.`))
      this.#held.push({ event, deliver: () => undefined });
    this.#shutting.abort();
    this.onArrival();
  }

  #stopFlood(limit: string): void {
    if (this.isShut) return;
    const excess = this.#held.length - FLOOD_SAMPLE;
    this.#held.keepOnly((_, position) => position < FLOOD_SAMPLE);
    const loss = excess > 0 ? `. Later events are left out: ${excess.toLocaleString('en')}` : '';
    this.shut(`it reached the limit of ${limit}${loss}`);
  }
}

function comesFromServer(event: RunEvent): boolean {
  if (event.type === 'wire') return event.from === 'server';
  if (event.type === 'stream-end') return event.how !== 'aborted';
  return event.type === 'log' || event.type === 'exit';
}

/** One failure for each call that a stop leaves open, or else one for the server last heard from. */
function failuresAtStop(
  trace: Trace,
  held: readonly RunEvent[],
  text: string,
): EventOf<'failure'>[] {
  const requests = trace.openRequests();
  function failureOf(server: string, action?: number): EventOf<'failure'> {
    const request = requests.find(
      ({ event, position }) => event.server === server && position > (action ?? -1),
    )?.position;
    return {
      type: 'failure',
      text,
      server,
      ...(action !== undefined && { action }),
      ...(request !== undefined && { request }),
      remedy: 'restart',
    };
  }

  const ended = new Set(held.map((event) => ('action' in event ? event.action : undefined)));
  const open = trace.events.flatMap((event, position) =>
    event.type === 'action' && trace.answerTo(position) === undefined && !ended.has(position)
      ? [failureOf(event.server, position)]
      : [],
  );
  if (open.length > 0) return open;

  const server = [...trace.events, ...held]
    .map((event) => ('server' in event ? event.server : undefined))
    .findLast(Boolean);
  return [server === undefined ? { type: 'failure', text } : failureOf(server)];
}
