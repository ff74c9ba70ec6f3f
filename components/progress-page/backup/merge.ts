import type { Edits } from '@/components/editor/edits';
import type {
  CaseDraft,
  CaseProgress,
  CheckpointProgress,
  DiagnosisProgress,
  ExerciseProgress,
  Progress,
  SortProgress,
} from '@/components/progress/progress';

/** Adds imported progress to ours. Whatever is done on either side is done afterwards. */
export function mergeProgress(ours: Progress, theirs: Progress): Progress {
  return {
    ...theirs,
    ...ours,
    sorts: mergeRecords(ours.sorts, theirs.sorts, mergeSort),
    checkpoints: mergeRecords(ours.checkpoints, theirs.checkpoints, mergeCheckpoint),
    scenarios: mergeRecords(ours.scenarios, theirs.scenarios, (a, b) => (a.finished ? a : b)),
    exercises: mergeRecords(ours.exercises, theirs.exercises, mergeExercise),
    predictions: mergeRecords(ours.predictions, theirs.predictions, (prediction) => prediction),
    ...(theirs.cases && { cases: mergeRecords(ours.cases ?? {}, theirs.cases, mergeCase) }),
    ...(theirs.caseDrafts && { caseDrafts: mergeDrafts(ours, theirs.caseDrafts) }),
    ...(theirs.diagnoses && {
      diagnoses: mergeRecords(ours.diagnoses ?? {}, theirs.diagnoses, mergeCase),
    }),
    ...(theirs.read && {
      read: mergeRecords(ours.read ?? {}, theirs.read, (a, b) => [...new Set([...a, ...b])]),
    }),
  };
}

/** An imported draft must not cover a review that has been handed in here. */
function mergeDrafts(
  { cases = {}, caseDrafts = {} }: Progress,
  theirs: Record<string, CaseDraft>,
): Record<string, CaseDraft> {
  const open = Object.entries(theirs).filter(([id]) => !Object.hasOwn(cases, id));
  return mergeRecords(caseDrafts, Object.fromEntries(open), (draft) => draft);
}

function mergeSort(ours: SortProgress, theirs: SortProgress): SortProgress {
  // Cards are dealt in one order, so the attempt that got further covers the other.
  const cardsIn = ({ placements }: SortProgress): number => Object.keys(placements).length;
  const { placements } = cardsIn(theirs) > cardsIn(ours) ? theirs : ours;
  return { ...ours, placements, finished: ours.finished || theirs.finished };
}

function mergeCheckpoint(ours: CheckpointProgress, theirs: CheckpointProgress): CheckpointProgress {
  // Otherwise an old export would bring back the questions that have been reviewed since.
  const missedOnlyThere = theirs.missed.filter((id) => !ours.finished && !(id in ours.answers));
  return {
    ...ours,
    answers: { ...theirs.answers, ...ours.answers },
    missed: [...new Set([...ours.missed, ...missedOnlyThere])],
    finished: ours.finished || theirs.finished,
  };
}

function mergeExercise(ours: ExerciseProgress, theirs: ExerciseProgress): ExerciseProgress {
  return {
    ...ours,
    outcome: theirs.outcome === 'solved' ? 'solved' : (ours.outcome ?? theirs.outcome),
    hintsShown: Math.max(ours.hintsShown, theirs.hintsShown),
  };
}

/** The answer goes with its outcome, so that a solved case does not open on a wrong answer. */
function mergeCase<Work extends CaseProgress | DiagnosisProgress>(ours: Work, theirs: Work): Work {
  const rank = ({ outcome }: Work): number => [undefined, 'revealed', 'solved'].indexOf(outcome);
  return rank(theirs) > rank(ours) ? { ...ours, ...theirs } : ours;
}

/** A file that has one text in this browser and another in the import. */
export interface Conflict {
  id: string;
  ours: string;
  theirs: string;
}

export function findConflicts(ours: Edits, theirs: Edits): Conflict[] {
  const imported = new Map(Object.entries(theirs.files));
  return Object.entries(ours.files).flatMap(([id, { source }]) => {
    const other = imported.get(id)?.source ?? source;
    return other === source ? [] : [{ id, ours: source, theirs: other }];
  });
}

/** Adds imported files to ours. One of ours is replaced only if it is still the text in `givenUp`. */
export function mergeCode(ours: Edits, theirs: Edits, givenUp: readonly Conflict[]): Edits {
  const files = mergeRecords(ours.files, theirs.files, (file) => file);
  for (const conflict of givenUp) {
    const file = files[conflict.id];
    if (file?.source === conflict.ours) files[conflict.id] = { ...file, source: conflict.theirs };
  }
  return { ...ours, files };
}

/** Every entry of both records. `combine` settles an id that both have. */
function mergeRecords<Entry>(
  ours: Record<string, Entry>,
  theirs: Record<string, Entry>,
  combine: (ours: Entry, theirs: Entry) => Entry,
): Record<string, Entry> {
  // A Map, because an id in an imported file may be `constructor` or `__proto__`.
  const merged = new Map(Object.entries(ours));
  for (const [id, entry] of Object.entries(theirs)) {
    const existing = merged.get(id);
    merged.set(id, existing === undefined ? entry : combine(existing, entry));
  }
  return Object.fromEntries(merged);
}
