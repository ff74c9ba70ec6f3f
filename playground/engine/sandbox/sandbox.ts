import type * as z from 'zod';
import { LIMITS } from '../../trace/limits';
import type { Activity } from '../time/activity';
import type { Clock, Sleeper } from '../time/clock';
import type { CreateIsolate, Isolate } from './isolate';
import { Report, type Control } from './protocol';

/** What a shell reports for a process that was ended with SIGKILL. */
const KILLED = 137;
const LOAD_TIME = 60_000;

export interface Surroundings {
  activity: Activity;
  clock: Clock;
}

export type Output = Exclude<Report, { type: 'ready' | 'idle' }>;

export interface Launch<Program, Extra> {
  program: Program;
  createIsolate: CreateIsolate;
  /** What its runtime reports, besides what every sandbox does. */
  reports: z.ZodType<Extra>;
}

/**
 * One process, seen from the page. It works in lockstep: it is given one command, does all
 * that follows from it, and then does nothing until the next. That makes a run repeatable.
 */
export class Sandbox<Program, Command, Extra> implements Sleeper {
  nextDue = Infinity;
  /** Resolves once the program has done all that it does unasked. */
  readonly started: Promise<void>;

  readonly #surroundings: Surroundings;
  readonly #reports: z.ZodType<Extra>;
  readonly #onOutput: (output: Output | Extra) => void;
  readonly #isolate: Isolate;
  #now = 0;
  #running = true;
  #finishTurn = (): void => undefined;

  constructor(
    { program, createIsolate, reports }: Launch<Program, Extra>,
    surroundings: Surroundings,
    onOutput: (output: Output | Extra) => void,
  ) {
    this.#reports = reports;
    this.#surroundings = surroundings;
    this.#onOutput = onOutput;
    this.#isolate = createIsolate();
    surroundings.clock.sleepers.add(this);

    void this.#takeTurn(LOAD_TIME, 'The browser did not start the sandbox.', () => {
      this.#isolate.port.onmessage = ({ data }) => this.#receive(data);
    });
    this.started = this.send({ type: 'start', program });
  }

  get isRunning(): boolean {
    return this.#running;
  }

  send(command: Control<Program> | Command): Promise<void> {
    const complaint = `Stopped: the code ran for ${LIMITS.busyTime / 1000} s without yielding. Is there an endless loop?`;
    return this.#takeTurn(LIMITS.busyTime, complaint, () => {
      this.#isolate.port.postMessage({ ...command, now: this.#surroundings.clock.now });
    });
  }

  async wake(until: number): Promise<number> {
    // A process that exits in a timer does not get to report the time.
    this.#now = this.nextDue;
    await this.send({ type: 'wake', until });
    return Math.min(until, Math.max(this.#now, this.#surroundings.clock.now));
  }

  /** Ends the process the hard way, and reports that it did. */
  kill(): void {
    this.#exit(KILLED);
  }

  /** Ends the process without a word, when the whole run is thrown away. */
  dispose(): void {
    this.#running = false;
    this.#surroundings.clock.sleepers.delete(this);
    this.#isolate.terminate();
    this.#finishTurn();
  }

  #takeTurn(timeLimit: number, complaint: string, begin: () => void): Promise<void> {
    return this.#surroundings.activity.inTurn(async () => {
      if (!this.#running) return;
      const callOff = watchdog(timeLimit, () => {
        this.#onOutput({ type: 'stderr', bytes: new TextEncoder().encode(`${complaint}\n`) });
        this.kill();
      });

      await new Promise<void>((resolve) => {
        this.#finishTurn = resolve;
        begin();
      });
      callOff();
    });
  }

  #receive(data: unknown): void {
    if (!this.#running) return;
    const { data: report } = Report.safeParse(data);
    if (!report) {
      const extra = this.#reports.safeParse(data);
      if (extra.success) this.#onOutput(extra.data);
      return;
    }

    if (report.type === 'idle') {
      this.#now = report.now;
      this.nextDue = report.nextDue ?? Infinity;
    }
    if (report.type === 'idle' || report.type === 'ready') this.#finishTurn();
    else if (report.type === 'exit') this.#exit(report.code);
    else this.#onOutput(report);
  }

  #exit(code: number): void {
    if (!this.#running) return;
    this.dispose();
    this.#onOutput({ type: 'exit', code });
  }
}

const TICKS = 6;

/**
 * Calls `onTimeout` after `duration` of real time, unless the returned function is called first. It
 * counts ticks, so a page that was busy or asleep does not blame the sandbox for the lost time.
 */
function watchdog(duration: number, onTimeout: () => void): () => void {
  let ticks = 0;
  const timer = setInterval(() => {
    if (++ticks === TICKS) onTimeout();
  }, duration / TICKS);
  return () => clearInterval(timer);
}
