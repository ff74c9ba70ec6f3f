import type { Runtime } from './runtimes';

type Listener = (event: MessageEvent<unknown>) => void;

/** A thread that has loaded a runtime and shares nothing with its owner. */
export interface Isolate {
  port: { postMessage(command: unknown): void; onmessage: Listener | null };
  terminate(): void;
}

export type CreateIsolate = () => Isolate;

/** Fetches a runtime, after which any number of isolates can start with it. */
export type LoadRuntime = (runtime: Runtime) => Promise<CreateIsolate>;
