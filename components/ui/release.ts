import { create } from 'zustand';
import { RELEASE_PATH, SERVED_RELEASE_PATH, WORKER_PATH } from './release-paths';
import { sitePath, siteUrl } from './site-url';

/** Whether the site's host is known to have another release than this page. */
export const useRelease = create(() => ({ isOutdated: false }));

/** There is none under `npm run dev`. */
export function pageRelease(): string | undefined {
  return document.querySelector<HTMLMetaElement>('meta[name=release]')?.content;
}

/** Asks the site's host. One that does not answer is taken to have the same release. */
export async function checkIfOutdated(path = RELEASE_PATH): Promise<boolean> {
  const own = pageRelease();
  if (!own) return false;
  const theirs = await fetch(sitePath(path), { cache: 'no-store' })
    .then((response) => (response.ok || response.status === 404 ? response.text() : own))
    .catch(() => own);
  if (theirs !== own) useRelease.setState({ isOutdated: true });
  return theirs !== own;
}

/** Guards a file that has the same name in every release, which the files under `_next/` do not. */
export async function requireOwnRelease(): Promise<void> {
  if (await checkIfOutdated(SERVED_RELEASE_PATH))
    throw new Error('The site has a new release, so this tab has to be updated');
}

export function serviceWorkers(): ServiceWorkerContainer | undefined {
  try {
    // An insecure origin has none, and in some frames merely naming it throws.
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** Under a sub-path, a page may have the worker of a copy at the root, which leaves it alone. */
export function hasOwnWorker(): boolean {
  return serviceWorkers()?.controller?.scriptURL === siteUrl(WORKER_PATH);
}
