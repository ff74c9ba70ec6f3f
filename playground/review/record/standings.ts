import { count } from '../../analysis/explain/phrasing';
import { UNREAD_PART } from '../config/config-document';
import type { LeftOut } from '../config/read-config';
import type { Review } from '../review-servers';
import { spellOutLine } from '../spell-out';
import { withoutNumber, type Subject } from '../subject';
import { compare } from './compare';
import type { Comparison } from './differences';
import { identify, isConfigured } from './identify';
import { maskAgain } from './read-record';
import { DECIDED, type RecordEntry, type ReviewRecord } from './record';

/** How one server stands against a record. */
export interface Standing extends Comparison {
  server: string;
  /** The config has an `unread` one, but not in a form that could be read. */
  status: 'unchanged' | 'changed' | 'new' | 'missing' | 'unread';
  /** Absent if the record has none for it. */
  entry?: RecordEntry;
  /** The entry may be that of another server, which is like this one. */
  isGuess?: boolean;
}

/** What a review was made from. */
export interface ReviewSource {
  subjects?: readonly Subject[];
  leftOut?: readonly LeftOut[];
}

/** Those of the review in their order, and then those that it does not have. */
export function standingsOf(
  { servers }: Review,
  record: ReviewRecord,
  { subjects, leftOut = [] }: ReviewSource = {},
): Standing[] {
  const entries = maskAgain(record.servers, subjects);
  const matches = identify(servers, entries);
  const nothing = { changes: [], notCompared: [] };
  const present = servers.map((server, at): Standing => {
    const match = matches[at];
    if (!match) return { server: server.label, status: 'new', ...nothing };
    const comparison = compare(match.known, server);
    const status = comparison.changes.length > 0 ? 'changed' : 'unchanged';
    const { known: entry, isSure } = match;
    return { server: server.label, status, entry, isGuess: !isSure, ...comparison };
  });

  const others = new Set(entries);
  for (const match of matches) if (match) others.delete(match.known);
  const unread = leftOut
    .filter(({ name = '', isExtension }) => !(isExtension && record.extensions?.includes(name)))
    .map(({ name }): Standing => {
      const entry = [...others].find((each) => withoutNumber(each.name) === name);
      if (entry) others.delete(entry);
      return { server: name ?? UNREAD_PART, status: 'unread', entry, ...nothing };
    });

  // Only a config lists all the servers that there are, and a rejected one ought to be gone.
  const isWhole = servers.some(isConfigured);
  // A namesake of a server that is listed may be from another config.
  const listed = new Set(servers.map(({ name, folder }) => JSON.stringify([name, folder])));
  const missing = [...others]
    .filter((entry) => isWhole && isConfigured(entry) && entry.decision !== 'reject')
    .filter(({ name, folder }) => !listed.has(JSON.stringify([withoutNumber(name), folder])))
    .map((entry): Standing => ({ server: entry.name, status: 'missing', entry, ...nothing }));
  return [...present, ...unread, ...missing];
}

/** Whether it is about a server that the review does not have. */
export function isAbsent({ status }: Standing): boolean {
  return status === 'missing' || status === 'unread';
}

const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

export function describeDecision({ decision, decidedAt, declarations }: RecordEntry): string {
  const date = DATE.format(new Date(decidedAt));
  return `${DECIDED[decision]} on ${date}${declarations ? '' : ', without its tools having been seen'}`;
}

export function quoteName(name: string): string {
  return `“${spellOutLine(name)}”`;
}

/** A few sentences. The only text from outside is an entry's name, which goes through `show`. */
export function describeStanding(standing: Standing, show = quoteName): string {
  const { server, status, entry, isGuess } = standing;
  const outcome = [describeOutcome(standing), ...(standing.remarks ?? [])].join(' ');
  if (!entry) return status === 'unread' ? outcome : 'It is not in the record.';
  const decided = `${describeDecision(entry)}. ${outcome}`;
  if (isGuess)
    return `Compared with ${show(entry.name)} in the record, which may be another server. ${decided}`;
  return entry.name === server ? decided : `The record has it as ${show(entry.name)}. ${decided}`;
}

function describeOutcome({ status, entry, changes, notCompared }: Standing): string {
  if (status === 'missing') return 'It is no longer in the config.';
  if (status === 'unread') return 'It could not be read, and so was not compared.';
  const found = changes.length > 0 ? `${count(changes.length, 'change')} since.` : undefined;
  if (notCompared.length === 0) return found ?? 'No change since.';
  const unseen = new Intl.ListFormat('en-GB').format(notCompared);
  const advice = entry?.hasOldMasks
    ? ' An earlier release pinned it: decide again to pin more.'
    : '';
  return `${found ?? 'No change in what was compared.'} Not compared: its ${unseen}.${advice}`;
}
