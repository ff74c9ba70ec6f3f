import { loadAnalysisFor } from '../../analysis/rules/extensions/load';
import { findScenario } from '../../content/scenarios';
import { Recording } from '../../engine/player/recording';
import { advance } from '../../engine/run/advance';
import { AGREE } from '../../engine/run/courses';
import { Run, type RunOptions } from '../../engine/run/run';
import type { MaskedTrace } from '../../secrets/masked-trace';
import type { TraceEvent } from '../../trace/events';
import type { Scenario } from '../../trace/scenario';
import { readTraceFile } from '../import/import-trace';
import { asShared, scenarioOf } from '../share/shared-run';
import type { Part } from './schema';

/** How far a run is followed past what was prepared, since some never end. */
export const FURTHEST = 1_000;

/** A part's whole run. */
export interface PlayedPart {
  scenario: Scenario;
  trace: MaskedTrace;
}

/** A part with no scenario, run or recording is one slide of words. */
export function hasSteps({ scenario, run, recording }: Part): boolean {
  return (scenario ?? run ?? recording) !== undefined;
}

/** Makes a part's run: the decisions that were prepared, and then agreeing to the end. */
export async function playPart(part: Part, options: RunOptions): Promise<PlayedPart> {
  if (part.recording) {
    const events = eventsOf(part.recording);
    await loadAnalysisFor(events);
    const { scenario, masked } = new Recording(part.title ?? 'A recording', events);
    return { scenario, trace: masked.trace };
  }

  const run = await Run.start(scenarioOfPart(part), options);
  try {
    if (part.run) await advance(run, asShared({ ...part.run, cursor: 0 }));
    const end = run.trace.length + FURTHEST;
    await advance(run, { ...AGREE, until: ({ trace }) => trace.length >= end });
    return { scenario: run.scenario, trace: run.masked.trace };
  } finally {
    run.dispose();
  }
}

/** What a part runs, on its transport. `given` stands in for a scenario that is in no menu. */
export function scenarioOfPart(
  { scenario = '', run, transport }: Part,
  given?: Scenario,
): Scenario {
  const named = run ? scenarioOf({ ...run, cursor: 0 }) : (given ?? findScenario(scenario));
  if (!named) throw new Error(`There is no scenario “${scenario}”.`);
  return { ...named, transport: transport ?? named.transport };
}

export function eventsOf({ events }: NonNullable<Part['recording']>): TraceEvent[] {
  return readTraceFile({ version: 1, events }).events;
}
