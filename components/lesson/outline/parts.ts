import type { Outline, Section } from '@/lessons/lesson';

export interface LessonPart {
  /** Counts from 1. */
  number: number;
  from: string;
  title: string;
  sections: Section[];
}

/** A lesson's parts, each with its sections. */
export function partsOf({ parts, sections }: Outline): LessonPart[] {
  const starts = parts.map(({ from }) => sections.findIndex(({ heading }) => heading === from));
  return parts.map((part, at) => ({
    ...part,
    number: at + 1,
    sections: sections.slice(starts[at], starts[at + 1]),
  }));
}

/** In whole minutes. Anything at all takes at least one. */
export function minutesFor(sections: readonly Section[]): number {
  const sum = sections.reduce((total, { minutes }) => total + minutes, 0);
  return sections.length === 0 ? 0 : Math.max(1, Math.round(sum));
}
