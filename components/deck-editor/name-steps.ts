import { narrate } from '@/playground/analysis/explain/narrate';
import { shownName } from '@/playground/analysis/explain/shown-name';
import { stepOf } from '@/playground/analysis/explain/step-of';
import type { PlayedPart } from '@/playground/files/deck/play-part';
import { shorten } from '@/playground/protocol/shorten';

export interface StepName {
  number: string;
  /** Its slide's, unless the deck gives another. */
  title: string;
  /** Its arrow's in the diagram. */
  label?: string;
}

export const MISSING_STEP: StepName = { number: '?', title: 'A step that this run does not have' };

/** Names the first steps of a run. A step's server is named only if there are several. */
export function nameSteps(played: PlayedPart, most: number): StepName[] {
  const { trace } = played;
  const steps = trace.events.slice(0, most).map((event, at) => stepOf(trace, event, at));
  const hasSeveral = new Set(steps.flatMap(({ server }) => server ?? [])).size > 1;

  return steps.map(({ server, label, detail }, position) => ({
    number: String(position + 1),
    title: narrate({ ...played, cursor: position + 1 }).title,
    label: [hasSeveral && server && shownName(trace, server), label, detail && shorten(detail, 40)]
      .filter(Boolean)
      .join(' · '),
  }));
}
