import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import RUNTIME_PATHS from '../../generated/runtime-paths';
import type { Isolate, LoadRuntime } from './isolate';
import type { Runtime } from './runtimes';

// Runs the runtime anew for each port that it is sent, with the few things that it expects of a web
// worker, and with the globals as they were before the last program changed them.
const WORKER = `
  const { parentPort, workerData: code } = require('node:worker_threads');
  const { runInThisContext, Script } = require('node:vm');
  const script = new Script(code);

  let events;
  const announce = (type, fields) => events.dispatchEvent(Object.assign(new Event(type), fields));
  process.on('uncaughtException', (error) => announce('error', { error }));
  process.on('unhandledRejection', (reason) => announce('unhandledrejection', { reason }));

  // Node loads its fetch classes on first use, and needs the real timers to do it.
  void Response;
  const originals = [globalThis, AbortSignal, crypto, crypto.subtle, Date, Math, performance].map(
    (object) => [object, Object.getOwnPropertyDescriptors(object)],
  );

  parentPort.on('message', (sandboxPort) => {
    for (const [object, properties] of originals) {
      for (const key of Reflect.ownKeys(object))
        if (!Object.hasOwn(properties, key)) Reflect.deleteProperty(object, key);
      Object.defineProperties(object, properties);
    }
    events = new EventTarget();
    Object.assign(globalThis, {
      self: globalThis,
      sandboxPort,
      addEventListener: events.addEventListener.bind(events),
      importScripts: (url) => runInThisContext(decodeURIComponent(url.slice(url.indexOf(',') + 1))),
    });
    script.runInThisContext();
  });
`;

const PUBLIC = join(/* turbopackIgnore: true */ process.cwd(), 'public');

/** Threads whose program has ended. Starting a new one costs more than most whole runs. */
const freeThreads = new Map<Runtime, Worker[]>();

/** Runs the browser's runtime on a thread, for tests and builds. It is no security boundary. */
export const loadNodeRuntime: LoadRuntime = (runtime) => {
  const free = freeThreads.get(runtime) ?? [];
  freeThreads.set(runtime, free);
  return Promise.resolve(() => runOn(free.pop() ?? startThread(runtime), free));
};

function startThread(runtime: Runtime): Worker {
  const code = readFileSync(
    join(/* turbopackIgnore: true */ PUBLIC, RUNTIME_PATHS[runtime]),
    'utf8',
  );
  return new Worker(WORKER, { eval: true, execArgv: [], workerData: code });
}

function runOn(thread: Worker, free: Worker[]): Isolate {
  const { port1, port2 } = new MessageChannel();
  thread.ref();
  thread.postMessage(port2, [port2]);
  let [isIdle, hasEnded] = [false, false];

  return {
    port: {
      postMessage(command: unknown) {
        isIdle = false;
        port1.postMessage(command);
      },
      set onmessage(listener: (event: MessageEvent<unknown>) => void) {
        port1.on('message', (data: { type?: string }) => {
          isIdle = data.type === 'idle';
          listener(new MessageEvent('message', { data }));
        });
      },
    },
    terminate() {
      if (hasEnded) return;
      hasEnded = true;
      port1.close();
      thread.unref();
      // A program that is still at work might never stop, or might disturb the next.
      if (isIdle) free.push(thread);
      else void thread.terminate();
    },
  };
}
