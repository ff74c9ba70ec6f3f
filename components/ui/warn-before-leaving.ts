import { useEffect } from 'react';

let hasAgreed = false;

/**
 * Has the browser ask before a reload, a closed tab or another site discards the page, if
 * `isAtRisk` at that moment. Returns a function that stops it.
 */
export function warnBeforeLeaving(isAtRisk: () => boolean): () => void {
  function warn(event: BeforeUnloadEvent): void {
    if (!hasAgreed && isAtRisk()) event.preventDefault();
  }
  window.addEventListener('beforeunload', warn);
  return () => window.removeEventListener('beforeunload', warn);
}

/** While `isAtRisk`, the browser asks before a reload, a closed tab or another site discards the page. */
export function useWarnBeforeLeaving(isAtRisk: boolean): void {
  useEffect(() => warnBeforeLeaving(() => isAtRisk), [isAtRisk]);
}

/** Whether the browser would ask before a reload. */
export function isWorkAtRisk(): boolean {
  return !dispatchEvent(new Event('beforeunload', { cancelable: true }));
}

/** For a page that has asked the question itself. */
export function reloadWithoutWarning(): void {
  hasAgreed = true;
  location.reload();
}
