import { extensionMessageIn } from '../analysis/explain/extensions';
import { offeringOf } from '../analysis/explain/offerings';
import { checkTrace } from '../analysis/rules/check';
import { advance, type Course } from '../engine/run/advance';
import type { Run } from '../engine/run/run';
import { methodOf } from '../protocol/message';
import { isOlderRevision } from '../protocol/revisions';
import type { Decision } from '../trace/decision';
import type { RunEvent, Sender } from '../trace/events';
import { LIMITS } from '../trace/limits';
import { CheckFailure, type Evidence } from './check';
import { Seen } from './seen';

/** A check's hold on one run: it makes decisions there, and reads the trace. */
export class Probe {
  constructor(readonly run: Run) {}

  /** Decides, and lets the run go on until it rests, or until `isWanted` takes the held event. */
  async decide(decision: Decision, isWanted?: (held: RunEvent) => boolean): Promise<void> {
    await this.run.decide(decision);
    await this.take({ until: ({ next }) => next !== undefined && isWanted?.(next) === true });
  }

  /** Has the run take a course, within the limit of a check. */
  async take({ until, decide }: Course<Run> = {}): Promise<void> {
    const isTooLong = ({ next, trace }: Run): boolean =>
      next !== undefined && trace.length >= LIMITS.checkEvents;
    await advance(this.run, { decide, until: (run) => isTooLong(run) || until?.(run) === true });
    if (!isTooLong(this.run)) return;
    const limit = LIMITS.checkEvents.toLocaleString('en');
    this.fail(`The run was stopped after ${limit} events. Does something repeat for ever?`);
  }

  /** The revision that the run's server speaks, once it has said. */
  get revision(): string | undefined {
    return offeringOf(this.run.trace, this.run.servers[0]?.name ?? '')?.version;
  }

  get isOlder(): boolean {
    return isOlderRevision(this.revision);
  }

  /** What one side has put on the wire, perhaps only with one method. */
  messages(from: Sender, method?: string): Seen[] {
    const { isOlder } = this;
    return this.run.trace.events.flatMap((event, position) =>
      event.type === 'wire' &&
      event.from === from &&
      (method === undefined || methodOf(event.message) === method)
        ? new Seen(event, position, (reason) => this.fail(reason, position), isOlder)
        : [],
    );
  }

  /** The response to a request, if it has had one. */
  responseTo({ position }: Seen): Seen | undefined {
    const answer = this.run.trace.answerTo(position);
    return this.messages('server').find((message) => message.position === answer);
  }

  /** The responses to the client's requests with one method, such as a task's polls. */
  answersTo(method: string): Seen[] {
    return this.messages('client', method).flatMap((request) => this.responseTo(request) ?? []);
  }

  /** Fails at the first MUST that this side broke. What the check itself forged is not counted. */
  expectNoBreach(by: Sender | 'view'): void {
    const finding = checkTrace(this.run.trace.events).find(
      (found) =>
        found.by === by && found.rule.level === 'MUST' && !found.isForged && !found.sdkDeviation,
    );
    if (finding) this.fail(`${finding.message} ${finding.rule.demand}`, finding.position);
  }

  fail(reason: string, position?: number): never {
    throw new CheckFailure(reason, this.evidence(position));
  }

  /** Left to itself, it points at the latest message. */
  evidence(position?: number): Evidence {
    const { scenario, decisions, trace, kind, masked } = this.run;
    const latest = trace.events.findLastIndex((event) =>
      event.type === 'wire' ? event.message : extensionMessageIn(event),
    );
    return {
      scenario,
      decisions: [...decisions],
      length: trace.length,
      position: position ?? (latest < 0 ? trace.length - 1 : latest),
      ...(kind === 'live' && { recording: [...masked.trace.events] }),
    };
  }

  /** A verdict quotes the server, and a real one has the learner's environment. */
  mask(reason: string): string {
    return this.run.kind === 'live' ? this.run.masked.trace.hide(reason) : reason;
  }
}
