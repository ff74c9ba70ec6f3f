import { createChecker } from '@/playground/analysis/rules/check';
import type { Coverage } from '@/playground/analysis/rules/coverage';
import { falseStartsIn } from '@/playground/analysis/rules/false-starts';
import type { Finding } from '@/playground/analysis/rules/rule';
import { kindOf } from '@/playground/protocol/message';
import type { MaskedTrace } from '@/playground/secrets/masked-trace';
import type { TraceEvent } from '@/playground/trace/events';

const SDK_SERVES_AS_OLDER =
  'On stdio, the official TypeScript SDK also serves a request without `_meta`, if that comes first.';

/**
 * In a live run, saved or not, only the server is being checked: the probes break the client's
 * rules on purpose. In another host's log, both sides are.
 */
export function judge(trace: MaskedTrace): { findings: Finding[]; coverage: Coverage[] } {
  const checker = createChecker(falseStartsIn(trace.events));
  const live = liveServersIn(trace.events);
  const findings = trace.findings((events) =>
    events.flatMap((event) =>
      checker
        .add(event)
        .filter(({ by, server }) => by === 'server' || by === 'view' || !live.has(server))
        .map((finding) =>
          live.has(finding.server) && servesWithoutMeta(finding, event)
            ? { ...finding, sdkDeviation: SDK_SERVES_AS_OLDER }
            : finding,
        ),
    ),
  );
  return { findings: withoutRepeats(findings, trace), coverage: checker.coverage() };
}

/** A probe may ask for a list again, and what is wrong with that list has been said. */
function withoutRepeats(findings: Finding[], trace: MaskedTrace): Finding[] {
  const said = new Set<string>();
  return findings.filter(({ rule, server, message, position }) => {
    const event = trace.events[position];
    const isResult = event?.type === 'wire' && kindOf(event.message) === 'result';
    const key = JSON.stringify([rule.id, server, message]);
    if (isResult && trace.requestFor(event, position)?.event.forged) return !said.has(key);
    said.add(key);
    return true;
  });
}

/** The real servers that this product's own client spoke to. */
export function liveServersIn(events: readonly TraceEvent[]): Set<string> {
  return new Set(
    events.flatMap((event) => (event.type === 'connect' && event.isLive ? event.server : [])),
  );
}

function servesWithoutMeta({ rule }: Finding, event: TraceEvent): boolean {
  if (rule.id !== 'missing-meta-refused' || event.type !== 'wire') return false;
  return event.exchange === undefined && kindOf(event.message) === 'result';
}
