import { extensionsIn, type ExtensionName } from '../../protocol/extensions';
import type { RunEvent } from '../events';
import type { Trace } from '../trace';
import { readOnce, type TraceReader } from '../trace-reader';

/** The extensions that an event belongs to, or shows to be in use. */
export function extensionsOf(event: RunEvent | undefined): ExtensionName[] {
  if (event?.type === 'extension') return [event.extension];
  if (event?.type === 'tamper') return extensionsOf(event.original);
  return event?.type === 'wire' && !event.peer ? extensionsIn(event.message) : [];
}

class InUse implements TraceReader {
  readonly #byServer = new Map<string | undefined, readonly ExtensionName[]>();

  note(event: RunEvent): void {
    for (const name of extensionsOf(event)) {
      for (const key of [undefined, 'server' in event ? event.server : undefined])
        if (!this.with(key).includes(name)) this.#byServer.set(key, [...this.with(key), name]);
    }
  }

  with(server: string | undefined): readonly ExtensionName[] {
    return this.#byServer.get(server) ?? [];
  }
}

const read = readOnce(() => new InUse());

/** The extensions that a trace has shown in use so far, with one server or with any. */
export function extensionsInUse(trace: Trace, server?: string): readonly ExtensionName[] {
  return read(trace).with(server);
}
