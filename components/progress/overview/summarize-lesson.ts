import { EDITS_FORMAT, type Edits } from '@/components/editor/edits';
import type { Activity, Outline, Section } from '@/lessons/lesson';
import type {
  CaseProgress,
  CheckpointProgress,
  DiagnosisProgress,
  ExerciseProgress,
  Place,
  Progress,
} from '../progress';

export type State = 'not-started' | 'started' | 'done' | 'revealed';

interface Standing {
  activity: Activity;
  state: State;
  /** The state in words, such as "3 of 4 right". */
  detail: string;
}

export interface LessonSummary {
  lesson: Outline;
  standings: Standing[];
  /** How many activities are finished. A revealed exercise counts, though it is not solved. */
  finished: number;
  /** Code alone does not count, since it outlasts a reset. */
  isStarted: boolean;
  isFinished: boolean;
}

type Status = Omit<Standing, 'activity'>;

const NOT_STARTED: Status = { state: 'not-started', detail: 'Not started' };
const EXTRA: Status = { state: 'not-started', detail: 'Extra' };
const STARTED: Status = { state: 'started', detail: 'In progress' };
const DONE: Status = { state: 'done', detail: 'Done' };

export function summarizeLesson(lesson: Outline, progress: Progress, code: Edits): LessonSummary {
  const standings = lesson.activities.map((activity) => ({
    activity,
    ...statusOf(activity, progress, code),
  }));
  const finished = standings.filter(isDoneOrRevealed).length;
  return {
    lesson,
    standings,
    finished,
    isStarted: lesson.activities.some(
      (activity) => statusOf(activity, progress, EDITS_FORMAT.empty).state !== 'not-started',
    ),
    isFinished: standings.every((each) => isDoneOrRevealed(each) || isExtra(each.activity)),
  };
}

/** Whether there is nothing to report: no answer, no draft and no saved code. */
export function isUntouched(standings: readonly Standing[]): boolean {
  return standings.every(({ state }) => state === 'not-started');
}

function isExtra(activity: Activity): boolean {
  return activity.kind === 'debugging' && activity.isExtra;
}

function isDoneOrRevealed({ state }: Standing): boolean {
  return state === 'done' || state === 'revealed';
}

function statusOf(activity: Activity, progress: Progress, code: Edits): Status {
  const { id } = activity;
  switch (activity.kind) {
    case 'walkthrough':
      return progress.scenarios[id]?.finished ? DONE : NOT_STARTED;
    case 'sort': {
      const sort = progress.sorts[id];
      if (!sort) return NOT_STARTED;
      return sort.finished ? DONE : STARTED;
    }
    case 'prediction': {
      const prediction = progress.predictions[id];
      if (!prediction) return NOT_STARTED;
      return prediction.missed ? { state: 'done', detail: 'Answered, but missed' } : DONE;
    }
    case 'exercise':
      return solvingStatus(progress.exercises[id], `exercise/${id}` in code.files);
    case 'case':
      return solvingStatus(progress.cases?.[id], progress.caseDrafts?.[id] !== undefined);
    case 'debugging': {
      const status = solvingStatus(progress.diagnoses?.[id]);
      return status === NOT_STARTED && activity.isExtra ? EXTRA : status;
    }
    case 'checkpoint':
      return checkpointStatus(progress.checkpoints[id], activity.rightAnswers);
  }
}

function solvingStatus(
  work: ExerciseProgress | CaseProgress | DiagnosisProgress | undefined,
  hasDraft = false,
): Status {
  if (work?.outcome === 'solved') return { state: 'done', detail: 'Solved' };
  if (work?.outcome === 'revealed') return { state: 'revealed', detail: 'Revealed' };
  return work || hasDraft ? STARTED : NOT_STARTED;
}

function checkpointStatus(
  checkpoint: CheckpointProgress | undefined,
  rightAnswers: Record<string, string>,
): Status {
  if (!checkpoint) return NOT_STARTED;
  const questions = Object.entries(rightAnswers);
  const answered = questions.filter(([id]) => id in checkpoint.answers).length;
  const right = questions.filter(([id, option]) => checkpoint.answers[id] === option).length;

  if (answered === questions.length) {
    return { state: 'done', detail: `${right} of ${questions.length} right` };
  }
  if (checkpoint.finished) return DONE;
  return { state: 'started', detail: `${answered} of ${questions.length} answered` };
}

/** In the order in which a lesson's card lists them. */
export const KIND_NAMES: Record<Activity['kind'], string> = {
  walkthrough: 'Walkthrough',
  case: 'Case',
  debugging: 'Debugging case',
  prediction: 'Prediction',
  exercise: 'Exercise',
  sort: 'Sort',
  checkpoint: 'Checkpoint',
};

/** One entry for each kind of activity in a lesson, such as "Exercises 2 of 4, 1 revealed". */
export function tally(standings: readonly Standing[]): { label: string; state: State }[] {
  return Object.entries(KIND_NAMES).flatMap(([kind, name]) => {
    const group = standings.filter(({ activity }) => activity.kind === kind);
    if (group.length === 0) return [];

    const count = (state: State): number => group.filter((each) => each.state === state).length;
    const share = group.length > 1 ? `s ${count('done')} of ${group.length}` : '';
    const revealed = count('revealed') > 0 ? `, ${count('revealed')} revealed` : '';
    return { label: name + share + revealed, state: stateOf(group) };
  });
}

function stateOf(group: readonly Standing[]): State {
  if (group.every(({ state }) => state === 'done')) return 'done';
  if (group.every(isDoneOrRevealed)) return 'revealed';
  return group.every(({ state }) => state === 'not-started') ? 'not-started' : 'started';
}

interface Resumption {
  lesson: Outline;
  /** Left out, the lesson opens at its top. */
  section?: Section;
}

/** Where to carry on. There is nowhere before the course is begun, or once it is finished. */
export function findResumption(
  summaries: readonly LessonSummary[],
  place: Place | undefined,
): Resumption | undefined {
  const last =
    summaries.find(({ lesson }) => lesson.slug === place?.lesson) ??
    summaries.findLast(({ isStarted }) => isStarted);
  if (!last) return undefined;

  const { lesson, isFinished } = last;
  if (!isFinished) {
    const heading = lesson.slug === place?.lesson ? place.heading : undefined;
    return { lesson, section: lesson.sections.find((section) => section.heading === heading) };
  }

  const open = summaries.filter((summary) => !summary.isFinished);
  const next = open.find((summary) => summary.lesson.number > lesson.number) ?? open[0];
  return next && { lesson: next.lesson };
}
