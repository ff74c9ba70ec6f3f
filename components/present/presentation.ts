import type { LessonPart } from '@/lessons/lesson';
import type { Prediction } from '@/lessons/schema';
import { findScenario } from '@/playground/content/scenarios';
import type { Deck, Part } from '@/playground/files/deck/schema';

/** A part of any deck: an instructor's, or a lesson's. */
export type PresentedPart = Part &
  Partial<LessonPart> & {
    /** As in `&part=`. The title slide and the end have none, and nor has a run by itself. */
    number?: number;
    /** Steps that the clicker passes over, in a part that has not chosen its slides. */
    skipped?: number[];
  };

/**
 * A deck that is ready to be played. A lesson is a deck of its scenarios, and a run by itself is a
 * deck of one part. It is plain data, so the second window can be sent it.
 */
export interface Presentation {
  title: string;
  /** At least one. */
  parts: PresentedPart[];
  /** Put to the room in any part whose every step is a slide. */
  predictions: Prediction[];
  /** Where Stop presenting leads. A run by itself goes to the playground. */
  exit?: string;
  /** An instructor's deck, as it was read. `id` is set if it is one of the saved decks. */
  source?: { deck: Deck; id?: string };
  /** It is the site's own, and so its slides need no checking against its runs. */
  isTested?: true;
}

/** An instructor's parts, between a title slide and an end. Those two are parts of words alone. */
export function partsOf({ title, notes, parts }: Deck): PresentedPart[] {
  return [{ title, notes }, ...numbered(parts), { title: 'The end', section: title }];
}

export function numbered(parts: readonly PresentedPart[]): PresentedPart[] {
  return parts.map((part, at) => ({ ...part, number: at + 1 }));
}

export function titleOf({ title, given, scenario, run, recording }: PresentedPart): string {
  if (title?.trim()) return title;
  const known = given ?? findScenario(scenario ?? run?.scenario.id ?? '');
  return known?.title ?? (run ? 'A prepared run' : recording ? 'A recording' : '');
}

/** The title slide and the end do not count. */
export function countParts({ parts }: Presentation): number {
  return parts.findLast(({ number }) => number)?.number ?? 0;
}

/** For a menu of the parts, and for saying where we are. */
export function labelOf(part: PresentedPart, presentation: Presentation): string {
  const total = countParts(presentation);
  const words = [part.number && `${part.number} of ${total}`, titleOf(part)];
  return words.filter(Boolean).join(': ');
}
