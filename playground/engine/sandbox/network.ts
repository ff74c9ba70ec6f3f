import type * as Msw from 'msw';
import type { Activity } from '../time/activity';
import type { PlainRequest } from './protocol';

type Serve = (request: PlainRequest, signal: AbortSignal) => Promise<Response>;

/** The simulated internet: an msw handler for each origin. No request leaves the page. */
export class Network {
  readonly #activity: Activity;
  readonly #origins = new Map<string, Serve>();

  constructor(activity: Activity) {
    this.#activity = activity;
  }

  listen(origin: string, serve: Serve): void {
    this.#origins.set(origin, serve);
  }

  async fetch(request: Request): Promise<Response> {
    // The run is busy until the request arrives. How long the answer takes is up to the server.
    const arrived = this.#activity.begin();
    try {
      const { getResponse, http } = await loadMsw();
      const handlers = [...this.#origins].map(([origin, serve]) =>
        http.all(`${origin}/*`, async ({ request }) => {
          const response = serve(await toPlain(request), request.signal);
          arrived();
          return response;
        }),
      );

      const response = await getResponse(handlers, request);
      if (response && response.type !== 'error') return response;
      throw new Error(`Nothing answered at ${new URL(request.url).origin}.`);
    } finally {
      arrived();
    }
  }
}

async function toPlain(request: Request): Promise<PlainRequest> {
  const { method, url } = request;
  return { method, url, headers: Object.fromEntries(request.headers), body: await request.text() };
}

let msw: Promise<typeof Msw> | undefined;

/** msw is large, so only runs over HTTP load it. */
function loadMsw(): Promise<typeof Msw> {
  return (msw ??= withReadableStorage(() => import('msw')).catch((error: unknown) => {
    // The next request fetches it again.
    msw = undefined;
    throw error;
  }));
}

/** msw reads `localStorage` as it loads, which throws where the browser blocks storage. */
async function withReadableStorage<Result>(load: () => Promise<Result>): Promise<Result> {
  const original = Object.getOwnPropertyDescriptor(globalThis, 'localStorage');
  try {
    original?.get?.call(globalThis);
    return await load();
  } catch (error) {
    if (!original || !(error instanceof DOMException)) throw error;
    Object.defineProperty(globalThis, 'localStorage', { value: {}, configurable: true });
    return await load().finally(() => Object.defineProperty(globalThis, 'localStorage', original));
  }
}
