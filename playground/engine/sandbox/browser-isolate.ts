import type { CreateIsolate, Isolate } from './isolate';

// The frame has no origin, so no storage, and its policy allows no request. Its workers inherit
// both, and unlike the frame they can be stopped in the middle of an endless loop.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' data:; worker-src data:";

const WORKER = `onmessage = ({ data, ports }) => {
  onmessage = null;
  self.sandboxPort = ports[0];
  importScripts(data);
};`;

const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  const [scripts, workers] = [new Map(), new Map()];
  onmessage = ({ source, data: { type, id, url, text }, ports }) => {
    if (source !== parent) return;
    if (type === 'load') {
      scripts.set(url, 'data:text/javascript;charset=utf-8,' + encodeURIComponent(text));
    } else if (type === 'start') {
      workers.set(id, new Worker("data:text/javascript,${encodeURIComponent(WORKER)}"));
      workers.get(id).postMessage(scripts.get(url), [...ports]);
    } else {
      workers.get(id)?.terminate();
      workers.delete(id);
    }
  };
</script>`;

type Order =
  | { type: 'load'; url: string; text: string }
  | { type: 'start'; id: number; url: string }
  | { type: 'stop'; id: number };

const FIRST_SPARE_DELAY = 2_000;

/** One frame holds every worker. It runs none of their code, and gives them no way to each other. */
class WorkerFrame {
  readonly element = document.createElement('iframe');
  readonly #opened = new Promise((resolve) => (this.element.onload = resolve));
  readonly #runtimes = new Map<string, Promise<CreateIsolate>>();
  #started = 0;

  constructor() {
    this.element.sandbox.add('allow-scripts');
    this.element.hidden = true;
    this.element.srcdoc = FRAME;
    // There may be no body yet.
    document.head.append(this.element);
  }

  load(url: string): Promise<CreateIsolate> {
    const runtime = this.#runtimes.get(url) ?? this.#fetch(url);
    this.#runtimes.set(url, runtime);
    runtime.catch(() => this.#runtimes.delete(url));
    return runtime;
  }

  /** A spare isolate is kept loaded, so that starting a program rarely waits. */
  async #fetch(url: string): Promise<CreateIsolate> {
    this.#send({ type: 'load', url, text: await download(url) });
    let spare: Isolate | undefined = this.#start(url);
    const replaceSpare = (): void => void (spare ??= this.#start(url));

    return () => {
      const isolate = spare ?? this.#start(url);
      spare = undefined;
      // A page's first replacement would slow down the first result.
      if (this.#started === 1) setTimeout(replaceSpare, FIRST_SPARE_DELAY);
      else replaceSpare();
      return isolate;
    };
  }

  #start(url: string): Isolate {
    const { port1, port2 } = new MessageChannel();
    const id = ++this.#started;
    this.#send({ type: 'start', id, url }, [port2]);
    return {
      port: port1,
      terminate: () => {
        port1.close();
        this.#send({ type: 'stop', id });
      },
    };
  }

  #send(order: Order, ports: MessagePort[] = []): void {
    void this.#opened.then(() => this.element.contentWindow?.postMessage(order, '*', ports));
  }
}

async function download(url: string): Promise<string> {
  try {
    const response = await fetch(url);
    if (response.ok) return await response.text();
  } catch {
    // The browser's own words for this name no cause.
  }
  throw new Error(
    'Could not download the sandbox. Check your connection, and start again. If the site has been updated, reload the page.',
  );
}

/** A page's HTML may have a copy of this module, which runs first. Both use the one frame. */
const page = globalThis as { workerFrame?: WorkerFrame };

export function loadBrowserRuntime(url: string): Promise<CreateIsolate> {
  // React empties a page that it cannot hydrate, such as one that the browser has translated.
  if (!page.workerFrame?.element.isConnected) page.workerFrame = new WorkerFrame();
  return page.workerFrame.load(url);
}
