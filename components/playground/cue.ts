import type { Evidence } from '@/playground/grading/check';
import type { Scenario, Stop } from '@/playground/trace/scenario';
import type { InspectorTab, StepAddress } from '@/playground/trace/step-address';
import type { Topic } from '@/playground/trace/topic';

/** A page's request that the playground show something. */
export interface Cue extends StepAddress {
  /** The scenario itself, if the playground does not know it by its id. */
  given?: Scenario;
  /** Runs there in place of `at`, answering any questions on the way. */
  stop?: Stop;
  /** A check's run, to show in place of the scenario. */
  evidence?: Evidence;
  /** The fragment of a share link. The scenario is then only for when that cannot be opened. */
  link?: string;
}

/** What the playground tells its page it is showing. */
export interface Showing {
  scenario: string;
  from?: Scenario['from'];
  topic: Topic | undefined;
}

/** Ties rows of the diagram to something beside it, such as a lesson's numbered list. */
export interface Markers {
  scenario: string;
  /** The topics that each number stands for, in order from 1. */
  topics: readonly (readonly Topic[])[];
  highlighted: number | undefined;
  onHighlight: (marker: number | undefined) => void;
}

const TRANSPORTS = ['stdio', 'http'] as const;
const TABS: readonly InspectorTab[] = ['message', 'wire', 'who-sees-what', 'context', 'code'];

/** A link promises a step, so its run answers any questions on the way there. */
export function cueFrom(scenario: string, query: URLSearchParams): Cue {
  // Any text will do: a run that never reaches the topic says so.
  const at = query.get('at') as Topic | null;
  return {
    scenario,
    transport: TRANSPORTS.find((transport) => transport === query.get('transport')),
    tab: TABS.find((tab) => tab === query.get('tab')),
    unfoldsMeta: query.get('unfold') === '_meta',
    ...(at && { stop: { after: { at, about: query.get('about') ?? undefined } } }),
  };
}

/** The fragment of the page's address, if it holds a shared run. */
export function sharedRun(): string | undefined {
  return /^#run\b/.test(location.hash) ? location.hash.slice(1) : undefined;
}
