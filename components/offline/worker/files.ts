// The release's files in Workbox's precache. Nothing else is ever put in it.
import { PrecacheController } from 'workbox-precaching';
import { copyName, type ListedFile, type SaveReport, type Stored } from '../copy-protocol';
import { worker, type ExtendableEvent } from './scope';

// The build puts these in.
declare const FILES: ListedFile[];
declare const RELEASE: string;

export const release = RELEASE;

/** As many as a browser sends to one host. Workbox's own `install` fetches one at a time. */
const AT_ONCE = 6;

export const ROOT = new URL('./', location.href);
const cacheName = copyName(ROOT.pathname);
const reports = new BroadcastChannel(cacheName);
const report = (what: SaveReport): void => reports.postMessage(what);

// A file's key has its digest in it, so two releases share a cache, and what they have in common.
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(FILES.map(({ url, integrity }) => ({ url, revision: integrity })));
const byPath = new Map(FILES.map((file) => [new URL(file.url, ROOT).pathname, file]));
const keyOf = ({ url }: ListedFile): string => precache.getCacheKeyForURL(url) ?? url;
const sizeOf = (files: ListedFile[]): number => files.reduce((sum, { size }) => sum + size, 0);

export function listedAt(path: string): ListedFile | undefined {
  return byPath.get(path.replace(/\/index\.html$/, '/'));
}

/** Unlike `matchPrecache`, this does not make the cache anew once the user has removed it. */
export function read(file: ListedFile): Promise<Response | undefined> {
  return caches.match(keyOf(file), { cacheName, ignoreVary: true });
}

async function findMissing(): Promise<ListedFile[]> {
  const stored = (await caches.has(cacheName)) ? await (await caches.open(cacheName)).keys() : [];
  const keys = new Set(stored.map(({ url }) => url));
  return FILES.filter((file) => !keys.has(keyOf(file)));
}

function storedWithout(missing: ListedFile[]): Stored {
  return { stored: sizeOf(FILES) - sizeOf(missing), total: sizeOf(FILES) };
}

export async function measure(): Promise<Stored> {
  return storedWithout(await findMissing());
}

/** Stores the files that are not stored yet. It stops at the first failure, and reports why. */
export async function saveMissing(event: ExtendableEvent): Promise<void> {
  const queue = await findMissing();
  const progress = storedWithout(queue);
  let why: string | undefined;

  async function work(): Promise<void> {
    for (let file = queue.shift(); file && why === undefined; file = queue.shift()) {
      try {
        await save(file, event);
        progress.stored += file.size;
        report({ type: 'progress', ...progress });
      } catch (error) {
        why = await explain(file, error);
      }
    }
  }

  report({ type: 'progress', ...progress });
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (why === undefined) return;
  report({ type: 'failure', why });
  throw new Error(why);
}

async function save(file: ListedFile, event: ExtendableEvent): Promise<void> {
  const { url, integrity } = file;
  const request = new Request(url, { integrity, cache: 'reload' });
  const params = { cacheKey: keyOf(file), integrity };
  await Promise.all(precache.strategy.handleAll({ event, request, params }));
}

/** `fetch` fails in the same way for a lost connection and for wrong bytes, so this asks again. */
async function explain({ url }: ListedFile, error: unknown): Promise<string> {
  if (error instanceof Error && error.name === 'QuotaExceededError')
    return 'The browser has no room left for this site.';

  const { pathname } = new URL(url, ROOT);
  try {
    const response = await fetch(url, { cache: 'no-store' });
    await response.blob();
    if (!response.ok)
      return `The site’s host answered ${response.status} for ${pathname}. It may be in the middle of an update.`;
  } catch {
    return 'The connection to the site was lost.';
  }
  if (error instanceof TypeError)
    return `${pathname} did not arrive as it was built. The site’s host may be in the middle of an update, or may rewrite its files.`;
  return `The browser could not store ${pathname}.`;
}

/** Drops the files of earlier releases. */
export async function dropOthers(event: ExtendableEvent): Promise<void> {
  const { installing, waiting } = worker.registration;
  // Workbox would take the files of a later release too. That one will tidy up in its turn.
  if (!installing && !waiting) await precache.activate(event);
}
