const KEY = 'building-with-mcp/theme';

/** Runs before the first paint, so that the page never flashes in the other theme. */
export const THEME_SCRIPT = `try{document.documentElement.dataset.theme=localStorage.getItem('${KEY}')??''}catch{}`;

const IS_DARK = '(prefers-color-scheme: dark)';

export function currentTheme(): 'light' | 'dark' {
  const { theme } = document.documentElement.dataset;
  return (theme ? theme === 'dark' : matchMedia(IS_DARK).matches) ? 'dark' : 'light';
}

/** Calls `listener` whenever the theme may have changed, until the returned function is called. */
export function watchTheme(listener: () => void): () => void {
  const [system, observer] = [matchMedia(IS_DARK), new MutationObserver(listener)];
  system.addEventListener('change', listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => {
    system.removeEventListener('change', listener);
    observer.disconnect();
  };
}

/** Switching back to the system's own theme forgets the choice, and follows the system again. */
export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia(IS_DARK).matches ? 'dark' : 'light';
  const wanted = currentTheme() === 'dark' ? 'light' : 'dark';
  dataset.theme = wanted === system ? '' : wanted;
  try {
    localStorage.setItem(KEY, dataset.theme);
  } catch {
    // Where storage is blocked, the choice lasts as long as the page.
  }
}
