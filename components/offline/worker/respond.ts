import { SERVED_RELEASE_PATH } from '@/components/ui/release-paths';
import {
  connectionAllowlist,
  SAVED_FRAME_POLICY,
  VIEW_FRAMES,
} from '@/playground/protocol/extensions/view-frame';
import type { ListedFile } from '../copy-protocol';
import { listedAt, read, release, ROOT } from './files';

/** Answers for the site's own files. Any other request is left to the browser, and never stored. */
export function respond(request: Request): Response | Promise<Response> | undefined {
  const url = new URL(request.url);
  if (url.origin !== ROOT.origin || !['GET', 'HEAD'].includes(request.method)) return undefined;
  if (url.href === new URL(`.${SERVED_RELEASE_PATH}`, ROOT).href) return new Response(release);
  const isNavigation = request.mode === 'navigate';

  // The query is for the page's scripts, or is the router's own, and never chooses the file.
  const file = listedAt(url.pathname);
  if (file) {
    if (Object.values(VIEW_FRAMES).includes(`/${file.url}`)) return viewFrame(request, file);
    if (isNavigation) return readOrFetch(request, file);
    // A script that asks for a page's address may mean a real server there.
    return file.url.endsWith('/') ? undefined : readOrFetch(request, file);
  }

  if (!isNavigation) return undefined;
  if (listedAt(`${url.pathname}/`)) return Response.redirect(`${url.pathname}/${url.search}`, 307);
  // The address may be another site's, on the same origin.
  return fetch(request).catch(notFound);
}

/** A browser may clear a cache. A page then loads afresh, but takes no file of another release. */
async function readOrFetch(request: Request, file: ListedFile): Promise<Response> {
  const saved = await read(file);
  if (saved) return saved;
  return request.mode === 'navigate'
    ? fetch(request)
    : fetch(file.url, { integrity: file.integrity });
}

/** Gives a view's outer frame its sandbox and its seal, whether or not the site's host would. */
async function viewFrame(request: Request, file: ListedFile): Promise<Response> {
  const saved = await read(file);
  if (!saved) return fetch(request);
  const headers = {
    'Content-Type': 'text/html;charset=utf-8',
    'Content-Security-Policy': SAVED_FRAME_POLICY,
    'Connection-Allowlist': connectionAllowlist(new URL(request.url).searchParams),
  };
  return new Response(saved.body, { headers });
}

async function notFound(): Promise<Response> {
  const file = listedAt(`${ROOT.pathname}404.html`);
  const page = file && (await read(file));
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}
