import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import sirv from 'sirv';
import { findBrowser } from '../scripts/browser/find-browser';
import { LEAN_BROWSER } from '../scripts/browser/lean-browser';

/** A header's value, as docs/deploying.md gives it in a block of its own. */
function documented(header: string) {
  const page = readFileSync('docs/deploying.md', 'utf8');
  const [, value] = new RegExp(`\`\`\`http\\n${header}:([^\`]+)\`\`\``).exec(page);
  return value.replace(/\s+/g, ' ').trim();
}

/**
 * Is three hosts on one port: `slides.test` embeds what it is asked to, a name that begins with
 * `bare.` adds no header, and any other name adds those of docs/deploying.md.
 */
export async function startStaticHost(sendFile: RequestListener) {
  const [policy, allowlist] = ['Content-Security-Policy', 'Connection-Allowlist'].map(documented);
  const server = createServer((request, response) => {
    const { hostname, pathname, searchParams } = new URL(
      request.url,
      `http://${request.headers.host}`,
    );
    if (hostname === 'slides.test') {
      response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8' });
      const body = searchParams.get('body');
      return response.end(`<!doctype html><link rel="icon" href="data:,"><h1>Slides</h1>${body}`);
    }
    if (!hostname.startsWith('bare.')) {
      response.setHeader('Content-Security-Policy', policy);
      if (pathname.endsWith('/view-frame/closed.html'))
        response.setHeader('Connection-Allowlist', allowlist);
    }
    return sendFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: server.address().port, stop: () => server.close().closeAllConnections() };
}

/** Serves the build for a sub-path, as a Playwright fixture that gives its port. */
// eslint-disable-next-line no-empty-pattern -- Playwright requires this form.
export async function staticHost({}, use) {
  const { port, stop } = await startStaticHost(sirv('deploy'));
  await use(port);
  stop();
}

// Any name but localhost makes plain HTTP an insecure origin.
export const WITH_TEST_NAMES = {
  launchOptions: {
    executablePath: findBrowser(),
    args: [...LEAN_BROWSER, '--host-resolver-rules=MAP *.test 127.0.0.1', '--no-proxy-server'],
  },
};
