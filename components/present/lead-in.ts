import { stepAt } from '@/playground/analysis/explain/step-of';
import { chooseSlides } from '@/playground/files/deck/choose-slides';
import type { PlayedPart } from '@/playground/files/deck/play-part';

const CALLS = ['request:tools/call', 'request:resources/read', 'request:prompts/get'];

/**
 * The steps before a recording's first call that only set the scene. Those that a deck would choose
 * are not among them, such as the list of tools.
 */
export function leadInOf(played: PlayedPart): number[] {
  const chosen = chooseSlides(played).map(({ step }) => Number(step));
  const call = chosen.find((step) => CALLS.includes(stepAt(played.trace, step - 1)?.topic ?? ''));
  const earlier = Array.from({ length: (call ?? 1) - 1 }, (_, position) => position + 1);
  return earlier.filter((step) => !chosen.includes(step));
}
