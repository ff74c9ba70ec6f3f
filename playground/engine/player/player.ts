import type { Step } from '../../analysis/explain/step';
import { stepOf } from '../../analysis/explain/step-of';
import { loadAnalysisFor } from '../../analysis/rules/extensions/load';
import type { Decision } from '../../trace/decision';
import type { RunEvent } from '../../trace/events';
import { messageOf } from '../../trace/message-of';
import type { Scenario } from '../../trace/scenario';
import { advance, type Course } from '../run/advance';
import type { Fault } from '../run/faults';
import type { Run, RunOptions } from '../run/run';
import { isTampering } from '../run/tamper';
import { Cursor } from './cursor';
import { DrawingPause } from './drawing-pause';
import { FaultInjector } from './fault-injector';
import { PLAY, RUSH, toReaction, toStep, type Goal } from './goals';
import { NotStarted, type Recording } from './recording';
import { SLICE, Throttle } from './throttle';
import { can, isPlaying, isUnderWay, type View } from './view';

type Move = (cursor: Cursor) => Promise<Goal | undefined> | Goal | undefined;

/** A screen moves a run through this. It has a cursor and one goal, and publishes a `View`. */
export class Player {
  /** Divides every delay. */
  speed = 1;
  #holds = false;
  #goal: Goal | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #view: View;
  /** Moves happen one at a time and in order, however fast the keys are pressed. */
  #lastMove: Promise<unknown> = Promise.resolve();
  readonly #cursor: Cursor;
  readonly #faults = new FaultInjector();
  readonly #listeners = new Set<() => void>();
  readonly #drawing = new DrawingPause(() => {
    this.#throttle.noteDrawing();
    for (const listener of this.#listeners) listener();
  });
  readonly #throttle = new Throttle(
    () => this.#inTurn(() => this.#releaseArrivals()),
    () => void this.#inTurn(() => this.#showArrivals()),
  );

  constructor(scenario: Scenario, options: RunOptions) {
    this.#cursor = new Cursor(new NotStarted(scenario), options, this.#throttle.notify);
    this.#view = this.#describe();
  }

  readonly view = (): View => this.#view;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Starts a scenario. It is shown once it has taken `course`, at `position` or at its end. */
  open(scenario: Scenario, course?: Course<Run>, position = Infinity): Promise<void> {
    const move: Move = async (cursor) => {
      await cursor.start(scenario, course);
      cursor.position = position;
      this.#faults.forget();
      return scenario.isOpenEnded && !course ? this.#rush() : undefined;
    };
    return this.#move(move, { needsRun: false });
  }

  /** Shows what happened somewhere else. */
  openRecording(recording: Recording, position = 1): Promise<void> {
    const move: Move = async (cursor) => {
      await loadAnalysisFor(recording.trace.events);
      cursor.adopt(recording);
      cursor.position = position;
      this.#faults.forget();
      return undefined;
    };
    return this.#move(move, { needsRun: false });
  }

  /**
   * Makes the whole run again in a variation of its scenario, such as over another transport, and
   * shows the same place. Resolves with the decisions that have no place there.
   */
  async vary(scenario: Scenario): Promise<Decision[]> {
    let leftOut: Decision[] = [];
    await this.#move(async (cursor) => {
      leftOut = await cursor.vary(scenario);
      this.#faults.state = undefined;
      return this.#goal?.name === 'fault' ? undefined : this.#goal;
    });
    return leftOut;
  }

  step(): Promise<void> {
    return this.#move(() => this.#step());
  }

  back(): Promise<void> {
    return this.#move((cursor) => void (cursor.position -= 1));
  }

  seek(position: number): Promise<void> {
    return this.#move((cursor) => void (cursor.position = position));
  }

  /** Pauses, or else takes a step at once and then one at a time, as far as the next question. */
  togglePlay(): Promise<void> {
    return this.#move(() => (isPlaying(this.#view) ? undefined : this.#step().then(() => PLAY)));
  }

  /** Ends a goal that takes time. One that only waits for an answer stays. */
  pause(): Promise<void> {
    return this.#inTurn(() => {
      if (!isPlaying(this.#view)) return;
      this.#setGoal(undefined);
      this.#publish(this.#view.problem);
    });
  }

  /** Lets through all that is held, and all that follows from it. */
  rush(): Promise<void> {
    this.#holds = false;
    return this.#move(() => this.#rush());
  }

  setHolds(holds: boolean): void {
    this.#holds = holds;
    this.#view = { ...this.#view, holds };
    // A switch that is drawn late springs back under the pointer.
    this.#drawing.drawNow();
    void this.pause();
    this.#throttle.notify();
  }

  /** Steps on from the cursor until the selected event and the one after it fit, or none is left. */
  stepUntil(fits: (shown?: RunEvent, next?: RunEvent) => boolean): Promise<void> {
    return this.#move(() => ({
      name: 'later-step',
      until: ({ shown, next }) => fits(shown, next),
    }));
  }

  /** Goes to the first step that fits. It waits at any question on the way, and then goes on. */
  goTo(fits: (step: Step) => boolean): Promise<void> {
    return this.#move((cursor) => {
      cursor.position = 0;
      return toStep(fits);
    });
  }

  /** Takes back the last fault, unless the person has done more than answer questions since. */
  undoFault(): Promise<void> {
    return this.#move((cursor) => this.#faults.undoLast(cursor));
  }

  /** Finds the message that a fault is meant for, running on or forking as needed, and strikes. */
  inflict(fault: Fault): Promise<void> {
    return this.#move(async (cursor) => {
      await this.#faults.undoLast(cursor);
      const goal = this.#faults.goalFor(fault, cursor.position, () => this.#holds);
      if (!can(cursor.run, 'replay')) return undefined;
      cursor.position = Infinity;
      return goal;
    });
  }

  /** Calls off a fault that is still waiting for its message. */
  disarm(): Promise<void> {
    return this.#move(() => void (this.#faults.state = undefined));
  }

  /** Decides at the cursor. If the recording goes on differently from there, the run forks. */
  decide(decision: Decision): Promise<void> {
    return this.#move(async (cursor) => {
      await this.#faults.decide(cursor, decision, this.#goal);
      if (isTampering(decision)) return this.#holds ? undefined : toReaction(cursor);
      if (isUnderWay(this.#view)) return this.#goal;
      return this.#goal === RUSH || cursor.run.scenario.isOpenEnded ? this.#rush() : undefined;
    });
  }

  /** Decides after all that is recorded, so that nothing is lost, and lets what follows through. */
  append(decision: Decision): Promise<void> {
    return this.#move(async (cursor) => {
      cursor.position = Infinity;
      await this.#faults.decide(cursor, decision, this.#goal);
      return this.#rush();
    });
  }

  /** Resolves when every move that has been asked for is made. */
  async settled(): Promise<void> {
    await this.#lastMove;
  }

  close(): Promise<void> {
    return this.#inTurn(() => {
      this.#setGoal(undefined);
      this.#cursor.adopt(new NotStarted(this.#view.scenario));
    });
  }

  /** Makes a move, and sets out for the goal that it gives. */
  #move(move: Move, { needsRun = true, isDue = false } = {}): Promise<void> {
    return this.#inTurn(async () => {
      const cursor = this.#cursor;
      let problem: string | undefined;
      try {
        if (needsRun && cursor.run instanceof NotStarted) await cursor.start(cursor.run.scenario);
        const wasLive = cursor.run.kind === 'live';
        const goal = await move(cursor);
        if (goal?.name !== 'fault' && !wasLive) this.#faults.forgetUnlessStruck();
        await this.#pursue(goal, isDue);
      } catch (error) {
        this.#setGoal(undefined);
        problem = messageOf(error);
      }
      this.#publish(problem);
      if (cursor.run.kind === 'live' && cursor.run.next) this.#throttle.notify();
    });
  }

  /** Goes as far toward a goal as it may now. `isDue` says that the next step's delay is over. */
  async #pursue(goal: Goal | undefined, isDue: boolean): Promise<void> {
    this.#setGoal(goal);
    if (!goal) return;
    const cursor = this.#cursor;
    const { until, delay, outlastsQuestions, after } = goal;
    const [start, end] = [cursor.position, performance.now() + SLICE];
    const isThere = (): boolean => until?.(cursor) ?? false;
    const mustWait = (): boolean =>
      delay !== undefined &&
      (cursor.position === start ? !isDue : delay(cursor) > 0 || performance.now() > end);
    await this.#advance(() => isThere() || mustWait());

    if (!isThere() && delay && cursor.next) {
      const goOn = (): unknown =>
        this.#goal?.delay && this.#move(() => this.#goal, { isDue: true });
      // A move that is still on its way may end the goal, or fail with a problem that has to stay.
      this.#timer = setTimeout(() => void this.settled().then(goOn), delay(cursor) / this.speed);
    } else if (isThere() || !outlastsQuestions || cursor.run.trace.openQuestions().length === 0) {
      await this.#pursue(await after?.(cursor), false);
    }
  }

  #setGoal(goal: Goal | undefined): void {
    clearTimeout(this.#timer);
    this.#goal = goal;
  }

  async #advance(until: () => boolean): Promise<undefined> {
    await advance(this.#cursor, {
      until,
      decide: ({ run, next }) => (next === run.next ? this.#faults.strike(run) : undefined),
    });
  }

  #step(): Promise<undefined> {
    let steps = 0;
    return this.#advance(() => steps++ > 0);
  }

  /** A live run needs no goal for this, since the throttle lets its messages through. */
  #rush(): Goal | undefined {
    if (this.#holds) return undefined;
    this.#cursor.position = Infinity;
    return this.#cursor.run.kind === 'simulated' ? RUSH : undefined;
  }

  /** Resolves with whether more is waiting. */
  async #releaseArrivals(): Promise<boolean> {
    const { run } = this.#cursor;
    const end = performance.now() + SLICE;
    const hasMore = (): boolean => run.kind === 'live' && run.next !== undefined && !this.#holds;
    try {
      await run.keepTime?.();
      const until = (): boolean => !hasMore() || performance.now() > end;
      await advance(run, { until, decide: () => this.#faults.strike(run) });
      await this.#meetArrival();
    } catch (error) {
      this.#publish(messageOf(error));
    }
    return hasMore();
  }

  /** What comes from outside is treated like a request by hand. A person's own doing never waits. */
  async #meetArrival(): Promise<void> {
    const { run, position } = this.#cursor;
    const { arrival, trace, scenario, kind } = run;
    if (!arrival || (this.#goal && this.#goal !== RUSH)) return;
    if (position === trace.length && stepOf(trace, arrival, position).from.role === 'user')
      await this.#step();
    if (kind === 'simulated' && scenario.isOpenEnded) await this.#pursue(this.#rush(), false);
  }

  #showArrivals(): void {
    const [now, shown] = [this.#cursor.describe(), this.#view];
    const fields = ['trace', 'length', 'held', 'waitsFor'] as const;
    if (fields.some((field) => now[field] !== shown[field])) this.#publish(shown.problem);
  }

  #inTurn<Result>(job: () => Promise<Result> | Result): Promise<Result> {
    const result = this.#lastMove.then(job);
    this.#lastMove = result;
    return result;
  }

  /** Only in turn: halfway through a step nothing is held, and the run would seem to be over. */
  #publish(problem: string | undefined): void {
    this.#view = this.#describe(problem);
    const cursor = this.#cursor;
    const isRushing = this.#goal === RUSH && cursor.next !== undefined && !RUSH.delay?.(cursor);
    this.#drawing.draw(cursor.run, { holds: this.#holds, isRushing });
  }

  #describe(problem?: string): View {
    const own = { goal: this.#goal?.name, holds: this.#holds, inflicted: this.#faults.state };
    return { ...this.#cursor.describe(problem), ...own };
  }
}
