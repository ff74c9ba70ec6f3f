import { count } from '@/playground/analysis/explain/phrasing';
import { nameFor } from '@/playground/engine/live/name-for';
import { asJson } from '@/playground/review/export/as-json';
import { asMarkdown } from '@/playground/review/export/as-markdown';
import { EXTENSION_LIST_NAMES } from '@/playground/review/extensions';
import { readInput, type ReviewInput } from '@/playground/review/input/read-input';
import { PLAIN_DECLARATIONS } from '@/playground/review/record/compare-declarations';
import { recordDecision, withExtensions, type Recorded } from '@/playground/review/record/decide';
import { PINNED_LISTS } from '@/playground/review/record/pins';
import { readRecord } from '@/playground/review/record/read-record';
import { DECIDED, type ReviewRecord } from '@/playground/review/record/record';
import {
  describeDecision,
  quoteName,
  standingsOf,
  type Standing,
} from '@/playground/review/record/standings';
import { reviewServers, type Review } from '@/playground/review/review-servers';
import { spellOutLine } from '@/playground/review/spell-out';
import { nounOf, type Subject } from '@/playground/review/subject';
import { CommandError } from '../command-error';
import { readConfigFile } from '../config/read-config-file';
import { misuse } from '../read-flags';
import { readAs, readFileAs } from '../read-text-file';
import { asText } from './as-text';
import type { Connected } from './connect-all';
import { parseReviewOptions, type ReviewOptions } from './parse-review-options';
import { changeRecord, loadRecordIfAny } from './record-file';

const WRITERS = { text: asText, json: asJson, markdown: asMarkdown };
const DECLARED = [
  'instructions',
  ...PINNED_LISTS.map((list) => `${nounOf(list)}s`),
  ...EXTENSION_LIST_NAMES,
  PLAIN_DECLARATIONS,
];

/** Returns the exit code: 1 for a change against the record. Findings alone leave it at 0. */
export async function runReview(args: string[]): Promise<number> {
  const options = parseReviewOptions(args);
  const { file, decided, against, server: only } = options;
  const input = readAs(file, (await readConfigFile(file)).text, readInput);
  // A record that cannot be used is refused before anything is started.
  const record = against === undefined ? undefined : await readFileAs(against, readRecord);
  if (decided) await loadRecordIfAny(decided.file);

  const { subjects, failures } = await gather(input, options, record);
  const review = reviewServers(subjects);
  const source = { subjects, leftOut: input.leftOut };
  const standings =
    record &&
    standingsOf(review, record, source).filter(({ server }) => (only ?? server) === server);
  const report = { review: narrowed(review, only), remarks: input.remarks, standings };
  console.log(WRITERS[options.format](report).trimEnd());
  if (input.kind === 'config' && !options.connects && options.format === 'text')
    console.log('Nothing was started. Add --connect to review each server’s tools too.');

  if (decided && failures === 0) {
    const { recorded } = await changeRecord(decided.file, (kept) => {
      const before = only === undefined ? withExtensions(kept, source) : kept;
      const made = { ...decided, date: new Date(), only, replaces: only };
      return recordDecision(before, review, source, made);
    });
    for (const each of recorded) console.error(describeRecorded(each));
  }
  if (standings?.some(hasChanged)) return 1;
  if (failures > 0) {
    const unsaved = decided ? ' No decision was recorded.' : '';
    throw new CommandError(`${count(failures, 'server')} could not be read.${unsaved}`);
  }
  checkCompared(review, standings ?? [], options, input.kind);
  return 0;
}

async function gather(
  input: ReviewInput,
  { file, connects, isAgreed, server }: ReviewOptions,
  record: ReviewRecord | undefined,
): Promise<Connected> {
  if (connects && input.kind !== 'config')
    throw misuse('--connect needs a config, which says how to.');
  const subjects = server === undefined ? input.subjects : chooseServer(input, server, file);
  if (!connects) return { subjects, failures: 0 };
  const { connectAll } = await import('./connect-all');
  return connectAll(file, subjects, { isAgreed, only: server, record });
}

/** The other servers still count for what it may collide with, and for what can flow where. */
function narrowed(review: Review, only: string | undefined): Review {
  if (only === undefined) return review;
  return {
    ...review,
    servers: review.servers.filter(({ label }) => label === only),
    findings: review.findings.filter(({ server = only }) => server === only),
  };
}

function describeRecorded({ entry, replaced, beside }: Recorded): string {
  const basis = entry.fingerprint ? '' : ', on its launch entry alone';
  const done = `${DECIDED[entry.decision]} ${spellOutLine(entry.name)}${basis}.`;
  if (replaced) return `${done} That replaces: ${describeDecision(replaced)}.`;
  if (!beside) return done;
  return `${done} The decision on ${quoteName(beside.name)} stays, since that may be another server. To replace a decision, name it with --server.`;
}

/** An entry that was decided on, and now cannot be read, is no longer as it was. */
function hasChanged({ status, entry }: Standing): boolean {
  return status === 'unread' ? entry !== undefined : status !== 'unchanged';
}

/** Exit code 0 says that the servers and their tools are as they were, so it needs to have seen them. */
function checkCompared(
  { servers }: Review,
  standings: readonly Standing[],
  { file, connects }: ReviewOptions,
  kind: ReviewInput['kind'],
): void {
  const unread = standings.filter(({ status }) => status === 'unread');
  if (unread.length > 0) {
    throw new CommandError(
      `Not all of ${file} could be read and compared: ${namesOf(unread)}. The report’s notes say why.`,
    );
  }

  const unseen = standings.filter(
    ({ server, entry, notCompared }) =>
      notCompared.some((part) => (connects ? DECLARED.includes(part) : part === 'tools')) &&
      entry?.decision !== 'reject' &&
      !servers.some(({ label, isDisabled }) => label === server && isDisabled),
  );
  if (unseen.length === 0) return;
  throw new CommandError(
    `The record holds declarations of ${namesOf(unseen)} that this review has not seen.${connects || kind !== 'config' ? '' : ' Use --connect.'}`,
  );
}

function namesOf(standings: readonly Standing[]): string {
  return spellOutLine(standings.map(({ server }) => server).join(', '));
}

/** Applies `--server`: afterwards, one of the subjects has that label. */
function chooseServer(
  { kind, subjects, leftOut }: ReviewInput,
  name: string,
  file: string,
): Subject[] {
  const labels = reviewServers(subjects).servers.map(({ label }) => label);
  const isNameable = ({ nameFrom }: Subject): boolean => kind !== 'config' || nameFrom === 'guess';
  // A trace calls `team_notes` `team-notes`.
  const spelling = labels.includes(name) || kind === 'config' ? name : nameFor(name, []);
  const at = subjects.length === 1 && subjects.every(isNameable) ? 0 : labels.indexOf(spelling);

  const subject = subjects[at];
  if (subject)
    return isNameable(subject)
      ? subjects.with(at, { ...subject, name, nameFrom: 'user' })
      : subjects;
  const isLeftOut = leftOut?.some((entry) => entry.name === name);
  const lead = isLeftOut ? 'that entry cannot be read. Otherwise, ' : '';
  throw new CommandError(`--server: ${lead}${file} has only ${spellOutLine(labels.join(', '))}.`);
}
