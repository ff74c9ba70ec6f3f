import type { Scenario } from '../../../../trace/scenario';

// Kept beside the run and never in it, so that no link or file can bring one along. A fork and
// another transport have the same list of servers, while a link that is opened has a new one.
const agreements = new WeakMap<Scenario['servers'], Set<string>>();

/** `what` is the drawing of the server's views, or some domains for them. */
export function agree({ servers }: Scenario, server: string, what: 'drawing' | object): void {
  const agreed = agreements.get(servers) ?? new Set();
  agreements.set(servers, agreed.add(JSON.stringify([server, what])));
}

export function hasAgreed(scenario: Scenario, server: string, what: 'drawing' | object): boolean {
  return agreements.get(scenario.servers)?.has(JSON.stringify([server, what])) ?? false;
}

/** HTML from somebody else's run does not start by itself. */
export function mayDraw(scenario: Scenario, server: string): boolean {
  return scenario.from === undefined || hasAgreed(scenario, server, 'drawing');
}
