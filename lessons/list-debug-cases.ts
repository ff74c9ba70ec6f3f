import { LESSONS } from '.';
import type { Lesson } from './lesson';
import { readOutline } from './read-outline';

export interface ListedDebugCase {
  id: string;
  title: string;
  lesson: Lesson;
  /** The anchor of its section in the lesson. */
  heading: string;
}

/** Every debugging case that a lesson shows, in the course's order. */
export async function listDebugCases(): Promise<ListedDebugCase[]> {
  const outlines = await Promise.all(LESSONS.map(readOutline));
  return outlines.flatMap((lesson) =>
    lesson.activities.flatMap((activity) =>
      activity.kind === 'debugging' ? { ...activity, lesson } : [],
    ),
  );
}
