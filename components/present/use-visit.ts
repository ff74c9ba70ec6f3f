import { useSearchParams } from 'next/navigation';
import { useSyncExternalStore } from 'react';

let moves = 0;

/** An entry made by opening a fragment has no state, and the router could not go Back to it. */
let routerState: object | undefined;

/**
 * Names this visit to `/present/`. It changes when the address asks for another presentation, and
 * at Back and Forward, but not as the parts go by. On another page there is none.
 */
export function useVisit(): string | undefined {
  // The router draws a page before it changes the address. React reads the address again after
  // that, but only if it is given a new function to read it with.
  useSearchParams();
  return useSyncExternalStore(
    subscribe,
    () => currentVisit(),
    () => undefined,
  );
}

function subscribe(onChange: () => void): () => void {
  // Opening a bookmark that differs only in its fragment also counts as a `popstate`.
  function onMove(): void {
    moves++;
    onChange();
  }
  addEventListener('popstate', onMove);
  return () => removeEventListener('popstate', onMove);
}

function currentVisit(): string | undefined {
  if (!/\/present(\/|\/index\.html)?$/.test(location.pathname)) return undefined;
  const query = new URLSearchParams(location.search);
  query.delete('part');
  return `${moves}?${query.toString()}${location.hash}`;
}

/** What was kept with this entry in the browser's history. It outlasts a reload. */
export function keptWithVisit(): unknown {
  return (history.state as { presenting?: unknown } | null)?.presenting;
}

/** Does nothing once the address has gone on to something else. */
export function keepWithVisit(visit: string, presenting: unknown, part?: number): void {
  if (visit !== currentVisit()) return;
  const url = new URL(location.href);
  // A link is left as it came, so that the next one differs only in its fragment.
  if (url.hash === '' && part !== undefined) {
    if (part > 0) url.searchParams.set('part', String(part));
    else url.searchParams.delete('part');
  }
  routerState = (history.state as object | null) ?? routerState;
  // The router learns of a new address only from a state that has none of its own fields.
  if (url.href === location.href) history.replaceState({ ...routerState, presenting }, '');
  else history.replaceState({ presenting }, '', url);
}

/** The address of the same presentation in another view. With none, it is that of the slides. */
export function addressOfView(view?: 'handout' | 'speaker'): string {
  const query = new URLSearchParams(location.search);
  // The handout keeps the part for the way back. The second window is told its place.
  if (view === 'speaker') query.delete('part');
  if (view) query.set('view', view);
  else query.delete('view');
  return `/present/${query.size > 0 ? '?' : ''}${query.toString()}${location.hash}`;
}
