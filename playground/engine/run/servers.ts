import { EXTENSION_NAMES, withExtensions } from '../../protocol/extensions';
import type { Change } from '../../trace/decision';
import type { ClientSettings, Scenario } from '../../trace/scenario';
import type { ServerSpec } from '../../trace/server-spec';
import type { Host } from '../host/host';
import type { ConnectionSetup } from '../host/server-client';
import { EVERY_CAPABILITY, LIVE_CLIENT, USUAL_CLIENT } from '../host/usual-clients';
import type { Reach } from '../live/live-server';
import type { Stored } from '../sandbox/protocol';
import { runtimeFor } from '../sandbox/runtimes';
import type { World } from '../sandbox/world';
import { originOf } from '../web/addresses';
import { SimulatedWeb } from '../web/simulated-web';
import { RealServer } from './real-server';
import { codeOf, compileToRun, SimulatedServer, type CodeSources } from './simulated-server';

/** A name goes into a URL and into tool names, so it is kept plain. */
const NAME = /^[a-z\d]+(-[a-z\d]+)*$/;

interface ServerSources extends CodeSources {
  reach: Reach;
}

/** Starts, restarts, kills and reroutes the servers of a run. The host only talks to them. */
export class Servers {
  /** Every server that the run has had, each as it was last started. */
  specs: readonly ServerSpec[] = [];
  readonly web: SimulatedWeb;

  readonly #scenario: Scenario;
  readonly #world: World;
  readonly #host: Host;
  readonly #running = new Map<string, SimulatedServer | RealServer>();
  /** What each server has put at `STORE_URL`. It outlives the server's processes. */
  #stores = new Map<string, Stored>();
  readonly #sources: ServerSources;
  #starts = 0;

  constructor(scenario: Scenario, world: World, host: Host, sources: ServerSources) {
    this.#sources = sources;
    this.#scenario = scenario;
    this.#world = world;
    this.#host = host;
    this.web = new SimulatedWeb(world, host.user, scenario);
  }

  /** Connects to the scenario's own servers, one after another. */
  async startAll(): Promise<{ connected: Promise<unknown> }> {
    let connected: Promise<unknown> = Promise.resolve();
    for (const spec of this.#scenario.servers) {
      const prepare = await this.#install(spec, USUAL_CLIENT);
      connected = this.#host.add(spec.name, spec.policy, connected).start(prepare);
    }
    return { connected };
  }

  /** Gives the first server to a learner's client. Few runs have one, so its code loads only now. */
  async startProgram({ source, input }: NonNullable<Scenario['program']>): Promise<void> {
    const { id, seed = id, servers } = this.#scenario;
    const [spec] = servers;
    if (!spec) throw new Error('A client program needs a server to talk to.');
    const [{ ProgramHost }, code, createIsolate, prepare] = await Promise.all([
      import('./program-host'),
      compileToRun(source, 'client'),
      this.#sources.loadRuntime(runtimeFor(source, 'client')),
      this.#install(spec, USUAL_CLIENT),
    ]);

    const { name: server } = spec;
    const { endpoint } = prepare();
    const { transport } = endpoint;
    const url = `${originOf(server)}/mcp`;
    const program = { code, transport, url, input, seed: `${seed}/client`, env: {} };
    const { user } = this.#host;
    new ProgramHost({
      server,
      endpoint,
      program,
      createIsolate,
      world: this.#world,
      user,
    }).connect();
  }

  async change(change: Exclude<Change, { type: 'move-clock' }>): Promise<void> {
    const { gate } = this.#world;
    const server = change.type === 'add-server' ? change.spec.name : change.server;

    if (change.type === 'add-server') {
      if (!NAME.test(server)) throw new Error(`"${server}" is not a usable name for a server.`);
      if (this.#find(server)) throw new Error(`This run already has a server called ${server}.`);
      const prepare = await this.#install(change.spec, EVERY_CAPABILITY);
      gate.record({ type: 'change', what: 'add', server });
      void this.#host.add(server, change.spec.policy).start(prepare);
      return;
    }

    const client = this.#host.server(server);
    switch (change.type) {
      case 'restart': {
        const spec = this.#find(server);
        if (!spec) return;
        const { source = spec.source, extensions = spec.extensions, capabilities, saved } = change;
        const asked = capabilities && { capabilities };
        const prepare = await this.#install(
          { ...spec, source, ...(extensions && { extensions }), ...asked },
          EVERY_CAPABILITY,
        );
        gate.record({ type: 'change', what: 'restart', server, ...asked, ...(saved && { saved }) });
        void client.start(prepare);
        break;
      }
      case 'restart-client':
        gate.record({ type: 'change', what: 'restart-client', server });
        void client.restart();
        break;
      case 'remove-server':
        gate.record({ type: 'change', what: 'remove', server });
        void this.#host.remove(server).then(() => this.#running.get(server)?.dispose());
        break;
      case 'kill':
        if (client.setup?.isLive && client.setup.endpoint.transport === 'http') {
          throw new Error('A real server at a URL cannot be killed from here.');
        }
        gate.record({ type: 'change', what: 'kill', server });
        this.#running.get(server)?.kill();
        break;
      case 'reroute': {
        const running = this.#running.get(server);
        if (running instanceof RealServer) throw new Error('Only a sample has a second replica.');
        if (client.setup?.endpoint.transport !== 'http') throw new Error('Replicas need HTTP.');
        gate.record({ type: 'change', what: 'reroute', server });
        running?.reroute();
        break;
      }
    }
  }

  /** Takes the place of servers that a limit has stopped, and starts again all that were there. */
  async takeOver(stopped: Servers, restart: Extract<Change, { type: 'restart' }>): Promise<void> {
    this.specs = stopped.specs;
    this.#starts = stopped.#starts;
    this.#stores = stopped.#stores;
    const names = stopped.#host.serverNames;
    for (const { name, policy } of this.specs)
      if (names.includes(name)) this.#host.add(name, policy);
    for (const server of names)
      await this.change(server === restart.server ? restart : { type: 'restart', server });
  }

  dispose(): void {
    for (const server of this.#running.values()) server.dispose();
  }

  #find(name: string): ServerSpec | undefined {
    return this.specs.find((spec) => spec.name === name);
  }

  /** Compiles a server. The function that it returns puts the server in place of any earlier one. */
  async #install(spec: ServerSpec, client: ClientSettings): Promise<() => ConnectionSetup> {
    if (spec.isLive) return this.#installLive(spec);
    const { name } = spec;
    const { id, seed = id, transport } = this.#scenario;
    const { code, createIsolate } = await codeOf(spec, this.#sources);
    const program = {
      code,
      transport: spec.transport ?? transport,
      era: spec.era,
      seed: `${seed}/${name}/${++this.#starts}`,
      mathSeed: spec.mathSeed,
      env: {
        STORE_URL: 'https://store.example',
        STATE_KEY: `a key for the playground only: ${seed}/${name}`,
        ...this.web.environmentOf(name),
        ...spec.env,
      },
    };
    this.#keep(spec);

    return () => {
      this.#running.get(name)?.dispose();
      const server = new SimulatedServer(
        name,
        { program, createIsolate },
        this.#world,
        this.#stores,
      );
      this.#running.set(name, server);
      return {
        endpoint: server.endpoint,
        isSample: spec.source === undefined,
        signIn: this.web.signInFor(name),
        settings: this.#settingsFor(spec, client),
      };
    };
  }

  #installLive(spec: ServerSpec): () => ConnectionSetup {
    const { name, era } = spec;
    const running = this.#running.get(name);
    const server =
      running instanceof RealServer
        ? running
        : new RealServer(name, this.#sources.reach(name), this.#world.gate, this.#host.user);
    this.#running.set(name, server);
    this.#keep(spec);
    return () => server.setup(this.#settingsFor(spec, { ...LIVE_CLIENT, era }));
  }

  #settingsFor(spec: ServerSpec, usual: ClientSettings): ClientSettings {
    const settings = { ...usual, ...this.#scenario.client };
    const {
      capabilities = settings.capabilities,
      extensions = spec.isLive ? EXTENSION_NAMES : [],
    } = spec;
    return { ...settings, extensions, capabilities: withExtensions(capabilities, extensions) };
  }

  #keep(spec: ServerSpec): void {
    this.specs = this.#find(spec.name)
      ? this.specs.map((each) => (each.name === spec.name ? spec : each))
      : [...this.specs, spec];
  }
}
