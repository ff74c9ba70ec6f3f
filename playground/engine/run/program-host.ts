import type { JSONRPCMessage } from '@modelcontextprotocol/client';
import { parseJson } from '../../protocol/json';
import type { EventOf } from '../../trace/events';
import { LIMITS } from '../../trace/limits';
import { messageOf } from '../../trace/message-of';
import { isEventStream } from '../../trace/wire-text';
import type { User } from '../host/user';
import { EVERY_CAPABILITY } from '../host/usual-clients';
import {
  ClientReport,
  type ClientCommand,
  type ClientProgram,
  type Question,
} from '../sandbox/client-protocol';
import type { CreateIsolate } from '../sandbox/isolate';
import { Sandbox, type Output } from '../sandbox/sandbox';
import type { World } from '../sandbox/world';
import type { Endpoint } from '../wire/endpoint';
import { HttpLink } from '../wire/http-link';
import { StdioLink } from '../wire/stdio-link';

interface ProgramOptions {
  server: string;
  endpoint: Endpoint;
  program: ClientProgram;
  createIsolate: CreateIsolate;
  world: World;
  user: User;
}

/** A learner's program in place of the host. It runs in a sandbox, and its traffic passes the gate. */
export class ProgramHost {
  readonly #options: ProgramOptions;
  readonly #pipe: StdioLink | undefined;
  readonly #http: HttpLink | undefined;
  readonly #fetches = new Map<number, AbortController>();
  readonly #decoder = new TextDecoder();
  #sandbox: Sandbox<ClientProgram, ClientCommand, ClientReport> | undefined;
  #callOffDeadline = (): void => undefined;

  constructor(options: ProgramOptions) {
    const { server, endpoint, world } = options;
    const { gate } = world;
    this.#options = options;
    if (endpoint.transport === 'stdio') this.#pipe = new StdioLink(server, endpoint, gate);
    else this.#http = new HttpLink(server, endpoint, gate);
  }

  /** Holds the first event. Once that is released, the server and the program start. */
  connect(): void {
    const { server, endpoint, world } = this.#options;
    const { gate } = world;
    const target = endpoint.transport === 'stdio' ? endpoint.command : endpoint.url;
    gate.hold({ type: 'connect', server, transport: endpoint.transport, target }, () => {
      this.#start().catch((error: unknown) => this.#end('stop', messageOf(error)));
    });
    gate.onShut(() => this.#dispose());
  }

  async #start(): Promise<void> {
    const { program, createIsolate, world } = this.#options;
    const pipe = this.#pipe;
    if (pipe) {
      pipe.onmessage = (message) => this.#send({ type: 'message', message });
      pipe.onerror = ({ message }) => this.#send({ type: 'unreadable', reason: message });
      pipe.onclose = () => this.#send({ type: 'closed' });
      await pipe.start();
    }
    if (world.gate.isShut) return;

    // The deadline is also what lets the clock move, for the program's timers and the server's.
    this.#callOffDeadline = world.clock.after(LIMITS.programTime, () => {
      const seconds = LIMITS.programTime / 1000;
      this.#end('stop', `It was still waiting after ${seconds} s on the run’s clock.`);
    });
    this.#sandbox = new Sandbox(
      { program, createIsolate, reports: ClientReport },
      world,
      (output) => this.#receive(output),
    );
  }

  #receive(output: Output | ClientReport): void {
    switch (output.type) {
      case 'stdout':
      case 'stderr':
        this.#hold('log', this.#decoder.decode(output.bytes, { stream: true }));
        break;
      case 'exit':
        this.#end('stop', `It exited with code ${output.code}.`);
        break;
      case 'return':
      case 'throw':
        this.#end(output.type, output.text);
        break;
      case 'send':
        // Whatever the program wrote goes on the wire, valid or not.
        void this.#pipe?.send(parseJson(output.json) as JSONRPCMessage);
        break;
      case 'close':
        void this.#pipe?.close();
        break;
      case 'fetch':
        this.#carryOut(output.id, this.#fetch(output));
        break;
      case 'abort':
        this.#fetches.get(output.id)?.abort();
        break;
      case 'ask':
        this.#carryOut(output.id, this.#ask(output.id, output.question));
        break;
    }
  }

  async #fetch({ id, request }: Extract<ClientReport, { type: 'fetch' }>): Promise<void> {
    if (!this.#http) throw new Error('This server is not served over HTTP.');
    const { url, ...init } = request;
    const controller = new AbortController();
    this.#fetches.set(id, controller);
    try {
      const response = await this.#http.fetch(url, { ...init, signal: controller.signal });
      await relayFetch(id, response, (command) => this.#send(command));
    } finally {
      this.#fetches.delete(id);
    }
  }

  async #ask(id: number, question: Question): Promise<void> {
    const { server, user, world } = this.#options;
    world.gate.countBytes(JSON.stringify(question).length);
    const answer = await ('method' in question
      ? user.askForInput(server, question, EVERY_CAPABILITY.capabilities)
      : user.askForConsent({ server, tool: question.name, arguments: question.arguments }));
    this.#send({ type: 'answer', id, answer });
  }

  #carryOut(id: number, work: Promise<void>): void {
    work.catch((error: unknown) => this.#send({ type: 'failed', id, reason: messageOf(error) }));
  }

  #send(command: ClientCommand): void {
    void this.#sandbox?.send(command);
  }

  #hold(what: EventOf<'program'>['what'], text: string): void {
    const { server, world } = this.#options;
    world.gate.countBytes(text.length);
    world.gate.hold({ type: 'program', server, what, text });
  }

  #end(what: Exclude<EventOf<'program'>['what'], 'log'>, text: string): void {
    this.#dispose();
    this.#hold(what, text);
  }

  #dispose(): void {
    this.#callOffDeadline();
    this.#sandbox?.dispose();
  }
}

/** Passes a response on to a client's sandbox, each part as the gate releases it. */
async function relayFetch(
  id: number,
  response: Response,
  send: (command: ClientCommand) => void,
): Promise<void> {
  const head = { status: response.status, headers: Object.fromEntries(response.headers) };
  send({ type: 'response', id, head });

  if (isEventStream(head.headers)) {
    const reader = response.body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      send({ type: 'chunk', id, bytes: chunk.value });
    }
  } else {
    send({ type: 'chunk', id, bytes: new TextEncoder().encode(await response.text()) });
  }
  send({ type: 'end', id });
}
