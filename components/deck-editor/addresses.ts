/**
 * Shows a deck's editor, or with no id the list. It needs nothing from the network, and the router
 * follows it at once.
 */
export function showDeck(
  id: string | undefined,
  how: 'pushState' | 'replaceState' = 'pushState',
): void {
  history[how](null, '', location.pathname + (id === undefined ? '' : `?deck=${id}`));
  scrollTo(0, 0);
  // The button that was pressed is about to go, and the keyboard's place would go with it.
  const heading = document.querySelector('h1');
  heading?.setAttribute('tabindex', '-1');
  heading?.focus({ preventScroll: true });
}

export function presenterOf(id: string, query: string): string {
  return `/present/?deck=${id}${query && `&${query}`}`;
}
