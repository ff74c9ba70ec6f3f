import { offeringOf } from '../analysis/explain/offerings';
import { serverOutput } from '../analysis/explain/server-output';
import { EVERY_CAPABILITY } from '../engine/host/usual-clients';
import { Run, type RunOptions } from '../engine/run/run';
import type { JsonObject } from '../protocol/json';
import { isResponse, methodOf } from '../protocol/message';
import { PROTOCOL_VERSION } from '../protocol/revisions';
import { asList, type SentDeclaration } from '../protocol/sent';
import type { Answer, Decision } from '../trace/decision';
import type { HttpHeaders, TransportKind } from '../trace/events';
import { LIMITS } from '../trace/limits';
import type { ClientSettings, Scenario } from '../trace/scenario';
import type { ServerSpec } from '../trace/server-spec';
import { CheckFailure, type Work } from './check';
import { Probe } from './probe';
import type { Seen } from './seen';

/** The host's name for the learner's server. */
export const SERVER = 'yours';

const UNATTENDED = { timeout: LIMITS.checkRequestTime, isUnattended: true };

export interface ServerSetup extends Pick<ServerSpec, 'era' | 'mathSeed' | 'extensions'> {
  /** Left out, stdio, which a learner's own program always gets. */
  transport?: TransportKind;
  /** Where the client differs from one that declares every capability. */
  client?: Partial<ClientSettings>;
  seed?: string;
}

/** The learner's server, with the playground's real host and client connected to it. */
export class ServerProbe extends Probe {
  static async start(work: Work, setup: ServerSetup, options: RunOptions): Promise<ServerProbe> {
    const { transport = 'stdio', client, era, seed, mathSeed, extensions } = setup;
    const isCode = typeof work === 'string';
    const spec: ServerSpec = isCode
      ? { name: SERVER, sample: SERVER, source: work, era, mathSeed, extensions }
      : { name: SERVER, isLive: true, transport: 'stdio', era, extensions };
    const scenario: Scenario = {
      id: 'check',
      title: 'A check of your server',
      summary: 'The run on which your code was judged.',
      servers: [spec],
      transport: spec.transport ?? transport,
      client: { ...EVERY_CAPABILITY, ...client, ...(!isCode && UNATTENDED) },
      seed,
      isCheck: true,
      notes: [],
    };
    const reach = isCode ? undefined : () => work.server;
    return new ServerProbe(await Run.start(scenario, { ...options, reach }));
  }

  async connect(): Promise<void> {
    await this.take();
    const { since = 0, version, failure } = offeringOf(this.run.trace, SERVER) ?? {};
    const isReal = this.run.kind === 'live';
    if (isReal && version === undefined)
      this.#giveUp(this.#withOutput(failure?.text ?? 'The server did not answer.'));
    // A real older server may exit at `server/discover`, and is then started again.
    this.#expectAlive(isReal ? since : 0, true);
  }

  expectThisRevision(): void {
    if (!this.isOlder) return;
    this.#giveUp(
      `This exercise is about ${PROTOCOL_VERSION}, and your program speaks ${this.revision ?? ''}. It needs a newer SDK.`,
    );
  }

  /** Closes its input, and lets it exit. Only then does a real process empty its buffers. */
  hangUp(): Promise<void> {
    return this.decide({ type: 'remove-server', server: SERVER });
  }

  /** A tool's declaration, and the list in which it came. */
  tool(name: string): { declaration: SentDeclaration; list: Seen } {
    const request = this.messages('client', 'tools/list').at(-1);
    const list = request && this.responseTo(request);
    if (!list) this.fail(`The server lists no tools. It needs one called \`${name}\`.`);
    const declaration = asList(list.event.message?.result?.tools).find(
      (tool) => tool?.name === name,
    );
    list.expect(declaration !== undefined, `The list has no tool called \`${name}\`.`);
    return { declaration, list };
  }

  /** Resolves with the response, which may be `input_required`. Then `answer` goes on. */
  request(method: string, params: JsonObject = {}): Promise<Seen> {
    return this.respondTo({ type: 'request', server: SERVER, method, params });
  }

  call(name: string, input: JsonObject = {}): Promise<Seen> {
    this.tool(name);
    return this.request('tools/call', { name, arguments: input });
  }

  /** Answers the server's question, and resolves with the response to the retry. */
  answer(answer: Answer): Promise<Seen> {
    if (this.run.trace.openQuestions().length === 0) {
      this.fail('The user should have been asked a question here, and was not.');
    }
    return this.respondTo(answer);
  }

  /** Makes a call, and stops with it held at the gate, where it can be edited. */
  holdCall(name: string, input: JsonObject = {}): Promise<void> {
    this.tool(name);
    const params = { name, arguments: input };
    return this.holdAfter({ type: 'request', server: SERVER, method: 'tools/call', params });
  }

  /** Stops with the call that follows from a decision held, such as the retry after an answer. */
  async holdAfter(decision: Decision): Promise<void> {
    const from = this.run.trace.length;
    await this.decide(
      decision,
      (held) => held.type === 'wire' && methodOf(held.message) === 'tools/call',
    );
    if (this.run.next) return;
    this.#expectAlive(from, false);
    this.fail('The client could not make its next call.', this.run.trace.length - 1);
  }

  /** Sends a message past the SDK. Over HTTP, `headers` are all that it carries. */
  sendRaw(message: JsonObject, headers?: HttpHeaders): Promise<Seen> {
    const text = JSON.stringify(message);
    return this.respondTo({ type: 'send-raw', server: SERVER, text, headers });
  }

  /** Makes any decision, and resolves with the last response that follows from it. */
  async respondTo(decision: Decision): Promise<Seen> {
    const from = this.run.trace.length;
    await this.decide(decision);
    await this.#awaitAnswer(from);
    const response = this.messages('server').findLast(
      ({ event, position }) => position >= from && (isResponse(event.message) || event.response),
    );
    const failure = this.run.trace.events.slice(from).find((event) => event.type === 'failure');
    // An SDK sends only valid results, but a program that is written without one may not.
    if (failure && this.run.kind === 'live' && response?.pick('result') !== undefined)
      response.fail(`A client refuses this result. ${failure.text}`);
    if (response) return response;

    this.#expectAlive(from, false);
    return this.fail(failure?.text ?? 'The server did not answer.', this.run.trace.length - 1);
  }

  /** A run rests while a question is open, though a real server may still owe a later answer. */
  async #awaitAnswer(from: number): Promise<void> {
    const { run } = this;
    const deadline = run.now + LIMITS.checkRequestTime;
    const isSince = ({ position }: { position: number }): boolean => position >= from;
    const isOwed = (): boolean =>
      run.trace.openRequests().some(isSince) && !run.trace.openQuestions().some(isSince);
    while (run.kind === 'live' && run.isWaiting && isOwed() && run.now < deadline) {
      await new Promise<void>((resolve) => (run.onChange = resolve));
      await this.take();
    }
  }

  #expectAlive(from: number, isFatal: boolean): void {
    const { events } = this.run.trace;
    const exit = events.findIndex(({ type }, position) => position >= from && type === 'exit');
    if (exit < 0) return;
    // The sandbox's stack trace is kept, since the page links to the line that it names.
    const log = events
      .slice(from, exit)
      .flatMap((event) => (event.type === 'log' ? event.text : []));
    const reason =
      this.run.kind === 'live'
        ? this.#withOutput('The server exited.')
        : ['The server exited.', ...log.slice(-5)].join('\n');
    throw new CheckFailure(reason, this.evidence(exit), isFatal);
  }

  #withOutput(reason: string): string {
    const printed = serverOutput(this.run.masked.trace.events, SERVER);
    return printed ? `${reason}\n${printed}` : reason;
  }

  /** Every other check would fail in the same way. */
  #giveUp(reason: string): never {
    throw new CheckFailure(reason, this.evidence(), true);
  }
}
