import { estimateMinutes } from './estimate-minutes';
import type { Activity, Lesson, Outline } from './lesson';
import { readDebugCase } from './read-debug-case';
import { readCaseFile, readQuestions, readSections } from './read-lesson';
import type { Task } from './schema';
import type { Tag } from './split-sections';

/** Finds what a lesson gives the learner to do, in its own text, while the site is built. */
export async function readOutline(lesson: Lesson): Promise<Outline> {
  const sections = await readSections(lesson);
  const activities = sections.flatMap(({ heading, tags }) =>
    tags.map((tag) => readActivity(lesson, heading, tag)),
  );
  return {
    ...lesson,
    sections: sections
      .filter(({ heading }) => heading !== '')
      .map((section) => {
        const { heading, title, isSubsection } = section;
        return { heading, title, isSubsection, minutes: estimateMinutes(section) };
      }),
    activities: (await Promise.all(activities)).filter((each) => each !== undefined),
  };
}

async function readActivity(
  lesson: Lesson,
  heading: string,
  { name, props: { id = '', is } }: Tag,
): Promise<Activity | undefined> {
  switch (name) {
    case 'Steps':
      return { kind: 'walkthrough', id: lesson.walkthrough.scenario, heading };
    case 'Sort':
      return { kind: 'sort', id: lesson.sortId, heading };
    case 'Predict':
      return { kind: 'prediction', id, heading };
    case 'Exercise':
      return { kind: 'exercise', id, heading, title: (await readTask(lesson, id)).title };
    case 'Case':
      return { kind: 'case', id, heading, title: (await readCaseFile(id)).title };
    case 'DebugCase': {
      const { title } = await readDebugCase(id);
      return { kind: 'debugging', id, heading, title, isExtra: is === 'extra' };
    }
    case 'Checkpoint': {
      const rightAnswers = await readRightAnswers(lesson);
      return { kind: 'checkpoint', id: lesson.quizId, heading, rightAnswers };
    }
    default:
      return undefined;
  }
}

async function readTask({ number, slug }: Lesson, id: string): Promise<Task> {
  const task = (await import(`./0${number}-${slug}/exercises/${id}/task.ts`)) as { default: Task };
  return task.default;
}

async function readRightAnswers(lesson: Lesson): Promise<Record<string, string>> {
  const { checkpoint } = await readQuestions(lesson);
  return Object.fromEntries(
    checkpoint.questions.flatMap(({ id, options }) =>
      options.filter(({ right }) => right).map((option) => [id, option.id]),
    ),
  );
}
