import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import path from 'node:path';
import sirv from 'sirv';
import { connectionAllowlist, VIEW_FRAMES } from '@/playground/protocol/extensions/view-frame';
import { CommandError } from '../command-error';

/** Answers requests from the exported site in `siteDir`, the way a static host would. */
export function createSiteHandler(siteDir: string): RequestListener {
  const notFoundFile = path.join(siteDir, '404.html');
  if (!existsSync(notFoundFile)) {
    throw new CommandError('The site has not been built yet. Run "npm run build" first.');
  }
  const notFoundPage = readFileSync(notFoundFile);

  const sendFile = sirv(siteDir, {
    // Looks at the disk on each request, so the site can be rebuilt while it is being served.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders(response, pathname) {
      const isHashed = /^\/(_next\/static|runtimes)\//.test(pathname);
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
      return;
    }

    const location = withTrailingSlash(siteDir, request.url ?? '/');
    if (location) {
      // Temporary, because a browser would remember it for the next program to use this port.
      response.writeHead(307, { Location: location }).end();
      return;
    }

    const [pathname = '', query] = (request.url ?? '').split('?');
    if (Object.values(VIEW_FRAMES).includes(pathname))
      response.setHeader('Connection-Allowlist', connectionAllowlist(new URLSearchParams(query)));

    // sirv throws on a backwards range. Nothing here needs ranges, and HTTP lets us ignore them.
    delete request.headers.range;
    sendFile(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(notFoundPage);
    });
  };
}

/** The proper address of a page that was asked for without its final slash. */
function withTrailingSlash(siteDir: string, requestUrl: string): string | undefined {
  const url = new URL(`http://site/${requestUrl}`);
  // Normalizing leaves one leading slash; with two, the redirect would name another host.
  const pathname = path.posix.normalize(url.pathname);
  const isPage = existsSync(path.join(siteDir, pathname, 'index.html'));
  return isPage && !pathname.endsWith('/') ? `${pathname}/${url.search}` : undefined;
}
