import type { Quiz, QuizOption, SortSet } from '@/lessons/schema';
import type { CaseDraft, CaseProgress, Diagnosis, Progress, ProgressChange } from './progress';

type Kind =
  | 'sorts'
  | 'checkpoints'
  | 'predictions'
  | 'exercises'
  | 'cases'
  | 'caseDrafts'
  | 'diagnoses'
  | 'read';
type Entry<Of extends Kind> = NonNullable<Progress[Of]>[string] | undefined;

const NEW_SORT = { placements: {}, finished: false };
const NEW_CHECKPOINT = { answers: {}, missed: [], finished: false };
const NEW_EXERCISE = { hintsShown: 0 };

/** Changes the entry for one id. If `change` returns nothing, the progress stays as it is. */
function changeEntry<Of extends Kind>(
  kind: Of,
  id: string,
  change: (entry: Entry<Of>) => Entry<Of>,
): ProgressChange {
  return (progress) => {
    const entry = change(progress[kind]?.[id] as Entry<Of>);
    return entry ? { ...progress, [kind]: { ...progress[kind], [id]: entry } } : progress;
  };
}

export function placeCard(set: SortSet, cardId: string, binId: string): ProgressChange {
  return changeEntry('sorts', set.id, (sort = NEW_SORT) => {
    const tried = new Set(sort.placements[cardId]).add(binId);
    const placements = { ...sort.placements, [cardId]: [...tried] };
    const allSorted = set.cards.every((card) => placements[card.id]?.includes(card.bin));
    return { ...sort, placements, finished: sort.finished || allSorted };
  });
}

export function restartSort(set: SortSet): ProgressChange {
  return changeEntry('sorts', set.id, (sort = NEW_SORT) => ({ ...sort, placements: {} }));
}

export function answerQuestion(quiz: Quiz, questionId: string, option: QuizOption): ProgressChange {
  return changeEntry('checkpoints', quiz.id, (checkpoint = NEW_CHECKPOINT) => {
    const answers = { ...checkpoint.answers, [questionId]: option.id };
    const missed = new Set(checkpoint.missed);
    if (!option.right) missed.add(questionId);

    const allAnswered = quiz.questions.every((question) => question.id in answers);
    return {
      ...checkpoint,
      answers,
      missed: [...missed],
      finished: checkpoint.finished || allAnswered,
    };
  });
}

export function retakeCheckpoint(quiz: Quiz): ProgressChange {
  return changeEntry('checkpoints', quiz.id, (checkpoint = NEW_CHECKPOINT) => ({
    ...checkpoint,
    answers: {},
  }));
}

export function clearMissedQuestion(quizId: string, questionId: string): ProgressChange {
  return changeEntry('checkpoints', quizId, (checkpoint = NEW_CHECKPOINT) => ({
    ...checkpoint,
    missed: checkpoint.missed.filter((id) => id !== questionId),
  }));
}

/** A second try in the lesson follows the explanation too closely to clear a miss. */
export function answerPrediction(
  id: string,
  option: Pick<QuizOption, 'id' | 'right'>,
): ProgressChange {
  return changeEntry('predictions', id, (earlier) => {
    const missed = earlier?.missed === true || !option.right;
    return { ...earlier, answer: option.id, missed };
  });
}

export function clearMissedPrediction(id: string): ProgressChange {
  return changeEntry('predictions', id, (earlier) => earlier && { ...earlier, missed: false });
}

export function showHint(id: string): ProgressChange {
  return changeEntry('exercises', id, (exercise = NEW_EXERCISE) => ({
    ...exercise,
    hintsShown: exercise.hintsShown + 1,
  }));
}

/** Looking at the solution after solving the exercise costs nothing. */
export function revealSolution(id: string): ProgressChange {
  return changeEntry('exercises', id, (exercise = NEW_EXERCISE) => ({
    ...exercise,
    outcome: exercise.outcome ?? 'revealed',
  }));
}

/** A pass after looking at the solution still counts as revealed. */
export function passExercise(id: string): ProgressChange {
  return changeEntry('exercises', id, (exercise = NEW_EXERCISE) => ({
    ...exercise,
    outcome: exercise.outcome ?? 'solved',
  }));
}

export type Review = Pick<CaseProgress, 'marks' | 'decision'>;

export function draftCase(id: string, draft: CaseDraft): ProgressChange {
  return changeEntry('caseDrafts', id, () => draft);
}

/** The review takes the place of its draft. */
export function handInCase(id: string, review: Review, isRight: boolean): ProgressChange {
  const save = changeEntry('cases', id, (earlier) => {
    const outcome = earlier?.outcome ?? (isRight ? 'solved' : undefined);
    return { ...earlier, ...review, outcome };
  });
  return ({ caseDrafts = {}, ...progress }) => {
    const others = Object.entries(caseDrafts).filter(([other]) => other !== id);
    return save(
      others.length > 0 ? { ...progress, caseDrafts: Object.fromEntries(others) } : progress,
    );
  };
}

export function revealCase(id: string): ProgressChange {
  return changeEntry('cases', id, (earlier) =>
    earlier && !earlier.outcome ? { ...earlier, outcome: 'revealed' } : undefined,
  );
}

/** Changes a part of the diagnosis, and takes it back if it was handed in. */
export function draftDiagnosis(id: string, part: Diagnosis): ProgressChange {
  return changeEntry('diagnoses', id, (earlier) => ({ ...earlier, ...part, isHandedIn: false }));
}

export function handInDiagnosis(
  id: string,
  diagnosis: Diagnosis,
  isRight: boolean,
): ProgressChange {
  return changeEntry('diagnoses', id, (earlier) => {
    const outcome = earlier?.outcome ?? (isRight ? 'solved' : undefined);
    return { ...earlier, ...diagnosis, isHandedIn: true, outcome };
  });
}

export function revealDiagnosis(id: string): ProgressChange {
  return changeEntry(
    'diagnoses',
    id,
    (earlier) => earlier && { ...earlier, outcome: earlier.outcome ?? 'revealed' },
  );
}

export function markRead(lesson: string, heading: string): ProgressChange {
  return changeEntry('read', lesson, (read = []) => [...new Set([...read, heading])]);
}
