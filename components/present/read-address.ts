import { titleOfDeck } from '@/components/decks/decks';
import { cueFrom, sharedRun } from '@/components/playground/cue';
import { IN_BROWSER } from '@/components/playground/in-browser';
import { useKeptRun } from '@/components/playground/kept-run';
import { keptFile } from '@/components/share/kept-file';
import { STORAGE_REASONS } from '@/components/storage/create-saved-store';
import type { LessonDeck } from '@/lessons/lesson';
import type { Prediction } from '@/lessons/schema';
import { findScenario } from '@/playground/content/scenarios';
import { oneCall } from '@/playground/content/scenarios/one-call';
import { playPart } from '@/playground/files/deck/play-part';
import type { Deck } from '@/playground/files/deck/schema';
import { readLink } from '@/playground/files/share/link';
import { recordingTitle } from '@/playground/files/share/recording-title';
import { messageOf } from '@/playground/trace/message-of';
import { hasEditedCode } from '@/playground/trace/server-spec';
import type { Place } from './create-clicker';
import { leadInOf } from './lead-in';
import { numbered, partsOf, titleOf, type Presentation, type PresentedPart } from './presentation';

/** What the site itself has to present. */
export interface Course {
  lessons: LessonDeck[];
  predictions: Prediction[];
}

/** What an address asks for. */
export interface Opening {
  presentation: Presentation;
  start: Place;
  /** Why it is not what was asked for. */
  problem?: string;
  /** What to know about where it came from. */
  remark?: string;
  /** Nothing was asked for, or it could not be had, so the first slide says what else there is. */
  isDefault?: true;
}

type Found = Omit<Presentation, 'predictions'> & Pick<Opening, 'remark'> & { step?: number };

/** It never fails. In place of what cannot be opened there is the first scenario, and the cause. */
export async function readAddress({ lessons, predictions }: Course): Promise<Opening> {
  const query = new URLSearchParams(location.search);
  let problem: string | undefined;
  const found = await find(query, lessons).catch((error: unknown) => {
    problem = messageOf(error);
  });
  const { step, remark, ...rest }: Found = found ?? byItself({ scenario: oneCall.id });

  const asked = Math.trunc(Number(query.get('part')));
  const part = rest.parts.findIndex(({ number }) => number === asked);
  const presentation = { ...rest, predictions };
  const start = { part: Math.max(0, part), step };
  return { presentation, start, problem, remark, ...(!found && { isDefault: true }) };
}

async function find(query: URLSearchParams, lessons: LessonDeck[]): Promise<Found | undefined> {
  const [deck, slug, id] = ['deck', 'lesson', 'scenario'].map((name) => query.get(name));
  if (/^#deck\b/.test(location.hash)) return fromLink(deckInLink(location.hash.slice(1)));
  if (location.hash.startsWith('#file=')) return fromFile(location.hash.slice('#file='.length));
  if (typeof deck === 'string') return deckCalled(deck);
  if (typeof slug === 'string') {
    const lesson = lessons.find((each) => each.slug === slug);
    if (!lesson) throw noSuch('lesson', slug);
    return { title: lesson.title, parts: numbered(lesson.parts), exit: `/lessons/${slug}/` };
  }

  const link = sharedRun();
  if (link) return fromLink(runInLink(link));
  if (id === null && !query.has('at') && !query.has('transport')) return undefined;
  const { scenario, transport, stop } = cueFrom(id ?? oneCall.id, query);
  if (!findScenario(scenario)) throw noSuch('scenario', scenario);
  return byItself({ scenario, transport, stop });
}

function noSuch(kind: string, name: string): Error {
  return new Error(
    `There is no ${kind} called “${name.slice(0, 60)}”, so this is the first scenario.`,
  );
}

function byItself(part: PresentedPart): Found {
  return { title: titleOf(part), parts: [part] };
}

async function fromRecording(part: PresentedPart): Promise<Found> {
  const played = await playPart(part, IN_BROWSER);
  return byItself({ title: recordingTitle(played.trace), ...part, skipped: leadInOf(played) });
}

export function fromDeck(deck: Deck, id?: string): Found {
  const exit = id === undefined ? '/decks/' : `/decks/?deck=${encodeURIComponent(id)}`;
  const title = titleOfDeck(deck);
  return { title, parts: partsOf({ ...deck, title }), exit, source: { deck, id } };
}

async function deckCalled(id: string): Promise<Found> {
  const [{ TALK, TALK_ID }, { decksStore, savedDeck }] = await Promise.all([
    import('@/playground/files/deck/talk'),
    import('@/components/decks/saved-decks'),
  ]);
  if (id === TALK_ID) return { ...fromDeck(TALK), isTested: true };
  const deck = savedDeck(id);
  if (deck) return fromDeck(deck, id);

  const { problem } = decksStore.getState();
  const cause = problem
    ? STORAGE_REASONS[problem]
    : 'A deck is saved only in the browser that made it. Bring it here as a file or a link.';
  throw new Error(`This browser has no deck called “${id.slice(0, 60)}”. ${cause}`);
}

async function fromFile(id: string): Promise<Found> {
  const file = keptFile(id);
  if (!file) throw new Error('This tab no longer has that file. Open it again.');
  const { deck, isLog, remark } = file;
  return { ...(isLog ? await fromRecording(deck.parts[0] ?? {}) : fromDeck(deck)), remark };
}

function fromLink(reading: Promise<Found>): Promise<Found> {
  return reading.catch((error: unknown) => {
    throw new Error(`This link could not be opened. ${messageOf(error)}`);
  });
}

async function deckInLink(fragment: string): Promise<Found> {
  const { readDeckLink } = await import('@/playground/files/deck/read-deck');
  return fromDeck(await readDeckLink(fragment, IN_BROWSER));
}

async function runInLink(fragment: string): Promise<Found> {
  const { cursor: step, ...shared } = await readLink(fragment);
  if ('events' in shared) return { ...(await fromRecording({ recording: shared })), step };

  const isOwn = fragment === useKeptRun.getState().presented;
  const isEdited = hasEditedCode(shared.scenario.servers);
  const remark =
    isEdited && !isOwn ? 'This run came from a link, with code that its sender edited.' : undefined;
  return { ...byItself({ run: shared }), step, remark };
}
