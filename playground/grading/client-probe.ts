import { code, count } from '../analysis/explain/phrasing';
import { agreeTo, answering } from '../engine/run/courses';
import { Run, type RunOptions } from '../engine/run/run';
import { canonicalJson } from '../protocol/canonical-json';
import { parseJson } from '../protocol/json';
import { kindOf } from '../protocol/message';
import { shorten } from '../protocol/shorten';
import type { Answer } from '../trace/decision';
import type { EventOf, QuestionEvent, TransportKind } from '../trace/events';
import type { ServerSpec } from '../trace/server-spec';
import type { Located } from '../trace/trace';
import { CheckFailure } from './check';
import { Probe } from './probe';
import type { Seen } from './seen';

export interface ClientSetup {
  /** The counterpart: the name of a sample, or a whole specification. */
  server: string | ServerSpec;
  /** Left out, stdio. */
  transport?: TransportKind;
  /** JSON, which `run` gets as `input`. */
  input?: unknown;
  /** What the user says to each question. Given nothing, they allow, and submit a form's defaults. */
  answer?: (question: QuestionEvent) => Answer | undefined;
  seed?: string;
}

/** A run of the learner's client against a real server, from its start to its end. */
export class ClientProbe extends Probe {
  static async start(
    source: string,
    setup: ClientSetup,
    options: RunOptions,
  ): Promise<ClientProbe> {
    const { server, transport = 'stdio', input, seed } = setup;
    const scenario = {
      id: 'check',
      title: 'A check of your client',
      summary: 'The run on which your code was judged.',
      servers: [typeof server === 'string' ? { name: server, sample: server } : server],
      transport,
      program: { source, input },
      seed,
      notes: [],
    };
    return new ClientProbe(await Run.start(scenario, options));
  }

  /** Runs the program to its end, answering as the user. It fails here if it crashes at the start. */
  async finish(answer: ClientSetup['answer']): Promise<void> {
    await this.take(
      answering((question) => {
        const given = this.#ending ? undefined : (answer?.(question.event) ?? agreeTo(question));
        return given && { ...given, question: question.position };
      }),
    );

    const ending = this.#ending;
    if (!ending) {
      const failure = this.run.trace.events.findLast((event) => event.type === 'failure');
      this.fail(failure?.text ?? 'Your client did not finish.', this.run.trace.length - 1);
    }
    if (ending.event.what === 'stop' && this.messages('client').length === 0) {
      throw new CheckFailure(`Your client ${this.outcome}`, this.evidence(ending.position), true);
    }
  }

  /** The requests that the client made, perhaps only with one method. */
  requests(method?: string): Seen[] {
    return this.messages('client', method).filter(
      ({ event }) => kindOf(event.message) === 'request',
    );
  }

  /** The first request with this method, which there must be. */
  request(method: string): Seen {
    const [first] = this.requests(method);
    return first ?? this.failAtEnd(`No \`${method}\` was sent. Your client ${this.outcome}`);
  }

  /** The response to a request, which there must be. */
  replyTo(request: Seen): Seen {
    const response = this.responseTo(request);
    if (response) return response;
    // A server ignores what it cannot read as a request.
    this.expectNoBreach('client');
    return request.fail(`This request got no response. Your client ${this.outcome}`);
  }

  /** What the user was asked, in order. */
  get questions(): Located<QuestionEvent>[] {
    return this.run.trace.events.flatMap((event, position) =>
      event.type === 'consent-request' || event.type === 'input-request' ? { position, event } : [],
    );
  }

  /** How `run` ended, in words that finish "Your client…". */
  get outcome(): string {
    const { what, text = '' } = this.#ending?.event ?? {};
    if (what === 'return') return `returned ${code(text)}.`;
    if (what === 'throw') return `threw ${text.slice(0, 1000)}`;
    const log = this.#events.filter(({ event }) => event.what === 'log').slice(-3);
    return [
      `stopped. ${text}`,
      ...log.map(({ event }) => event.text.slice(0, 1000).trimEnd()),
    ].join('\n');
  }

  /** What `run` returned, as JSON carries it. It fails if `run` did not return. */
  returned(): unknown {
    const { what, text = '' } = this.#ending?.event ?? {};
    if (what !== 'return') this.failAtEnd(`Your client ${this.outcome}`);
    return parseJson(text);
  }

  /** `what` names the value, as in "the forecast for Bergen". */
  expectReturn(expected: unknown, what: string): void {
    const difference = describeDifference(this.returned(), expected);
    if (difference) this.failAtEnd(`\`run\` should return ${what}. ${difference}`);
  }

  /** `when` names the case, as in "On a correct server". */
  expectNoThrow(when: string): void {
    if (this.#ending?.event.what === 'return') return;
    this.failAtEnd(`${when}, \`run\` should return, but it ${this.outcome}`);
  }

  /** `when` names the case, as in "With no version in common". */
  expectThrow(when: string, mentions: readonly string[] = []): void {
    const { what, text = '' } = this.#ending?.event ?? {};
    if (what !== 'throw') this.failAtEnd(`${when}, \`run\` should throw, but it ${this.outcome}`);
    const missing = mentions.find((mention) => !text.includes(mention));
    if (missing === undefined) return;
    this.failAtEnd(
      `${when}, the error should say “${shorten(missing)}”, but \`run\` ${this.outcome}`,
    );
  }

  /** Fails, and points at how `run` ended. */
  failAtEnd(reason: string): never {
    return this.fail(reason, this.#ending?.position);
  }

  get #ending(): Located<EventOf<'program'>> | undefined {
    return this.#events.find(({ event }) => event.what !== 'log');
  }

  get #events(): Located<EventOf<'program'>>[] {
    return this.run.trace.events.flatMap((event, position) =>
      event.type === 'program' ? { position, event } : [],
    );
  }
}

/** In a list, names the first item that is wrong: a shortened list may not reach it. */
function describeDifference(actual: unknown, expected: unknown, it = 'It'): string | undefined {
  if (canonicalJson(actual) === canonicalJson(expected)) return undefined;
  if (!Array.isArray(actual) || !Array.isArray(expected)) {
    return `${it} should be ${describe(expected)}, but is ${describe(actual)}.`;
  }
  if (actual.length !== expected.length) {
    return `${it} should have ${count(expected.length, 'item')}, but has ${actual.length}.`;
  }
  return expected
    .map((item, index) => describeDifference(actual[index], item, `Item ${index + 1}`))
    .find(Boolean);
}

/** A text that holds JSON would look just like the value that it holds. */
function describe(value: unknown): string {
  if (value === undefined) return '`undefined`';
  return typeof value === 'string' ? `the text ${code(value)}` : code(value);
}
