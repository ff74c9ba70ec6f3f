import type { TransportKind } from './events';
import type { Topic } from './topic';

export type InspectorTab = 'message' | 'wire' | 'who-sees-what' | 'context' | 'code';

/** A step of a scenario, and how to show it. */
export interface StepAddress {
  scenario: string;
  transport?: TransportKind;
  /** Runs on to the first step with this topic. Left out, the scenario starts afresh. */
  at?: Topic;
  /** Narrows `at` to steps about one tool or one server. */
  about?: string;
  tab?: InspectorTab;
  /** For when the thing to see is inside `_meta`. */
  unfoldsMeta?: boolean;
}

/** The address that opens the playground page at a step. */
export function addressOf(step: StepAddress): string {
  const { scenario, transport, at, about, tab, unfoldsMeta } = step;
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries({ scenario, transport, at, about, tab })) {
    if (value !== undefined) query.set(name, value);
  }
  if (unfoldsMeta) query.set('unfold', '_meta');
  return `/playground/?${query.toString()}`;
}
