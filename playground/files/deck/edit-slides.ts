import type { Trace } from '../../trace/trace';
import { positionOfStep } from './place-slides';
import type { Part, Slide } from './schema';

/** A part that does not choose its slides has every step. */
export function slidesOf({ slides }: Part, trace: Trace): Slide[] {
  return slides ?? trace.events.map((_, position) => ({ step: position + 1 }));
}

/** Makes slides of the steps at these positions, where they are not yet, and keeps the run's order. */
export function withSteps(slides: Slide[], positions: readonly number[], trace: Trace): Slide[] {
  const placed = slides.map((slide) => ({ slide, position: positionOfStep(trace, slide.step) }));
  const taken = new Set(placed.map(({ position }) => position));
  const added = positions
    .filter((position) => !taken.has(position))
    .map((position) => ({ slide: { step: position + 1 }, position }));
  return [...placed, ...added].sort((a, b) => a.position - b.position).map(({ slide }) => slide);
}

/** Whether somebody has written or chosen something for it. */
export function holdsWork({ step, ...own }: Slide): boolean {
  return Object.values<unknown>(own).some((value) => value !== undefined);
}
