import { shownName } from '../../analysis/explain/shown-name';
import { shorten } from '../../protocol/shorten';
import type { MaskedTrace } from '../../secrets/masked-trace';

/** Names a recording for its servers, as in “A recording of notes and tides”. */
export function recordingTitle(trace: MaskedTrace): string {
  const servers = trace.events.flatMap((event) => ('server' in event && event.server) || []);
  const names = [...new Set(servers)].map((name) => shorten(shownName(trace, name), 40));
  if (names.length === 0) return 'A recording';
  return `A recording of ${names.length > 2 ? `${names.length} servers` : names.join(' and ')}`;
}
