import {
  isJSONRPCRequest,
  StreamableHTTPClientTransport,
  type Client,
  type RequestOptions,
  type Transport,
} from '@modelcontextprotocol/client';
import { parseJson } from '../../protocol/json';
import { kindOf } from '../../protocol/message';
import { isOlderRevision } from '../../protocol/revisions';
import type { SentMessage } from '../../protocol/sent';
import type { EventOf, RequestHead, WireEvent } from '../../trace/events';
import { LIMITS } from '../../trace/limits';
import type { ClientSettings } from '../../trace/scenario';
import type { SignIn } from '../oauth/authorizing-transport';
import type { Clock } from '../time/clock';
import type { Endpoint } from '../wire/endpoint';
import type { Gate } from '../wire/gate';
import { HttpLink } from '../wire/http-link';
import { StdioLink } from '../wire/stdio-link';
import { createClient, createHttpTransport, openingRevision, timeLimit } from './create-client';
import { diagnose } from './diagnose';
import { discoveryProblem, EraProbe, whyNotOlder } from './discovery';
import { describeExit, explainRejection, hasOwnCredentials } from './explain-rejection';
import { OlderSession } from './older-session';
import { OpenRequests } from './open-requests';
import { PendingRequest, waitForForged } from './pending-request';
import { LateDiscovery, RequestFailure } from './request-failure';

/**
 * The SDK's timeouts run on real time, and would fire while a learner reads. This is the longest
 * delay that a timer accepts; the run's own clock does the timing out.
 */
const NEVER = 2 ** 31 - 1;

export interface ConnectionOptions {
  name: string;
  endpoint: Endpoint;
  settings: ClientSettings;
  /** How to get a token, should a server over HTTP ask for one. */
  signIn?: SignIn;
  isLive?: true;
  /** Whether its code is the site's own, with no edit. */
  isSample?: boolean;
  isNameGuessed?: true;
  gate: Gate;
  clock: Clock;
}

export interface Opening {
  /** Opens with the handshake, for this reason. */
  fallback?: EventOf<'connect'>['fallback'];
  /** Milliseconds to wait for `server/discover`, with no handshake after a silence. */
  discoveryTime?: number;
}

interface SendOptions {
  withProgress?: boolean;
  /** For a subscription, which can still be cancelled after it is acknowledged. */
  staysOpen?: boolean;
}

/** One SDK client on one transport: over stdio, for the life of one process. */
export class Connection {
  readonly client: Client;
  /** Set once the server's process is known to have ended. */
  exitCode: number | undefined;
  /** Called if a server that got the handshake answers `server/discover` after all. */
  onLateDiscovery?: () => void;
  /** Called once a lost session has been replaced. */
  onNewSession?: () => void;

  readonly #options: ConnectionOptions;
  readonly #link: StdioLink | HttpLink;
  readonly #transport: Transport;
  readonly #requests = new OpenRequests();
  /** Those whose request the SDK has yet to write. */
  readonly #unsent = new Set<PendingRequest>();
  /** Where in the trace this connection begins. */
  #since = 0;
  #opening: PendingRequest | undefined;
  /** These two are for real servers alone. A simulated run keeps its steps, which links replay. */
  #probe: EraProbe | undefined;
  #session: OlderSession | undefined;
  readonly #answered = new WeakMap<object, PendingRequest>();
  #stopWatching = (): void => undefined;
  #interruption: RequestFailure | undefined;

  constructor(options: ConnectionOptions) {
    const { name, endpoint, gate, settings } = options;
    this.#options = options;
    this.client = createClient(settings);

    if (endpoint.transport === 'stdio') {
      this.#transport = this.#link = new StdioLink(name, endpoint, gate);
    } else {
      const { fetch } = (this.#link = new HttpLink(name, endpoint, gate));
      this.#transport = createHttpTransport(endpoint.url, fetch, options.signIn);
    }
    this.#watchSending();
  }

  /**
   * Starts the transport, and sends `server/discover` unless the server is known to be older.
   * Resolves with what is wrong with the result, if the client can carry on in spite of it.
   */
  async open({ fallback, discoveryTime }: Opening): Promise<RequestFailure | undefined> {
    const { name, endpoint, gate, clock, settings, isLive } = this.#options;
    this.#since = await gate.pass({
      type: 'connect',
      server: name,
      transport: endpoint.transport,
      target: endpoint.transport === 'stdio' ? endpoint.command : endpoint.url,
      ...(isLive && { isLive }),
      ...(this.#options.isNameGuessed && { isNameGuessed: true }),
      ...(fallback && { fallback }),
    });
    if (this.#interruption) throw this.#interruption;
    this.#watchWire();

    const isOlder = fallback !== undefined || isOlderRevision(openingRevision(settings));
    const prior = isOlder ? ({ kind: 'legacy' } as const) : undefined;
    const timeout = discoveryTime ?? this.#timeout;
    const pending = (this.#opening = new PendingRequest(clock, { timeout }));
    if (isLive && !isOlder) this.#probeFor(pending, !discoveryTime && !settings.revision);
    try {
      await this.#wait(pending, (options) =>
        this.client.connect(this.#transport, { ...options, prior }),
      );
    } catch (error) {
      // The SDK's probe ignores the signal, and would still take a late answer.
      await this.#transport.close();
      throw error;
    } finally {
      this.#opening = undefined;
      this.#probe?.stop();
    }

    const isModern = this.client.getProtocolEra() === 'modern';
    const problem = isModern && discoveryProblem(this.wireAt(pending.response)?.message?.result);
    return problem ? new RequestFailure(problem, { request: pending.request }) : undefined;
  }

  /** Puts a failure to open in the user's terms, if what crossed the wire shows its kind. */
  diagnose(failure: RequestFailure): Promise<RequestFailure> {
    const fetch = this.#link instanceof HttpLink ? this.#link.fetch : undefined;
    return diagnose(failure, { ...this.#options, since: this.#since, fetch });
  }

  /** Makes one request. If it fails, or no answer can come, the error is a `RequestFailure`. */
  send<Result extends object>(
    request: (client: Client, options: RequestOptions) => Promise<Result>,
    sendOptions: SendOptions = {},
  ): Promise<Result> {
    const once = (): Promise<Result> =>
      this.#sendOnce((options) => request(this.client, options), sendOptions);
    return this.#session?.within(once) ?? once();
  }

  /** Where in the trace a result of `send` came from. */
  positionOf(result: object): number | undefined {
    return this.#answered.get(result)?.response;
  }

  /** Takes a result to have come where `carrier`, a result of `send` that holds it, did. */
  noteCarried(result: object, carrier: object): void {
    const pending = this.#answered.get(carrier);
    if (pending) this.#answered.set(result, pending);
  }

  wireAt(position = -1): WireEvent | undefined {
    const event = this.#options.gate.trace.events[position];
    return event?.type === 'wire' ? event : undefined;
  }

  /** A failure for a result of `send` that the host cannot go on from. */
  refuse(result: object, why: string): RequestFailure {
    return new RequestFailure(why, { request: this.#answered.get(result)?.request });
  }

  /** Sends text past the SDK. */
  sendRaw(text: string, head: Partial<RequestHead> = {}): void {
    this.#link.sendRaw(text, head, this.waitForForged(parseJson(text) as SentMessage));
  }

  waitForForged(message: SentMessage): AbortSignal | undefined {
    return waitForForged(message, this.#requests, this.#options);
  }

  /** Cancels the request at this position in the trace, in whichever way the transport has. */
  cancel(request: number): void {
    this.#requests.at(request)?.fail(new RequestFailure('You cancelled it.'));
  }

  /** Stops waiting for the server, even for its first answer. */
  interrupt(): void {
    this.#interruption = new RequestFailure('The connection was closed before the answer came.');
    this.#opening?.fail(this.#interruption);
    this.#requests.failAll(this.#interruption);
  }

  async close(): Promise<void> {
    this.interrupt();
    if (this.#session) await this.#endsInTime(this.#session.end());
    await this.#transport.close();
    const link = this.#link;
    if (link instanceof StdioLink && !(await this.#endsInTime(link.exited))) {
      link.kill();
      if (!(await this.#endsInTime(link.exited))) link.abandon();
    }
    this.#stopWatching();
  }

  get #timeout(): number {
    return timeLimit('requestTime', this.#options.settings);
  }

  #probeFor(pending: PendingRequest, mayFallBack: boolean): void {
    const { endpoint, settings, clock, gate } = this.#options;
    // Over HTTP two requests race, so a slow server is given most of the time to answer the first.
    const limit = endpoint.transport === 'stdio' ? 'probeTime' : 'httpProbeTime';
    const probe = (this.#probe = new EraProbe({
      transport: this.#transport,
      clock,
      wait: mayFallBack ? timeLimit(limit, settings) : undefined,
      onLate: () => (this.#opening ? pending.fail(new LateDiscovery()) : this.onLateDiscovery?.()),
    }));
    pending.recover = () => probe.recoversFrom(gate.trace.events[pending.stray ?? -1]);
  }

  #endsInTime(work: Promise<unknown>): Promise<boolean> {
    return new Promise((resolve) => {
      const callOff = this.#options.clock.after(LIMITS.closeTime, () => resolve(false));
      void work.finally(callOff).then(() => resolve(true));
    });
  }

  async #sendOnce<Result extends object>(
    request: (options: RequestOptions) => Promise<Result>,
    sendOptions: SendOptions = {},
  ): Promise<Result> {
    const { clock, settings, isLive } = this.#options;
    const limit = timeLimit(settings.isUnattended ? 'unattendedCallTime' : 'callTime', settings);
    const pending = new PendingRequest(clock, {
      timeout: this.#timeout,
      ...(isLive && { limit }),
    });
    this.#unsent.add(pending);
    const result = await this.#wait(pending, request, sendOptions);
    this.#answered.set(result, pending);
    return result;
  }

  async #wait<Result>(
    pending: PendingRequest,
    request: (options: RequestOptions) => Promise<Result>,
    { withProgress = false, staysOpen = false }: SendOptions = {},
  ): Promise<Result> {
    const options: RequestOptions = {
      signal: pending.signal,
      timeout: NEVER,
      ...(withProgress && { onprogress: () => pending.restartDeadline() }),
    };

    try {
      const result = await Promise.race([pending.failed, request(options)]);
      pending.isIdle = staysOpen;
      return result;
    } catch (error) {
      throw explainRejection(error, {
        request: pending.request,
        answer: this.wireAt(pending.response)?.message,
        hasOwnCredentials: hasOwnCredentials(this.#options),
        exitCode: this.exitCode,
        unfinishedLine: this.#link instanceof StdioLink ? this.#link.unfinishedLine : '',
      });
    } finally {
      pending.stopWaiting();
      this.#unsent.delete(pending);
      if (!pending.isIdle) this.#requests.remove(pending);
    }
  }

  /** The SDK picks each id itself, so we read it as the request goes by. */
  #watchSending(): void {
    const send = this.#transport.send.bind(this.#transport);
    this.#transport.send = async (message, options) => {
      if ('method' in message && message.method === 'initialize') {
        const objection = whyNotOlder(this.wireAt(this.#opening?.response)?.message?.result);
        if (objection) throw new RequestFailure(objection);
        this.#beginHandshake();
      }
      const [pending = this.#opening] = this.#unsent;
      if (pending && kindOf(message) === 'request') {
        this.#unsent.delete(pending);
        this.#requests.add(pending, message as SentMessage);
      }
      const isProbe = isJSONRPCRequest(message) && message.method === 'server/discover';
      const probe = isProbe && this.#opening && this.#probe;
      await (probe ? probe.send(message, () => send(message, options)) : send(message, options));
    };
  }

  #beginHandshake(): void {
    const transport = this.#transport;
    this.#probe?.stop();
    if (!this.#options.isLive || !(transport instanceof StreamableHTTPClientTransport)) return;
    this.#session ??= new OlderSession({
      ...this.#options,
      transport,
      client: this.client,
      requests: this.#requests,
      send: (request) => this.#sendOnce(request),
      onRenewed: () => this.onNewSession?.(),
    });
  }

  #watchWire(): void {
    this.#stopWatching = this.#options.gate.watch((event, position) => {
      if (!('server' in event) || event.server !== this.#options.name) return;
      if (event.type === 'exit') this.exitCode = event.code;
      // Behind a URL there may be another process.
      const isRerouted = event.type === 'change' && event.what === 'reroute';
      if (isRerouted || (event.type === 'wire' && event.response && !event.peer))
        this.exitCode = undefined;
      if (!this.#session?.streams.notice(event)) this.#requests.notice(event, position);
      this.#probe?.notice(event);
      if (this.#options.isLive && this.exitCode !== undefined) {
        const why = describeExit(this.exitCode);
        this.#requests.failForged(new RequestFailure(why, { remedy: 'restart' }));
      }
    });
  }
}
