import {
  isViewMessage,
  offersFullscreen,
  resourceOf,
  viewsIn,
  type ViewRecord,
} from '../../../../analysis/explain/extensions/apps/view-records';
import { code } from '../../../../analysis/explain/phrasing';
import { VIEW_LIMITS } from '../../../../protocol/extensions/view-resource';
import {
  isNestedDeeperThan,
  pick,
  pickList,
  pickText,
  type JsonObject,
} from '../../../../protocol/json';
import type { AppsDecision, AppsEvent } from '../../../../trace/extensions/apps';
import { LIMITS } from '../../../../trace/limits';
import type { LoadScreen, Screen, ViewSource } from '../screen';
import { missingPermit } from './agreements';
import { Drawing } from './drawing';
import { STAND_IN } from './stand-in';

const MOST_NOTES = 3;

/** How a view is shown. That depends on the reader's screen, so none of it is in the trace. */
export interface Look {
  /** In pixels, as the view last reported it. */
  height?: number;
  isFullscreen: boolean;
  /** What went wrong in its frame. Backticks mark code. */
  notes: readonly string[];
}

/** What a view has on show: all of its text, and the label of each control. */
export interface Shown {
  text: string;
  controls: readonly string[];
}

type Limit = NonNullable<Extract<AppsEvent, { what: 'closed' }>['limit']>;

const ofRuns = new WeakMap<ViewRecord, DrawnView>();

/** The view that takes part in a run. One that is only looked at, as in a recording, is not found. */
export function drawnViewOf(record: ViewRecord | undefined): DrawnView | undefined {
  return record && ofRuns.get(record);
}

/** A view as it runs in real time, through as many frames as it takes. */
export class DrawnView {
  #look: Look = { isFullscreen: false, notes: [] };
  readonly #record: ViewRecord;
  readonly #source: ViewSource;
  readonly #loadScreen: LoadScreen;
  readonly #listeners = new Set<() => void>();
  #onSaid: (() => void) | undefined;
  #screen: Screen | undefined;
  #drawing: Drawing | undefined;
  #count = Infinity;
  #heard = 0;
  #toldTheme: string | undefined;
  #isOver = false;
  /** What it last had to say, and after how many of its events. It stands while a frame restarts. */
  #offer: { after: number; decision: AppsDecision | undefined } | undefined;
  #verdict: AppsDecision | undefined;
  #shown: Shown | undefined;

  constructor(record: ViewRecord, source: ViewSource, loadScreen: LoadScreen) {
    this.#record = record;
    this.#source = source;
    this.#loadScreen = loadScreen;
  }

  readonly look = (): Look => this.#look;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Makes it the run's own, which `onSaid` tells that there may be something new to let in. */
  join(onSaid: () => void): void {
    this.#onSaid = onSaid;
    ofRuns.set(this.#record, this);
  }

  get needsPermit(): boolean {
    // Until there is a screen, there is no frame to get out of.
    const isSealed = this.#screen?.isSealed ?? true;
    return missingPermit(this.#source, this.#record, isSealed) !== undefined;
  }

  get canRun(): boolean {
    return !this.#isOver && !this.needsPermit;
  }

  /** The oldest thing that it has said and the trace does not have. */
  get unheard(): AppsDecision | undefined {
    const after = viewsIn(this.#source.trace).find(this.#record.event)?.later.length ?? 0;
    if (this.#drawing?.isLevel) this.#offer = { after, decision: this.#drawing.unheard[0] };
    return this.#verdict ?? (this.#offer?.after === after ? this.#offer.decision : undefined);
  }

  /** Draws it, if need be afresh, as it is after the first `count` events of the trace. */
  async catchUp(count = this.#count): Promise<void> {
    this.#count = count;
    if (!this.canRun) return;
    this.#screen ??= await this.#loadScreen();
    // While a frame catches up, it may be replaced, or the count may go back behind it.
    let drawing;
    do {
      if (this.#drawing?.isPast(this.#count)) this.erase();
      drawing = this.#drawing ??= this.#draw(this.#screen);
      await drawing?.catchUp(this.#count);
    } while (this.#drawing && (this.#drawing !== drawing || drawing.isPast(this.#count)));
  }

  /** What it shows now. There is nothing if it has no frame, or if its frame does not answer. */
  async read(): Promise<Shown | undefined> {
    this.#shown = undefined;
    await this.#drawing?.order('read');
    return this.#shown;
  }

  /** For when it has a new place on the page, or leave to do more. */
  async redraw(): Promise<void> {
    this.erase();
    await this.catchUp();
    this.#onSaid?.();
  }

  /** Removes its frame. The next `catchUp` makes another. */
  erase(): void {
    this.#drawing?.close();
    this.#drawing = undefined;
  }

  /** Removes its frame for good, once that has had all that was sent to it. */
  async end(): Promise<void> {
    this.#isOver = true;
    await this.#drawing?.catchUp(Infinity);
    this.erase();
  }

  dispose(): void {
    this.#isOver = true;
    this.erase();
  }

  setFullscreen(isFullscreen: boolean): void {
    this.#show({ isFullscreen });
    const isOffered = this.#record.later.some(
      ({ event }) => isViewMessage(event) && offersFullscreen(event.message?.params),
    );
    if (isOffered) this.#tell({ displayMode: isFullscreen ? 'fullscreen' : 'inline' });
  }

  /** The trace has the theme in which the run was made, which need not be the reader's. */
  followTheme(): void {
    const theme = this.#screen?.theme();
    if (theme === this.#toldTheme || !this.#drawing?.isInitialized) return;
    this.#toldTheme = theme;
    this.#tell({ theme });
  }

  #tell(params: object): void {
    const method = 'ui/notifications/host-context-changed';
    if (this.#drawing?.isInitialized) this.#drawing.post({ jsonrpc: '2.0', method, params });
  }

  #draw(screen: Screen): Drawing | undefined {
    const source = this.#source;
    const resource = resourceOf(source.trace, this.#record.event);
    if (!this.canRun || 'problem' in resource) return undefined;
    this.#heard = 0;
    this.#show({ notes: [] });

    const frame = screen.openFrame({
      html: STAND_IN + resource.html,
      uiMeta: resource.uiMeta,
      source,
      onMessage: (message) => this.#hear(message),
      onBlocked: (address) => this.#note(`Its policy blocked ${code(address)}.`),
      onClosed: (why) => {
        this.#note(why);
        this.#stop('frame');
      },
    });
    return frame && new Drawing(frame, source.trace, this.#record, (event) => this.#played(event));
  }

  #played(event: AppsEvent): void {
    if (event.what !== 'message') return;
    const result = event.from === 'host' ? event.message?.result : undefined;
    const mode = pickText(result, 'mode');
    if (mode) this.#show({ isFullscreen: mode === 'fullscreen' });
    this.#toldTheme = pickText(result, 'hostContext', 'theme') ?? this.#toldTheme;
    this.followTheme();
  }

  #hear(message: JsonObject): void {
    const { type, extension, server, view } = this.#record.event;
    const own = { type, extension, server, view };
    const { playground: report, method, nth } = message;
    const label = pickText(message, 'label')?.slice(0, 80) ?? '';

    if (report === 'loaded' || report === 'rested') this.#drawing?.hear(report);
    else if (report === 'threw') this.#note(`Its script threw ${code(pickText(message, 'text'))}.`);
    else if (report === 'missed') this.#note(`It has no control ${code(label)} to press.`);
    else if (report === 'shown') {
      const controls = pickList(message, 'controls').filter((each) => typeof each === 'string');
      this.#shown = { text: pickText(message, 'text') ?? '', controls };
    } else if (report === 'pressed') {
      const isLater = typeof nth === 'number' && Number.isSafeInteger(nth) && nth > 0;
      this.#pass({ ...own, what: 'press', label, ...(isLater && { nth }) });
    } else if (method === 'ui/notifications/size-changed') {
      const height = pick(message, 'params', 'height');
      // A frame that is out of sight measures nothing.
      if (typeof height === 'number' && height > 0) this.#show({ height });
    } else if (isTooLarge(message)) {
      this.#stop('messageSize');
    } else {
      const theme = method === 'ui/initialize' && { theme: this.#screen?.theme() };
      this.#pass({ ...own, what: 'message', from: 'view', message, ...theme });
    }
  }

  #pass(said: AppsDecision): void {
    const drawing = this.#drawing;
    if (!drawing) return;
    if (++this.#heard > VIEW_LIMITS.messages) this.#stop('messages');
    else if (drawing.unheard.length >= VIEW_LIMITS.waiting) this.#stop('waiting');
    else {
      drawing.hear(said);
      void drawing.catchUp(this.#count).then(this.#onSaid);
    }
  }

  #stop(limit: Limit): void {
    const { type, extension, server, view } = this.#record.event;
    this.#verdict = { type, extension, server, view, what: 'closed', limit };
    this.dispose();
    this.#onSaid?.();
  }

  #note(note: string): void {
    const { notes } = this.#look;
    if (!notes.includes(note)) this.#show({ notes: [...notes, note].slice(-MOST_NOTES) });
  }

  #show(changes: Partial<Look>): void {
    this.#look = { ...this.#look, ...changes };
    for (const listener of this.#listeners) listener();
  }
}

function isTooLarge(message: JsonObject): boolean {
  return (
    isNestedDeeperThan(message, LIMITS.messageDepth) ||
    JSON.stringify(message).length > VIEW_LIMITS.messageSize
  );
}
