import type { TraceEvent } from '../../trace/events';
import type { Coverage } from './coverage';
import { falseStartsIn } from './false-starts';
import type { Finding } from './rule';
import { ServerWatcher } from './watch/server-watcher';

export interface Checker {
  /** Takes the trace's next event, and returns the findings that mark it. */
  add(event: TraceEvent): Finding[];
  /** An entry for each revision in which each server has answered so far. */
  coverage(): Coverage[];
}

/** Checks a trace as it grows, but for the `skipped` positions. It never takes a finding back. */
export function createChecker(skipped?: ReadonlySet<number>): Checker {
  const watchers = new Map<string, ServerWatcher>();
  let length = 0;

  return {
    add(event) {
      const position = length++;
      if (skipped?.has(position)) return [];
      const own = 'server' in event ? event.server : undefined;
      // The model is given the tools of all servers at once.
      const servers = event.type === 'definitions' ? [...watchers.keys()] : [own ?? []].flat();

      return servers.flatMap((server) => {
        const watcher = watchers.get(server) ?? new ServerWatcher();
        watchers.set(server, watcher);
        return watcher.add(event, position).map((finding) => ({ ...finding, position, server }));
      });
    },
    coverage: () => [...watchers].flatMap(([server, watcher]) => watcher.coverageOf(server)),
  };
}

/** Every breach of the specification that a trace shows, in the trace's order. */
export function checkTrace(events: readonly TraceEvent[]): Finding[] {
  const checker = createChecker(falseStartsIn(events));
  return events.flatMap((event) => checker.add(event));
}
