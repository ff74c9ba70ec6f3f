import type { Decision } from '../../trace/decision';
import type { RunEvent } from '../../trace/events';
import type { Scenario } from '../../trace/scenario';
import { advance, type Course, type Movable } from '../run/advance';
import { asRecorded } from '../run/courses';
import type { Playable } from '../run/playable';
import { isAnswer, isRecordedAt, replyTo } from '../run/reply-to';
import { Run, type RunOptions } from '../run/run';
import { Follower } from './follower';
import { sameExtentOf } from './jobs';
import { NotStarted } from './recording';
import { can, type View } from './view';

/** A place in a run. Going back only looks; deciding differently there forks the run. */
export class Cursor implements Movable {
  #run: Playable;
  /** At the end it is infinite, and so stays there as a live run grows. */
  #position = Infinity;
  readonly #options: RunOptions;
  readonly #onChange: () => void;

  constructor(run: Playable, options: RunOptions, onChange: () => void) {
    this.#run = run;
    this.#options = options;
    this.#onChange = onChange;
  }

  get run(): Playable {
    return this.#run;
  }

  /** How many events are shown as having happened. */
  get position(): number {
    return Math.min(this.#position, this.#run.trace.length);
  }

  set position(position: number) {
    this.#position = position < this.#run.trace.length ? Math.max(0, position) : Infinity;
  }

  get shown(): RunEvent | undefined {
    return this.#run.trace.events[this.position - 1];
  }

  get next(): RunEvent | undefined {
    return this.#run.trace.events[this.position] ?? this.#run.next;
  }

  async step(): Promise<void> {
    if (this.#position === Infinity) await this.#run.step();
    else this.position++;
  }

  async decide(decision: Decision): Promise<void> {
    const { kind, scenario, trace, decisions } = this.#run;
    if (kind === 'live') this.position = Infinity;
    const { position } = this;

    if (isAnswer(decision)) {
      // A second click on the same button finds its question answered already.
      if (!replyTo(trace, position, decision)) return;
      if (isRecordedAt(trace, position, decision)) return this.step();
    }
    if (position === trace.length || !can(this.#run, 'replay')) return this.#run.decide(decision);
    const earlier = decisions.filter((each) => each.position < position);
    await this.start(scenario, asRecorded([...earlier, { position, decision }], position + 1));
  }

  /** Goes to the end of a new run. If that cannot take its course, the old one stays. */
  async start(scenario: Scenario, course: Course<Run> = { until: () => true }): Promise<void> {
    const run = await Run.start(scenario, this.#options);
    await advance(run, course).catch((error: unknown) => {
      run.dispose();
      throw error;
    });
    this.adopt(run);
  }

  /** Goes to the same place in a variation of the run. Resolves with what that has no place for. */
  async vary(scenario: Scenario): Promise<Decision[]> {
    const [leader, position] = [this.#run, this.#position];
    const follower = new Follower(
      leader,
      leader.made.filter(({ isMove }) => !isMove),
    );
    await this.start(scenario, follower);
    if (position !== Infinity)
      this.position = sameExtentOf(position, leader.trace, this.#run.trace);
    return follower.leftOut.map(({ decision }) => decision);
  }

  /** The part of a view that does not depend on where the player is going. */
  describe(problem?: string): Omit<View, 'goal' | 'holds' | 'inflicted'> {
    const { kind, scenario, servers, decisions, next, masked, waitsFor } = this.#run;
    const held = next && masked.held(next);
    return {
      ...{ kind, scenario, servers, decisions, held, waitsFor },
      trace: masked.trace,
      length: masked.trace.length,
      cursor: this.position,
      isLoading: this.#run instanceof NotStarted && problem === undefined,
      problem: masked.masker.hide(problem),
    };
  }

  adopt(run: Playable): void {
    this.#run.dispose();
    this.#run = run;
    run.onChange = this.#onChange;
    this.position = Infinity;
  }
}
