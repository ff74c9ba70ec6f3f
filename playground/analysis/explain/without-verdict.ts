import type { Step } from './step';

/** A step as it is drawn for somebody who has to find its fault. An error that was sent stays one. */
export function withoutVerdict(step: Step): Step {
  if (step.topic !== 'stray') return step;
  return { ...step, line: 'response', label: 'output', detail: undefined, tone: undefined };
}
