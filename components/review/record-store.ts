import {
  createSavedStore,
  followStorage,
  type OpenStorage,
} from '@/components/storage/create-saved-store';
import { parseJson } from '@/playground/protocol/json';
import {
  mergeRecords,
  recordDecision,
  withExtensions,
  type DecisionInput,
} from '@/playground/review/record/decide';
import { upgradeRecord } from '@/playground/review/record/read-record';
import {
  AnyVersion,
  NO_RECORD,
  ReviewRecord,
  type RecordEntry,
} from '@/playground/review/record/record';
import type { ReviewSource } from '@/playground/review/record/standings';
import type { Review } from '@/playground/review/review-servers';

/** One tab's write reaches the others late, but well within this time. */
const OVERLAP_MS = 10_000;

/** Reads an earlier version as today's. What is stored stays as it is until the next change. */
const openStorage: OpenStorage = () => ({
  getItem(key) {
    const text = window.localStorage.getItem(key);
    const { data } = AnyVersion.safeParse(parseJson(text ?? ''));
    return data && data.version < NO_RECORD.version ? JSON.stringify(upgradeRecord(data)) : text;
  },
  setItem: (key, text) => window.localStorage.setItem(key, text),
});

export const recordStore = createSavedStore(
  { empty: NO_RECORD, isValid: (stored) => ReviewRecord.safeParse(stored).success },
  openStorage,
);

/** The decisions that this tab has just made. */
let recent: RecordEntry[] = [];

export function saveDecision(review: Review, source: ReviewSource, decided: DecisionInput): void {
  let made: RecordEntry[] = [];
  recordStore.getState().change((before) => {
    const after = recordDecision(withExtensions(before, source), review, source, decided);
    made = after.recorded.map(({ entry }) => entry);
    return after.record;
  });
  recent = [...recent.filter(({ name }) => made.every((entry) => entry.name !== name)), ...made];
}

export function forgetDecision(forgotten: string): void {
  const isKept = ({ name }: RecordEntry): boolean => name !== forgotten;
  recent = recent.filter(isKept);
  recordStore
    .getState()
    .change((record) => ({ ...record, servers: record.servers.filter(isKept) }));
}

/** Storage has no lock, so a tab that decides at the same moment may write over this one's decision. */
function restoreOverwritten({ key, oldValue, newValue }: StorageEvent): void {
  recent = recent.filter(({ decidedAt }) => Date.now() - Date.parse(decidedAt) < OVERLAP_MS);
  if (key !== NO_RECORD.format || recent.length === 0) return;
  const stampOf = ({ name, decidedAt, fingerprint }: RecordEntry): string =>
    JSON.stringify([name, decidedAt, fingerprint]);
  const [before = [], after = []] = [oldValue, newValue].map((text) =>
    ReviewRecord.safeParse(parseJson(text ?? '')).data?.servers.map(stampOf),
  );
  const lost = recent.filter((entry) => !after.includes(stampOf(entry)));
  // A write that adds nothing is the user forgetting a decision.
  if (after.every((stamp) => before.includes(stamp))) {
    recent = recent.filter((entry) => !lost.includes(entry));
  } else if (lost.length > 0) {
    recordStore
      .getState()
      .change((record) => mergeRecords(record, { ...NO_RECORD, servers: lost }));
  }
}

followStorage(recordStore);
if (typeof window !== 'undefined') window.addEventListener('storage', restoreOverwritten);
