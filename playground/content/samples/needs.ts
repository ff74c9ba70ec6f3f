import { VISITOR } from '../../engine/web/addresses';

/**
 * What the playground gives every server, and a real process must arrange: an address for its
 * pages, a browser that is logged in to them, an authorization server, and a store for its replicas.
 */
export type Need = 'pages' | 'login' | 'issuer' | 'store';

/** Goes by the source, and not by the sample that it began as, since a learner may write anything. */
export function needsOf(source: string): Need[] {
  const needs: Need[] = [];
  if (/\b(ORIGIN|TOKEN_ISSUER)\b/.test(source)) needs.push('pages');
  if (source.includes(VISITOR.cookie)) needs.push('login');
  if (/\bTOKEN_ISSUER\b/.test(source)) needs.push('issuer');
  if (/\bSTORE_URL\b/.test(source)) needs.push('store');
  return needs;
}
