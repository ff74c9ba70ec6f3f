// The page's side of the saved copy. Only /progress/, and a page that has a copy, load this.
import { create } from 'zustand';
import { checkIfOutdated, pageRelease, useRelease } from '@/components/ui/release';
import { WORKER_PATH } from '@/components/ui/release-paths';
import { sitePath, siteUrl } from '@/components/ui/site-url';
import { messageOf } from '@/playground/trace/message-of';
import { copyName, type Answers, type SaveReport, type Stored } from './copy-protocol';

interface SavedCopy {
  /** Absent until the browser has been asked. `part` is what a save that failed has left. */
  has?: 'nothing' | 'part' | 'all';
  /** Of the first copy, or of a new release. */
  isSaving: boolean;
  progress?: Stored;
  /** Why the last save stopped. */
  failure?: string;
  /** Why this page can have no copy. */
  obstacle?: 'insecure' | 'framed' | 'unsupported' | 'blocked';
  /** A whole release is stored, and it is not the one that this page shows. */
  hasUpdate: boolean;
}

export const useSavedCopy = create<SavedCopy>(() => ({ isSaving: false, hasUpdate: false }));

const NAME = copyName(sitePath('/'));
const CUT_SHORT = 'The browser ended the download.';

let reports: BroadcastChannel | undefined;
/** This tab has asked for a save, which the registration may not show yet. */
let isAsking = false;
let looks = 0;

/** Keeps `useSavedCopy` true to the browser, whichever tab saves. It registers no worker. */
export function followCopy(): void {
  if (reports) return;
  const obstacle = findObstacle();
  if (obstacle) {
    useSavedCopy.setState({ obstacle, has: 'nothing' });
    return;
  }

  reports = new BroadcastChannel(NAME);
  reports.onmessage = ({ data }: MessageEvent<SaveReport>) => {
    if (data.type === 'failure') useSavedCopy.setState({ failure: data.why });
    else useSavedCopy.setState({ progress: data, failure: undefined });
    if (!useSavedCopy.getState().isSaving) void look();
  };
  navigator.serviceWorker.addEventListener('controllerchange', () => void look());
  // By itself a browser looks for a new worker only when a page loads, and a tab may live for days.
  addEventListener('online', () => void lookForUpdate());
  document.addEventListener('visibilitychange', () => document.hidden || void lookForUpdate());
  useRelease.subscribe(
    (now, before) => now.isOutdated !== before.isOutdated && void lookForUpdate(),
  );
  void (useRelease.getState().isOutdated ? lookForUpdate() : look());
}

function findObstacle(): SavedCopy['obstacle'] {
  // A frame is insecure whenever the page around it is, whatever its own address.
  if (top !== self) return 'framed';
  if (!isSecureContext) return 'insecure';
  return 'serviceWorker' in navigator ? undefined : 'unsupported';
}

/** The browser would also give the registration of a copy further up the path. */
async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(sitePath('/'));
  return registration?.scope === siteUrl('/') ? registration : undefined;
}

async function look(): Promise<void> {
  const turn = ++looks;
  const found = await readState().catch(() => ({ has: 'nothing', obstacle: 'blocked' }) as const);
  if (turn === looks) useSavedCopy.setState(found);
}

async function readState(): Promise<Partial<SavedCopy>> {
  const registration = await findRegistration();
  const { installing, waiting, active } = registration ?? {};
  if (registration) registration.onupdatefound = () => void look();
  if (installing) installing.onstatechange = onStateChange;
  if (waiting) waiting.onstatechange = onStateChange;
  // The first worker waits for a moment too, on its way to being active.
  const isSaving = isAsking || Boolean(installing ?? (waiting && !active));
  if (!active)
    return { has: (await caches.has(NAME)) ? 'part' : 'nothing', isSaving, hasUpdate: false };

  const { release, stored, total } = await ask(active, 'describe');
  const isWhole = stored === total;
  // A tab that was opened before an update saves a later release than its own.
  const isBehind = isWhole && release !== pageRelease() && (await checkIfOutdated());
  return { has: isWhole ? 'all' : 'part', isSaving, hasUpdate: Boolean(waiting) || isBehind };
}

function onStateChange(this: ServiceWorker): void {
  const { isSaving, failure } = useSavedCopy.getState();
  if (this.state === 'redundant' && isSaving)
    useSavedCopy.setState({ failure: failure ?? CUT_SHORT });
  void look();
}

async function lookForUpdate(): Promise<void> {
  await look();
  // With no network there is nothing to find.
  await findRegistration()
    .then((registration) => registration?.update())
    .catch(() => undefined);
}

function ask<Question extends keyof Answers>(
  worker: ServiceWorker,
  question: Question,
): Promise<Answers[Question]> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Answers[Question]>) => resolve(data);
  });
}

/** Saves the site, or the rest of it. */
export async function saveCopy(): Promise<void> {
  isAsking = true;
  useSavedCopy.setState({ isSaving: true, progress: undefined, failure: undefined });
  try {
    const registration = await navigator.serviceWorker.register(sitePath(WORKER_PATH));
    // Otherwise a browser that is short of room may delete the copy without asking.
    void navigator.storage.persist();
    if (registration.active) await registration.update();
    if (registration.active && !registration.installing) await ask(registration.active, 'mend');
  } catch (error) {
    const failure = await explainRefusal(error);
    useSavedCopy.setState({ failure });
  }
  isAsking = false;
  await look();
}

async function explainRefusal(error: unknown): Promise<string> {
  const response = await fetch(sitePath(WORKER_PATH), { cache: 'no-store' }).catch(() => undefined);
  if (!response) return 'The site could not be reached.';
  if (!response.ok)
    return `The site’s host answered ${response.status} for ${sitePath(WORKER_PATH)}.`;
  return `The browser did not allow a service worker. Check that it allows site data for this site. It said: ${messageOf(error)}`;
}

/** Removes the site's files. Progress and code are kept elsewhere. */
export async function removeCopy(): Promise<void> {
  await (await findRegistration())?.unregister();
  await caches.delete(NAME);
  useSavedCopy.setState({ progress: undefined, failure: undefined });
  await look();
}

/** Has the next load bring the new release. Returns how many other tabs prevent that. */
export async function takeUpdate(): Promise<number> {
  const waiting = (await findRegistration())?.waiting;
  if (!waiting) return 0;
  const hasMovedOn = new Promise((resolve) => waiting.addEventListener('statechange', resolve));
  const { otherTabs } = await ask(waiting, 'take-over');
  if (otherTabs === 0) await hasMovedOn;
  return otherTabs;
}
