import type { Activity } from '../time/activity';
import { nextTask } from '../time/next-task';
import type { ProcessOutput } from '../wire/endpoint';
import { allowsBody } from '../wire/instant-response';
import {
  ServerReport,
  type Command,
  type PlainRequest,
  type Program,
  type Stored,
} from './protocol';
import { Sandbox, type Launch, type Output, type Surroundings } from './sandbox';

export type ServerLaunch = Omit<Launch<Program, ServerReport>, 'reports'>;

interface OpenRequest {
  respond(response: Response): void;
  body?: ReadableStreamDefaultController<Uint8Array>;
}

/** A sandbox with a terminal, which also answers HTTP requests, streaming each body as it comes. */
export class ServerProcess {
  readonly sandbox: Sandbox<Program, Command, ServerReport>;
  readonly #activity: Activity;
  readonly #terminal: ProcessOutput;
  readonly #onStored: (stored: Stored) => void;
  readonly #open = new Map<number, OpenRequest>();
  #lastId = 0;

  constructor(
    launch: ServerLaunch,
    surroundings: Surroundings,
    terminal: ProcessOutput,
    onStored: (stored: Stored) => void,
  ) {
    this.#onStored = onStored;
    this.#activity = surroundings.activity;
    this.#terminal = terminal;
    this.sandbox = new Sandbox({ ...launch, reports: ServerReport }, surroundings, (output) =>
      this.#receive(output),
    );
  }

  serve(request: PlainRequest, signal: AbortSignal): Promise<Response> {
    if (!this.sandbox.isRunning) return Promise.resolve(Response.error());

    const id = ++this.#lastId;
    signal.addEventListener('abort', () => {
      this.#end(id, true);
      void this.sandbox.send({ type: 'abort', id });
    });
    void this.sandbox.send({ type: 'request', id, request });
    return new Promise((respond) => this.#open.set(id, { respond }));
  }

  dispose(): void {
    this.sandbox.dispose();
    for (const id of this.#open.keys()) this.#end(id, true);
  }

  #receive(output: Output | ServerReport): void {
    switch (output.type) {
      case 'stdout':
      case 'stderr':
        this.#terminal[output.type](output.bytes);
        return;
      case 'exit':
        this.#terminal.exit(output.code);
        for (const id of this.#open.keys()) this.#end(id, true);
        return;
      case 'stored':
        this.#onStored(output.stored);
        return;
      case 'response':
        this.#begin(output.id, output);
        return;
      case 'chunk':
        return this.#open.get(output.id)?.body?.enqueue(output.bytes);
      case 'end':
        this.#end(output.id, output.cut);
        return;
    }
  }

  #begin(id: number, { status, headers }: { status: number; headers: HeadersInit }): void {
    const request = this.#open.get(id);
    if (!request) return;
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => void (request.body = controller),
    });
    request.respond(new Response(allowsBody(status) ? body : null, { status, headers }));
  }

  #end(id: number, cut: boolean): void {
    const request = this.#open.get(id);
    this.#open.delete(id);
    if (!request?.body) request?.respond(Response.error());
    else if (!cut) request.body.close();
    // Failing a stream discards what is queued in it, so the reader gets to catch up first.
    else void this.#failLater(request.body);
  }

  async #failLater(body: ReadableStreamDefaultController<Uint8Array>): Promise<void> {
    await this.#activity.track(nextTask());
    body.error(new TypeError('The connection was lost.'));
  }
}
