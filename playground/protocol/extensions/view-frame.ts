import { refusalOf, type ViewDomains } from './view-domains';

/** The file that a view's outer frame loads. */
export const VIEW_FRAME = '/view-frame.html';

/** Its query names what the view may reach, so that a server can say the same in a header. */
export function viewFramePath({ connect, resource, frame }: ViewDomains): string {
  const origins = [...new Set([...connect, ...resource, ...frame])];
  const query = new URLSearchParams(origins.map((origin) => ['allow', origin])).toString();
  return query ? `${VIEW_FRAME}?${query}` : VIEW_FRAME;
}

/**
 * The `Connection-Allowlist` header for that file. Chromium connects to a navigation's host before
 * it asks the Content Security Policy, and only this header stops it.
 */
export function connectionAllowlist(query: URLSearchParams): string {
  const patterns = query
    .getAll('allow')
    .filter((origin) => !refusalOf(origin))
    // The list takes a WebSocket's address for an HTTP one.
    .map((origin) => `"${origin.replace(/^ws/, 'http')}"`);
  // The policy checks where a redirect leads.
  return patterns.length > 0 ? `(${patterns.join(' ')}); redirects=allow` : '()';
}
