import type { ViewRecord } from '../../../../analysis/explain/extensions/apps/view-records';
import type { Scenario } from '../../../../trace/scenario';
import type { ViewSource } from '../screen';

/** Leave to run a server's views, or to run them in a frame from which they can reach any host. */
export type Permit = 'drawing' | 'any host';

// Kept beside the run and never in it, so that no link or file can bring one along. A fork and
// another transport have the same list of servers, while a link that is opened has a new one.
const agreements = new WeakMap<Scenario['servers'], Set<string>>();
const harmless = new WeakSet<ViewRecord>();

/** `what` is a permit for the server's views, or some domains for them. */
export function agree({ servers }: Scenario, server: string, what: Permit | object): void {
  const agreed = agreements.get(servers) ?? new Set();
  agreements.set(servers, agreed.add(JSON.stringify([server, what])));
}

export function hasAgreed(scenario: Scenario, server: string, what: Permit | object): boolean {
  return agreements.get(scenario.servers)?.has(JSON.stringify([server, what])) ?? false;
}

/** For a view whose HTML is the site's own, or that is told nothing but a check's made-up input. */
export function markHarmless(record: ViewRecord): void {
  harmless.add(record);
}

/** A link can put any HTML in a sample's place, so none of its views is harmless. */
export function isHarmless({ scenario }: ViewSource, record: ViewRecord): boolean {
  return scenario.from === undefined && harmless.has(record);
}

/** What the user has yet to allow, before this view runs on a screen that is or is not sealed. */
export function missingPermit(
  source: ViewSource,
  record: ViewRecord,
  isSealed: boolean,
): Permit | undefined {
  const { scenario, server } = source;
  const canGetOut = !isSealed && !isHarmless(source, record);
  const needed = canGetOut ? 'any host' : scenario.from && 'drawing';
  return needed && !hasAgreed(scenario, server, needed) ? needed : undefined;
}
