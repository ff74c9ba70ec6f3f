// TypeScript cannot load its types for workers beside those for pages. These are the ones we use.

export interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Response | Promise<Response>): void;
}

export interface Client {
  id: string;
  url: string;
}

interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: FetchEvent;
  message: ExtendableEvent & { data: unknown; source: Client; ports: MessagePort[] };
}

interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<Client[]> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, on: (event: Events[Type]) => void): void;
}

export const worker = self as unknown as WorkerScope;
