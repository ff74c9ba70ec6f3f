import type { StoreApi } from 'zustand/vanilla';
import {
  createSavedStore,
  type OpenStorage,
  type SavedState,
} from '@/components/storage/create-saved-store';
import type { SavedFormat } from '@/components/storage/parse-saved';
import { isText, objectWith, oneOf, optional, recordOf } from '@/components/storage/shapes';
import { CULPRIT_IDS } from '@/playground/content/cases/culprits';
import { NO_PROGRESS, type Progress } from './progress';

export const STORAGE_KEY = NO_PROGRESS.format;

const isFlag = oneOf(true, false);
const isOutcome = optional(oneOf('solved', 'revealed'));
const isDecision = oneOf('approve', 'restrict', 'reject');
const isIdList = (value: unknown): boolean => Array.isArray(value) && value.every(isText);
const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;
const isCase = objectWith({ marks: isIdList, decision: isDecision, outcome: isOutcome });
const isDiagnosis = objectWith({
  message: optional(isText),
  culprit: optional(oneOf(...CULPRIT_IDS)),
  isHandedIn: isFlag,
  outcome: isOutcome,
});

export const PROGRESS_FORMAT: SavedFormat<Progress> = {
  empty: NO_PROGRESS,
  isValid: objectWith({
    sorts: recordOf(objectWith({ finished: isFlag, placements: recordOf(isIdList) })),
    checkpoints: recordOf(
      objectWith({ finished: isFlag, answers: recordOf(isText), missed: isIdList }),
    ),
    scenarios: recordOf(objectWith({ finished: isFlag })),
    exercises: recordOf(objectWith({ outcome: isOutcome, hintsShown: isCount })),
    predictions: recordOf(objectWith({ answer: isText, missed: isFlag })),
    cases: optional(recordOf(isCase)),
    caseDrafts: optional(recordOf(objectWith({ marks: isIdList, decision: optional(isDecision) }))),
    diagnoses: optional(recordOf(isDiagnosis)),
    read: optional(recordOf(isIdList)),
    place: optional(objectWith({ lesson: isText, heading: isText })),
  }),
  incidental: ['place', 'read', 'scenarios'],
};

export function createProgressStore(openStorage: OpenStorage): StoreApi<SavedState<Progress>> {
  return createSavedStore(PROGRESS_FORMAT, openStorage);
}
