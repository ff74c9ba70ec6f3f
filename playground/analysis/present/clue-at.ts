import { pickList, pickText } from '../../protocol/json';
import type { Scenario } from '../../trace/scenario';
import type { Trace } from '../../trace/trace';
import { claimsIn } from '../explain/web/claims-in';
import { changedTools } from './changed-tools';

/**
 * Evidence at a step that a slide would otherwise fold away or leave out. A room cannot open a tab,
 * so it gets this at every such step of a debugging case, whether or not the fault is there.
 */
export function clueAt(scenario: Scenario, trace: Trace, position: number): string | undefined {
  const event = trace.events[position];
  if (event?.type === 'connect') {
    const variables = scenario.servers.flatMap(({ env = {} }) => Object.entries(env));
    return listed(
      'The server’s environment',
      variables.map(([name, value]) => `${name}=${value}`),
    );
  }
  if (event?.type !== 'wire') return undefined;

  const claims = claimsIn(event);
  const identity = ['iss', 'aud'].flatMap((name) => {
    const value = pickText(claims, name);
    return value === undefined ? [] : `${name}: ${value}`;
  });
  const tools = pickList(event.message, 'result', 'tools');
  const names = tools.flatMap((tool) => pickText(tool, 'name') ?? []);
  return listed('Tools', names) ?? listed('The token, decoded', identity);
}

/** Says why a list that the room has seen before has other marks now. */
export function changeAt(trace: Trace, position: number): string | undefined {
  return changedTools(trace, position).length > 0
    ? 'What is marked is new, or has changed.'
    : undefined;
}

function listed(title: string, items: string[]): string | undefined {
  if (items.length === 0) return undefined;
  return `${title}: ${items.map((item) => `\`${item}\``).join(', ')}`;
}
