export const WORKER_PATH = '/sw.js';
/** Names the release that the site's host has now. No saved copy holds this file. */
export const RELEASE_PATH = '/release.txt';
/** Names the release that files come from now. A saved copy answers it, and a host ignores the query. */
export const SERVED_RELEASE_PATH = `${RELEASE_PATH}?served`;
