// What the build, the service worker and the page agree on.

/** One file of a release. */
export interface ListedFile {
  /** Relative to the site's root. A page is listed by its folder, as a browser asks for it. */
  url: string;
  /** A Subresource Integrity digest. The browser refuses any other bytes. */
  integrity: string;
  size: number;
}

/** In bytes. */
export interface Stored {
  stored: number;
  total: number;
}

/** What a page may ask a worker, and the answer to each. */
export interface Answers {
  describe: Stored & { release: string };
  /** Fetches what has gone missing from a copy. */
  mend: null;
  /** Makes a waiting release the current one, unless other tabs are open. */
  'take-over': { otherTabs: number };
}

/** What a worker tells every tab while it saves. */
export type SaveReport = ({ type: 'progress' } & Stored) | { type: 'failure'; why: string };

/** Names the cache and the channel for reports. Each copy of the site on an origin has its own. */
export function copyName(root: string): string {
  return `building-with-mcp/offline${root}`;
}
