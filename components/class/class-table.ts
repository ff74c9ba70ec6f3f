import { reviewItems, type ReviewItem } from '@/components/progress-page/missed/review-items';
import {
  summarizeLesson,
  type LessonSummary,
  type State,
} from '@/components/progress/overview/summarize-lesson';
import type { Course } from '@/lessons/read-course';
import { count } from '@/playground/analysis/explain/phrasing';
import type { Person } from './roster';

/** Where one person stands with something to solve: an exercise, a case or a debugging case. */
export interface Work {
  key: string;
  lesson: number;
  title: string;
  state: State;
  /** The state in words, with the hints that were taken. */
  detail: string;
  /** Their code, if it is an exercise and they changed it. Not masked. */
  source: string | undefined;
}

export interface PersonRow extends Person {
  lessons: LessonSummary[];
  /** Everything that there is to solve, in the course's order. */
  work: Work[];
  stuck: Work[];
}

export interface ExerciseRow extends Pick<Work, 'key' | 'lesson' | 'title'> {
  stuck: PersonRow[];
  revealed: number;
  solved: number;
}

export interface QuestionRow {
  key: string;
  caption: string;
  prompt: string;
  rightAnswer: string;
  answered: number;
  missed: number;
  /** The most chosen first. They add up to less than `missed` if somebody answered again. */
  wrongAnswers: { text: string; chosen: number }[];
}

export interface ClassTable {
  people: PersonRow[];
  /** Those that somebody has begun, with the most people stuck first. */
  exercises: ExerciseRow[];
  /** Those that somebody has missed, the most missed first. */
  questions: QuestionRow[];
}

export function makeTable(people: readonly Person[], course: Course): ClassTable {
  const rows = people.map((person) => personRow(person, course));
  return { people: rows, exercises: exerciseRows(rows), questions: questionRows(people, course) };
}

/** Those that somebody has begun. A workshop covers a few, and the rest would be empty columns. */
export function lessonsBegun(people: readonly PersonRow[]): LessonSummary['lesson'][] {
  return (people[0]?.lessons ?? [])
    .map(({ lesson }) => lesson)
    .filter(({ number }, at) =>
      people.some(
        ({ lessons, stuck }) =>
          lessons[at]?.isStarted === true || stuck.some(({ lesson }) => lesson === number),
      ),
    );
}

function personRow(person: Person, course: Course): PersonRow {
  const { progress, code } = person.file.backup;
  const lessons = course.lessons.map((lesson) => summarizeLesson(lesson, progress, code));
  const work = lessons.flatMap((summary) => workIn(summary, person));
  // A backup has no times and no failed checks, so "begun and not finished" is all that it can say.
  return { ...person, lessons, work, stuck: work.filter(({ state }) => state === 'started') };
}

function workIn({ lesson, standings }: LessonSummary, { file }: Person): Work[] {
  const { progress, code } = file.backup;
  return standings.flatMap(({ activity, state, detail }) => {
    if (!('title' in activity)) return [];
    const { kind, id, title } = activity;
    const isExercise = kind === 'exercise';
    const hints = isExercise ? (progress.exercises[id]?.hintsShown ?? 0) : 0;
    const words = state === 'started' ? 'Stuck' : state === 'not-started' ? 'Not started' : detail;
    return {
      key: `${kind}/${id}`,
      lesson: lesson.number,
      title,
      state,
      detail: hints > 0 ? `${words}, ${count(hints, 'hint')}` : words,
      source: isExercise ? code.files[`exercise/${id}`]?.source : undefined,
    };
  });
}

function exerciseRows(people: PersonRow[]): ExerciseRow[] {
  return (people[0]?.work ?? [])
    .map(({ key, lesson, title }, at) => {
      const whoIs = (state: State): PersonRow[] =>
        people.filter(({ work }) => work[at]?.state === state);
      const [revealed, solved] = [whoIs('revealed').length, whoIs('done').length];
      return { key, lesson, title, stuck: whoIs('started'), revealed, solved };
    })
    .filter(({ stuck, revealed, solved }) => stuck.length + revealed + solved > 0)
    .sort((a, b) => b.stuck.length - a.stuck.length);
}

function questionRows(people: readonly Person[], { questions }: Course): QuestionRow[] {
  const lists = people.map(({ file }) => reviewItems(questions, file.backup.progress));
  return (lists[0] ?? [])
    .map((item, at) =>
      questionRow(
        item,
        lists.flatMap((list) => list[at] ?? []),
      ),
    )
    .filter(({ missed }) => missed > 0)
    .sort((a, b) => b.missed - a.missed);
}

function questionRow({ key, caption, question }: ReviewItem, everybody: ReviewItem[]): QuestionRow {
  const wrong = question.options.filter(({ right }) => !right);
  return {
    key,
    caption,
    prompt: question.prompt,
    rightAnswer: question.options.find(({ right }) => right)?.text ?? '',
    answered: everybody.filter(({ isAnswered }) => isAnswered).length,
    // Putting it right under "Missed questions" clears the miss, and leaves the wrong answer.
    missed: everybody.filter(
      ({ isMissed, answer }) => isMissed || wrong.some(({ id }) => id === answer),
    ).length,
    wrongAnswers: wrong
      .map(({ id, text }) => ({
        text,
        chosen: everybody.filter(({ answer }) => answer === id).length,
      }))
      .filter(({ chosen }) => chosen > 0)
      .sort((a, b) => b.chosen - a.chosen),
  };
}
