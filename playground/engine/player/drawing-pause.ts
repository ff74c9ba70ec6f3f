import { kindOf } from '../../protocol/message';
import type { Playable } from '../run/playable';

/** Milliseconds for which the page is left undrawn, while more is about to happen. */
const PAUSE = 100;

/**
 * An answer that arrives while the page is drawing is noticed, and so timed, only afterwards. That
 * would be most of a quick call's duration. So drawing waits for the answer, if it comes soon.
 * It also waits for the end of a rush, since drawing its steps would take longer than making them.
 */
export class DrawingPause {
  readonly #draw: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(draw: () => void) {
    this.#draw = draw;
  }

  /** `holds` says that a request at the gate is not about to leave. */
  draw(run: Playable, { holds, isRushing }: { holds: boolean; isRushing: boolean }): void {
    if (isRushing || isTiming(run, holds)) this.#timer ??= setTimeout(() => this.drawNow(), PAUSE);
    else this.drawNow();
  }

  drawNow(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#draw();
  }
}

function isTiming({ kind, next, trace, now }: Playable, holds: boolean): boolean {
  if (kind !== 'live') return false;
  if (!holds && next?.type === 'wire' && kindOf(next.message) === 'request') return true;
  const sent = trace.events[trace.openRequests().at(-1)?.position ?? -1];
  return sent !== undefined && now - sent.time < PAUSE;
}
