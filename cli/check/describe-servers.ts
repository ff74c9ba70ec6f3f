import { offeringOf } from '@/playground/analysis/explain/offerings';
import type { Coverage } from '@/playground/analysis/rules/coverage';
import type { ExtensionName } from '@/playground/protocol/extensions';
import { asString, type SentResult } from '@/playground/protocol/sent';
import { extensionsInUse } from '@/playground/trace/extensions/in-use';
import { hostedServersIn, serversIn, withOpenings } from '@/playground/trace/logged';
import { Trace } from '@/playground/trace/trace';

export interface ReportedServer {
  name: string;
  version: string | null;
  tools: number | null;
  /** Those that it declares, or was seen to use. */
  extensions: readonly ExtensionName[];
}

/** Each server's revision and number of tools, as its last connection showed them. */
export function describeServers(trace: Trace, coverage: readonly Coverage[]): ReportedServer[] {
  const names = serversIn(trace.events);
  const hosted = hostedServersIn(trace.events);
  const opened = hosted.size === names.length ? trace : new Trace(withOpenings(trace.events));
  // A client of this revision need not send `server/discover`.
  const spoken = new Map(coverage.map(({ server, revision }) => [server, revision]));
  const unasked = resultsWithoutRequest(trace);

  return names.map((name) => {
    const offering = offeringOf(hosted.has(name) ? trace : opened, name);
    const shown = hosted.has(name) ? undefined : unasked.get(name);
    const tools = offering?.lists['tools/list']?.items ?? shown?.tools;
    return {
      name,
      version: offering?.version ?? spoken.get(name) ?? asString(shown?.protocolVersion) ?? null,
      tools: Array.isArray(tools) ? tools.length : null,
      extensions: extensionsInUse(trace, name),
    };
  });
}

/** An excerpt may have answers alone. By server, the fields of them all. */
function resultsWithoutRequest(trace: Trace): Map<string, SentResult> {
  const results = new Map<string, SentResult>();
  for (const [position, event] of trace.events.entries()) {
    if (event.type !== 'wire' || event.from !== 'server') continue;
    const request = trace.requestFor(event, position)?.event;
    if (request && !request.gap) continue;
    const { tools, protocolVersion } = { ...results.get(event.server), ...event.message?.result };
    results.set(event.server, { tools, protocolVersion });
  }
  return results;
}
