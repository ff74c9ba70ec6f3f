import type { SourceSection } from './split-sections';

const WORDS_A_MINUTE = 200;

const MINUTES: Partial<Record<string, number>> = {
  Exercise: 5,
  Case: 2.5,
  DebugCase: 2.5,
  Checkpoint: 2,
  ScaleMeter: 2,
  Sort: 2,
  Predict: 1,
  Try: 0.5,
  // These only wrap words, which are counted already.
  Callout: 0,
  Checklist: 0,
  InLanguage: 0,
  Role: 0,
  Steps: 0,
  Term: 0,
};

/** Any other component is something to look at: a message, an excerpt, a picture or a step. */
const MINUTES_TO_LOOK = 0.25;

/** How long a section takes to read and do, without what is extra. The rates are guesses, and were not timed. */
export function estimateMinutes({ words, tags }: SourceSection): number {
  return tags.reduce(
    (sum, { name, props }) => sum + (props.is === 'extra' ? 0 : (MINUTES[name] ?? MINUTES_TO_LOOK)),
    words / WORDS_A_MINUTE,
  );
}
