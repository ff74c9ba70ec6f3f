import { expect, it } from 'vitest';
import { placeInCourse } from './course';

it('counts five lessons in the course, and no later one', () => {
  expect([2, 5, 6].map((number) => placeInCourse({ number }))).toEqual([
    'Lesson 2 of 5',
    'Lesson 5 of 5',
    'Going further: lesson 6',
  ]);
});
