import type { Masker } from './masker';
import { isName } from './values';

/** A password may be a word that the code also uses as a name. There it stays, so the code runs. */
export function hideInSource(masker: Masker, source: string): string {
  const isValue = (text: string, at: number): boolean =>
    !isName(text) || /["'`:=]/.test(source.charAt(at - 1));
  return masker.hideWhere(source, 'source', isValue);
}
