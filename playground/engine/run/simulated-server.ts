import { messageOf } from '../../trace/message-of';
import type { ServerSpec } from '../../trace/server-spec';
import type { CreateIsolate, LoadRuntime } from '../sandbox/isolate';
import type { Stored } from '../sandbox/protocol';
import { runtimeFor, runtimeForSample } from '../sandbox/runtimes';
import { ServerProcess, type ServerLaunch } from '../sandbox/server-process';
import type { World } from '../sandbox/world';
import { originOf } from '../web/addresses';
import type { Endpoint, HttpEndpoint, PipeEndpoint, ProcessOutput } from '../wire/endpoint';
import { logTo } from '../wire/tap';

/** Puts a sandboxed program behind an endpoint: a subprocess, or a web server with two replicas. */
export class SimulatedServer {
  readonly endpoint: Endpoint;
  readonly #name: string;
  readonly #world: World;
  readonly #launch: ServerLaunch;
  readonly #stores: Map<string, Stored>;
  /** Over stdio there is only the first. Over HTTP each starts when it is first needed. */
  readonly #replicas: (ServerProcess | undefined)[] = [];
  #serving = 0;

  constructor(name: string, launch: ServerLaunch, world: World, stores: Map<string, Stored>) {
    this.#stores = stores;
    this.#name = name;
    this.#launch = launch;
    this.#world = world;

    const origin = originOf(name);
    this.endpoint =
      launch.program.transport === 'stdio' ? this.#asProcess() : this.#asWebServer(origin);
    // A local server may have web pages too, such as the one that a URL elicitation opens.
    world.network.listen(origin, (request, signal) => {
      const replica = this.#replicas[this.#serving] ?? this.#start(this.#terminal());
      return replica.serve(request, signal);
    });
  }

  reroute(): void {
    this.#serving = 1 - this.#serving;
  }

  kill(): void {
    const process = this.#replicas[this.#serving];
    // A web server that nobody has called yet is only now seen to be running.
    const isWeb = this.endpoint.transport === 'http';
    (process ?? (isWeb ? this.#start(this.#terminal()) : undefined))?.sandbox.kill();
  }

  dispose(): void {
    for (const replica of this.#replicas) replica?.dispose();
  }

  #asProcess(): PipeEndpoint {
    return {
      transport: 'stdio',
      command: `node ${this.#name}.js`,
      spawn: async (output) => {
        const { sandbox } = this.#start(output);
        await sandbox.started;
        return {
          write: (bytes) => void sandbox.send({ type: 'stdin', bytes }),
          end: () => void sandbox.send({ type: 'stdin-end' }),
          kill: () => sandbox.kill(),
        };
      },
    };
  }

  #asWebServer(origin: string): HttpEndpoint {
    const { network } = this.#world;
    return { transport: 'http', url: `${origin}/mcp`, fetch: (request) => network.fetch(request) };
  }

  /** Replicas share their environment, and so a signing key and a store, but no memory and no randomness. */
  #start(output: ProcessOutput): ServerProcess {
    const { program, createIsolate } = this.#launch;
    const index = this.#serving;
    const own = { seed: `${program.seed}/${index}`, stored: this.#stores.get(this.#name) };
    const launch = { createIsolate, program: { ...program, ...own } };
    const share = (stored: Stored): void => {
      this.#stores.set(this.#name, stored);
      void this.#replicas[1 - index]?.sandbox.send({ type: 'stored', stored });
    };
    this.#replicas[index]?.dispose();
    return (this.#replicas[index] = new ServerProcess(launch, this.#world, output, share));
  }

  /** Where a web server's own output goes. Its client never sees this. */
  #terminal(): ProcessOutput {
    const { gate } = this.#world;
    const server = this.#name;
    return {
      stdout: logTo(gate, server),
      stderr: logTo(gate, server),
      exit: (code) => gate.hold({ type: 'exit', server, code }),
    };
  }
}

/** Fetches each sample's compiled code, by its name. */
export type Samples = ReadonlyMap<string, () => Promise<{ default: string }>>;

export interface CodeSources {
  samples: Samples | undefined;
  loadRuntime: LoadRuntime;
}

/** Samples are compiled with the site, so the compiler and all of the SDK load only for other code. */
export async function codeOf(
  { source, sample = '' }: ServerSpec,
  { samples, loadRuntime }: CodeSources,
): Promise<{ code: string; createIsolate: CreateIsolate }> {
  if (source !== undefined) {
    // Either form of the file shows what it imports, so the two are fetched together.
    const [code, createIsolate] = await Promise.all([
      compileToRun(source, 'server'),
      loadRuntime(runtimeFor(source, 'server')),
    ]);
    return { code, createIsolate };
  }
  const load = samples?.get(sample);
  if (!load) throw new Error(`There is no sample server named "${sample}".`);
  const { default: code } = await load();
  return { code, createIsolate: await loadRuntime(runtimeForSample(code)) };
}

export async function compileToRun(source: string, kind: 'server' | 'client'): Promise<string> {
  const { compile, FILE_KINDS } = await import('../sandbox/compile');
  try {
    return compile(source, FILE_KINDS[kind]);
  } catch (error) {
    // Such a file fails when it is started, as it would under Node.
    const message = messageOf(error);
    return `console.error(${JSON.stringify(message)}); process.exit(1);`;
  }
}
