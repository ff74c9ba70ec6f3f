import type { Lesson } from '@/lessons/lesson';

/** Lessons with a higher number follow the course, and are not counted in it. */
const COURSE_LENGTH = 5;

export const FURTHER = 'Going further';

export function isInCourse({ number }: Lesson): boolean {
  return number <= COURSE_LENGTH;
}

export function placeInCourse(lesson: Lesson): string {
  return isInCourse(lesson)
    ? `Lesson ${lesson.number} of ${COURSE_LENGTH}`
    : `${FURTHER}: lesson ${lesson.number}`;
}
