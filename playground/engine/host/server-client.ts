import type { ClientContext, Tool } from '@modelcontextprotocol/client';
import { lacksTemplates } from '../../analysis/explain/sent-requests';
import { LIST_METHODS, type ListMethod } from '../../protocol/lists';
import { METHODS } from '../../protocol/methods';
import { mirroredParams } from '../../protocol/param-headers';
import { setLogLevel } from './ask-for-logs';
import { Connection, type ConnectionOptions, type Opening } from './connection';
import { timeLimit } from './create-client';
import { ServerExtensions } from './extensions/server-extensions';
import type { Host } from './host';
import { Lists } from './lists';
import { openWithFallback } from './open-with-fallback';
import { failureEvent, RequestFailure } from './request-failure';
import type { User } from './user';

type HostContext = Pick<ConnectionOptions, 'name' | 'gate' | 'clock'> & { user: User; host: Host };
export type ConnectionSetup = Omit<ConnectionOptions, keyof HostContext>;

/** The host's side of one server: its current connection, and what it is known to offer. */
export class ServerClient {
  readonly name: string;
  readonly extensions: ServerExtensions;
  lists: Lists;
  setup: ConnectionSetup | undefined;

  readonly #host: HostContext;
  #connection: Connection | undefined;
  #isStopped = false;
  #isListing = false;
  /** How many starts and stops are waiting for their turn. */
  #waiting = 0;
  /** Starts and stops happen in the order they were asked for, and requests wait for them. */
  #ready: Promise<unknown>;

  constructor(host: HostContext, notBefore: Promise<unknown> = Promise.resolve()) {
    this.name = host.name;
    this.lists = new Lists(host.clock);
    this.extensions = new ServerExtensions({ ...host, server: this });
    this.#host = host;
    this.#ready = notBefore;
  }

  get ready(): Promise<unknown> {
    return this.#ready;
  }

  /** The tools that may be called. Over HTTP that excludes any with a bad `x-mcp-header`. */
  get tools(): Tool[] {
    if (this.setup?.endpoint.transport !== 'http') return this.lists.tools;
    return this.lists.tools.filter(({ inputSchema }) => !mirroredParams(inputSchema).problem);
  }

  /** The connection as it is now, for what must not wait. */
  get current(): Connection | undefined {
    return this.#connection;
  }

  /** Ask again for each request: a retry may go to a server that has restarted since. */
  async connection(): Promise<Connection> {
    await this.#ready;
    if (this.#connection?.client.getProtocolEra()) return this.#connection;
    if (this.#isStopped) throw new RequestFailure(`${this.name} was removed.`);
    throw new RequestFailure(`${this.name} is not connected.`, { remedy: 'restart' });
  }

  /** Ends any earlier connection, starts a client, and learns what the server offers. */
  start(prepare: () => ConnectionSetup): Promise<unknown> {
    return this.#afterClosing(async () => {
      const setup = (this.setup = prepare());
      const { clock } = this.#host;
      await this.#connect(() =>
        openWithFallback(setup, clock, (opening) => this.#open(setup, opening)),
      );
    });
  }

  /** Starts a new client for the same endpoint. A subprocess ends with the old one. */
  restart(): Promise<unknown> {
    return this.start(() => {
      if (!this.setup) throw new Error(`${this.name} has not been started.`);
      return this.setup;
    });
  }

  async refresh(method: ListMethod): Promise<void> {
    if (this.#connection) await this.#refresh(this.#connection, method);
  }

  stop(): Promise<unknown> {
    this.#isStopped = true;
    return this.#afterClosing(() => Promise.resolve());
  }

  /**
   * Whether what is under way is no longer wanted. A real server that hangs at its start would
   * otherwise hold up its mended self for minutes. A simulated run keeps its steps, which links replay.
   */
  get #isOvertaken(): boolean {
    return this.#waiting > 0 && this.setup?.isLive === true;
  }

  #afterClosing(job: () => Promise<void>): Promise<unknown> {
    this.#waiting++;
    if (this.#isOvertaken) this.#connection?.interrupt();
    return this.#inTurn(async () => {
      this.#waiting--;
      await this.#close();
      await job();
    });
  }

  async #connect(open: () => Promise<Connection>): Promise<void> {
    const connection = await open().catch(async (error: unknown) => {
      if (!(error instanceof RequestFailure) || !this.#connection || this.#isOvertaken) throw error;
      throw await this.#connection.diagnose(error);
    });
    await this.#refreshAll(connection);
  }

  async #open(setup: ConnectionSetup, opening: Opening): Promise<Connection> {
    if (this.#connection) await this.#close();
    if (this.#isOvertaken) throw new Error('A later start has taken its place.');
    const connection = new Connection({ ...this.#host, ...setup });
    this.#connection = connection;
    this.#answerOlderServers(connection, setup);
    this.#followChanges(connection);
    // The server may have been replaced, by one that offers other things.
    connection.onNewSession = () => void (this.#isListing || this.#refreshAll(connection));
    connection.onLateDiscovery = () =>
      void this.#inTurn(async () => {
        if (this.#connection !== connection) return;
        const discoveryTime = timeLimit('requestTime', setup.settings);
        await this.#connect(() => this.#open(setup, { discoveryTime }));
      });
    const problem = await connection.open(opening);
    if (problem) await this.#report(problem);
    return connection;
  }

  /** Before this revision, a server asked for input by sending a request of its own. */
  #answerOlderServers(
    { client }: Connection,
    { settings: { capabilities }, isLive }: ConnectionSetup,
  ): void {
    const ask = (
      request: { method: string; params?: unknown },
      { mcpReq }: ClientContext,
    ): Promise<never> =>
      this.#host.user.askForInput(
        this.name,
        request,
        capabilities,
        isLive && mcpReq.signal,
      ) as Promise<never>;
    if (capabilities.elicitation) client.setRequestHandler('elicitation/create', ask);
    if ('sampling' in capabilities) client.setRequestHandler('sampling/createMessage', ask);
    if ('roots' in capabilities) client.setRequestHandler('roots/list', ask);
  }

  /** A change notification makes a list stale, whatever its time to live. */
  #followChanges(connection: Connection): void {
    for (const capability of ['tools', 'resources', 'prompts'] as const) {
      connection.client.setNotificationHandler(
        `notifications/${capability}/list_changed`,
        async () => {
          for (const method of LIST_METHODS) {
            if (METHODS[method].capability === capability) await this.#refresh(connection, method);
          }
        },
      );
    }
  }

  async #refreshAll(connection: Connection): Promise<void> {
    const capabilities = connection.client.getServerCapabilities() ?? {};
    this.#isListing = true;
    for (const method of LIST_METHODS) {
      if (!capabilities[METHODS[method].capability] || this.#isOvertaken) continue;
      await this.#refresh(connection, method);
      // Each further list would only report the same exit again.
      if (this.setup?.isLive && connection.exitCode !== undefined) break;
    }
    if (!this.#isOvertaken) await setLogLevel(connection, this.setup);
    for (const extension of this.#isOvertaken ? [] : this.extensions.active)
      await extension.afterListing?.().catch((error: unknown) => this.#report(error));
    this.#isListing = false;
  }

  async #refresh(connection: Connection, method: ListMethod): Promise<void> {
    await this.lists.fetch(connection, method).catch(async (error: unknown) => {
      const code = error instanceof RequestFailure ? error.code : undefined;
      if (!lacksTemplates(method, code)) await this.#report(error);
    });
  }

  async #close(): Promise<void> {
    await this.#connection?.close();
    this.#connection = undefined;
    this.lists = new Lists(this.#host.clock);
  }

  #inTurn(job: () => Promise<void>): Promise<unknown> {
    this.#ready = this.#ready.then(job).catch((error: unknown) => this.#report(error, 'restart'));
    return this.#ready;
  }

  #report(error: unknown, remedy?: 'restart'): Promise<unknown> {
    if (this.#isOvertaken) return Promise.resolve();
    const where = { server: this.name, ...(remedy && { remedy }) };
    return this.#host.gate.pass(failureEvent(error, where));
  }
}
