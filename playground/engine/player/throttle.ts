import { nextTask } from '../time/next-task';

/** Milliseconds of work between two chances for the page to respond. */
export const SLICE = 15;
/** Milliseconds between two drawings of a flood. */
const FRAME = 80;

/** Lets a live run's messages through as they arrive, however fast, without freezing the page. */
export class Throttle {
  readonly #release: () => Promise<boolean>;
  readonly #show: () => void;
  #hasNews = false;
  #isReleasing = false;
  #lastShown = -Infinity;
  #willShow = false;

  /** `release` works for one slice, and resolves with whether more is waiting. */
  constructor(release: () => Promise<boolean>, show: () => void) {
    this.#release = release;
    this.#show = show;
  }

  readonly notify = (): void => {
    this.#hasNews = true;
    if (this.#isReleasing) return;
    [this.#hasNews, this.#isReleasing] = [false, true];
    void this.#release().then(async (hasMore) => {
      this.#showSoon();
      if (hasMore) await nextTask();
      this.#isReleasing = false;
      if (hasMore || this.#hasNews) this.notify();
    });
  };

  /** Only a real drawing makes the next one wait, so a quick answer is shown as soon as it comes. */
  noteDrawing(): void {
    this.#lastShown = performance.now();
  }

  #showSoon(): void {
    if (this.#willShow) return;
    this.#willShow = true;
    setTimeout(
      () => {
        this.#willShow = false;
        this.#show();
      },
      Math.max(0, this.#lastShown + FRAME - performance.now()),
    );
  }
}
