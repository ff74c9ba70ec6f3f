import { refusalOf, type ViewDomains } from './view-domains';

/**
 * The file that a view's outer frame loads. It has a name for views with domains and one for those
 * without, so that a static host, which cannot read a query, can give the latter its header.
 */
export const VIEW_FRAMES = { closed: '/view-frame/closed.html', open: '/view-frame/open.html' };

/** Without `allow-forms`, a form gets no `submit` event. The policy lets it send nothing. */
export const SANDBOX = 'allow-scripts allow-forms';

/**
 * A frame with no origin cannot load from a service worker. So the frame for a saved copy's file
 * starts with an origin, and this header takes it away.
 */
export const SAVED_FRAME_POLICY = `sandbox ${SANDBOX}`;

/** The query names what the view may reach, so that a server can say the same in a header. */
export function viewFramePath({ connect, resource, frame }: ViewDomains): string {
  const origins = [...new Set([...connect, ...resource, ...frame])];
  const query = new URLSearchParams(origins.map((origin) => ['allow', origin])).toString();
  return query ? `${VIEW_FRAMES.open}?${query}` : VIEW_FRAMES.closed;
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
