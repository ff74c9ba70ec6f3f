import type { Culprit } from '@/playground/content/cases/culprits';
import type { CaseDecision } from '@/playground/content/cases/case';

/** What is kept about a learner. Every key is an id from the lesson data, never a position. */
export interface Progress {
  format: 'building-with-mcp/progress';
  version: 1;
  sorts: Record<string, SortProgress>;
  checkpoints: Record<string, CheckpointProgress>;
  scenarios: Record<string, { finished: boolean }>;
  exercises: Record<string, ExerciseProgress>;
  predictions: Record<string, PredictionProgress>;
  /** Absent until a case has been handed in. */
  cases?: Record<string, CaseProgress>;
  /** By a case's id, the review that is being written. */
  caseDrafts?: Record<string, CaseDraft>;
  /** By a debugging case's id. Absent until one has been begun. */
  diagnoses?: Record<string, DiagnosisProgress>;
  /** By a lesson's slug, the anchors of the sections that have been read. */
  read?: Record<string, string[]>;
  place?: Place;
}

export interface SortProgress {
  /** For each card, the bins that it has been put in, oldest first. */
  placements: Record<string, string[]>;
  /** Stays true after starting over, so that practice never costs progress. */
  finished: boolean;
}

export interface CheckpointProgress {
  /** For each question, the option chosen in the current attempt. */
  answers: Record<string, string>;
  /** The questions answered wrongly in any attempt, and not yet rightly under “Missed questions”. */
  missed: string[];
  /** Every question has been answered, rightly or not. Stays true during a retake. */
  finished: boolean;
}

export interface ExerciseProgress {
  /** Whichever came first: passing every check, or looking at the solution. */
  outcome?: 'solved' | 'revealed';
  hintsShown: number;
}

interface PredictionProgress {
  /** The option chosen last. */
  answer: string;
  /** It was answered wrongly, and not yet rightly under “Missed questions”. */
  missed: boolean;
}

/** The review that was handed in last. */
export interface CaseProgress {
  /** The ids of the lines marked as evidence. */
  marks: string[];
  decision: CaseDecision;
  /** Whichever came first: getting both right, or looking at the answer. */
  outcome?: 'solved' | 'revealed';
}

export interface CaseDraft {
  marks: string[];
  decision?: CaseDecision;
}

export interface Diagnosis {
  /** The id of the message that is marked as the first wrong one. */
  message?: string;
  culprit?: Culprit;
}

export interface DiagnosisProgress extends Diagnosis {
  /** False while the learner is still choosing. */
  isHandedIn: boolean;
  /** Whichever came first: getting both right, or looking at the answer. */
  outcome?: 'solved' | 'revealed';
}

/** The section that was last read. */
export interface Place {
  /** The lesson's slug. */
  lesson: string;
  /** The id of the section's heading. */
  heading: string;
}

/**
 * One thing that the learner did. It is applied to whatever is stored at that moment, which
 * another tab may have changed, and must keep the fields that it does not know.
 */
export type ProgressChange = (progress: Progress) => Progress;

export const NO_PROGRESS: Progress = {
  format: 'building-with-mcp/progress',
  version: 1,
  sorts: {},
  checkpoints: {},
  scenarios: {},
  exercises: {},
  predictions: {},
};
