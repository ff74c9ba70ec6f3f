import {
  viewsIn,
  type ViewRecord,
} from '../../../../analysis/explain/extensions/apps/view-records';
import { pickText } from '../../../../protocol/json';
import { isResponse, kindOf, methodOf, subjectOf } from '../../../../protocol/message';
import type { SentMessage } from '../../../../protocol/sent';
import { isMasked } from '../../../../secrets/labels';
import type { AppsDecision, AppsEvent } from '../../../../trace/extensions/apps';
import type { Located, Trace } from '../../../../trace/trace';
import type { Frame } from '../screen';

// Milliseconds of real time. Only a view that is slow or stuck uses them up.
const TO_COME_TO_REST = 10_000;
const TO_ANSWER = 1_000;
const TO_REPEAT_ONE = 250;
const TO_REPEAT_ALL = 3_000;

const HANDSHAKE = ['ui/initialize', 'ui/notifications/initialized'];

/**
 * One frame of a view, kept level with the trace. It is sent what the trace says that the view was
 * sent, and its controls are pressed as they were. Whatever it says is crossed off against the trace,
 * and the rest is `unheard`. So a frame that starts afresh catches up, and nothing is said twice.
 */
export class Drawing {
  /** What the frame has said, and the trace does not have yet. */
  readonly unheard: AppsDecision[] = [];
  /** Whether it has ended its handshake, and so may be sent notifications. */
  isInitialized = false;
  readonly #frame: Frame;
  readonly #trace: Trace;
  readonly #record: ViewRecord;
  readonly #onPlayed: (event: AppsEvent) => void;
  /** For each open request in the trace, the id that this frame gave it. */
  readonly #ids = new Map<unknown, unknown>();
  /** How many of the trace's events are older than this frame. */
  readonly #past: number;
  #played = 0;
  #isLoaded = false;
  #hasStarted = false;
  #isAtRest = false;
  #isStuck = false;
  #isClosed = false;
  #patience = TO_REPEAT_ALL;
  #work = Promise.resolve();
  #onNews = (): void => undefined;

  constructor(
    frame: Frame,
    trace: Trace,
    record: ViewRecord,
    onPlayed: (event: AppsEvent) => void,
  ) {
    this.#frame = frame;
    this.#trace = trace;
    this.#past = trace.length;
    this.#record = record;
    this.#onPlayed = onPlayed;
  }

  get isLevel(): boolean {
    return this.#hasStarted && this.#played === this.#events.length;
  }

  /** Whether it has been given more than the first `count` events of the trace. */
  isPast(count: number): boolean {
    return (this.#events[this.#played - 1]?.position ?? -1) >= count;
  }

  /** Resolves once it has been given the first `count` events, and has reacted to them. */
  catchUp(count: number): Promise<void> {
    return (this.#work = this.#work.then(() => this.#playUpTo(count)));
  }

  /** Gives the stand-in an order once the frame has caught up, and resolves after its answer. */
  order(playground: 'read'): Promise<void> {
    return (this.#work = this.#work.then(() => {
      this.post({ playground });
      return this.#rest();
    }));
  }

  hear(said: AppsDecision | 'loaded' | 'rested'): void {
    if (said === 'loaded') this.#isLoaded = true;
    else if (said === 'rested') [this.#isAtRest, this.#isStuck] = [true, false];
    else this.unheard.push(said);
    this.#onNews();
  }

  post(message: object): void {
    if (!this.#isClosed) this.#frame.post(message);
  }

  close(): void {
    this.#isClosed = true;
    this.#frame.close();
    this.#onNews();
  }

  get #events(): ViewRecord['later'] {
    // This reads the trace to its end, and so brings the record up to date.
    viewsIn(this.#trace);
    return this.#record.later;
  }

  async #playUpTo(count: number): Promise<void> {
    if (!this.#hasStarted) {
      this.#isStuck = !(await this.#until(() => this.#isLoaded, TO_COME_TO_REST));
      await this.#rest();
      this.#hasStarted = true;
    }
    for (let next; (next = this.#events[this.#played]) && next.position < count; this.#played++) {
      if (this.#isClosed || !(await this.#play(next))) return;
      this.#onPlayed(next.event);
    }
  }

  /** Resolves with false if nothing after this event can be played until the view has spoken. */
  async #play({ event, position }: Located<AppsEvent>): Promise<boolean> {
    if (event.what === 'press') {
      // A press may have sent a request straight to a domain, which must not get it twice.
      if (position < this.#past ? this.#frame.mayConnect : this.#crossOff(event)) return true;
      this.post({ playground: 'press', label: event.label, nth: event.nth });
      await this.#rest();
    } else if (event.what === 'message' || event.what === 'drop') {
      if (event.from === 'view') return this.#expect(event);
      if (event.what === 'message') await this.#deliver(event.message);
    }
    return true;
  }

  async #expect(event: AppsEvent & { message: SentMessage }): Promise<boolean> {
    const method = methodOf(event.message) ?? '';
    const isNeeded = HANDSHAKE.includes(method);
    const start = performance.now();
    await this.#until(
      () => this.unheard.some((said) => isSame(said, event)),
      Math.min(this.#patience, isNeeded ? Infinity : TO_REPEAT_ONE),
    );
    this.#patience -= performance.now() - start;

    const said = this.#crossOff(event);
    if (said?.what !== 'message') return !isNeeded;
    if (kindOf(said.message) === 'request') this.#ids.set(event.message?.id, said.message?.id);
    if (method === 'ui/notifications/initialized') this.isInitialized = true;
    return true;
  }

  async #deliver(message: SentMessage): Promise<void> {
    const id = message?.id;
    if (isResponse(message) && id !== null) {
      // The answer to a request that this frame has not made could be mistaken for another's.
      if (!this.#ids.has(id)) return;
      this.post({ ...message, id: this.#ids.get(id) });
      this.#ids.delete(id);
    } else {
      this.post({ ...message });
    }
    await this.#rest();
    if (kindOf(message) !== 'request') return;
    await this.#until(
      () => this.unheard.some((said) => said.what === 'message' && isResponse(said.message)),
      TO_ANSWER,
    );
  }

  #crossOff(event: AppsEvent): AppsDecision | undefined {
    const at = this.unheard.findIndex((said) => isSame(said, event));
    return at < 0 ? undefined : this.unheard.splice(at, 1)[0];
  }

  /** Messages keep their order, so the stand-in's answer comes after all of the view's reactions. */
  async #rest(): Promise<void> {
    this.#isAtRest = false;
    this.post({ playground: 'rest' });
    if (!this.#isStuck) this.#isStuck = !(await this.#until(() => this.#isAtRest, TO_COME_TO_REST));
  }

  /** Resolves with whether it came to hold within `time`. */
  #until(holds: () => boolean, time: number): Promise<boolean> {
    if (holds() || this.#isClosed || time <= 0) return Promise.resolve(holds());
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.#onNews = () => undefined;
        resolve(holds());
      };
      const timer = setTimeout(finish, time);
      this.#onNews = () => (holds() || this.#isClosed ? finish() : undefined);
    });
  }
}

/** Whether the trace's event is this thing that a view has said. Ids, times and typed text may differ. */
function isSame(said: AppsDecision, event: AppsEvent): boolean {
  const [[kind, subject], [tracedKind, traced]] = [gistOf(said), gistOf(event)];
  // What was dropped on screen, or came in a link, has a label where the view has a secret.
  return kind === tracedKind && (subject === traced || isMasked(traced));
}

function gistOf(event: AppsEvent): [kind: string, subject: string] {
  if (event.what === 'press') return [`press ${event.nth ?? 0}`, event.label];
  if (event.what !== 'message' && event.what !== 'drop') return [event.what, ''];
  const { message } = event;
  const subject = subjectOf(message) ?? pickText(message?.params, 'url') ?? '';
  return [JSON.stringify([kindOf(message), methodOf(message)]), subject];
}
