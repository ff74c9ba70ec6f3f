import { LESSONS } from '.';
import type { Outline, Questions } from './lesson';
import { readQuestions } from './read-lesson';
import { readOutline } from './read-outline';

/** Everything that progress is measured against. */
export interface Course {
  lessons: Outline[];
  questions: Questions[];
}

export async function readCourse(): Promise<Course> {
  return {
    lessons: await Promise.all(LESSONS.map(readOutline)),
    questions: await Promise.all(LESSONS.map(readQuestions)),
  };
}
