/** A thread that has loaded the sandbox's runtime and shares nothing with its owner. */
export interface Isolate {
  port: Pick<MessagePort, 'postMessage' | 'onmessage'>;
  terminate(): void;
}

/** `runtime` is the script to load. Left out, it is the one for samples. */
export type CreateIsolate = (runtime?: string) => Isolate;
