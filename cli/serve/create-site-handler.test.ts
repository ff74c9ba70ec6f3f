import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { createFolder } from '@/scripts/testing/create-folder';
import { createSiteHandler } from './create-site-handler';
import { listen } from './listen';

async function startSite() {
  const root = createFolder({
    'out/index.html': 'home',
    'out/404.html': 'not found',
    'out/playground/index.html': 'playground',
    'out/playground/index.html.gz': gzipSync('playground'),
    'out/playground/index.html.br': brotliCompressSync('playground'),
    'out/_next/static/a1b2.js': 'script',
    'out/runtimes/sample-a1b2.js': 'script',
    'out/view-frame/closed.html': 'frame',
    'out/view-frame/open.html': 'frame',
    'private.txt': 'private',
    'out-private/index.html': 'private',
  });
  const server = createServer(createSiteHandler(path.join(root, 'out')));
  const { address, port } = await listen(server, { host: '127.0.0.1', ports: [0] });
  onTestFinished(() => void server.close());

  // Not `fetch`, which would tidy the path, follow redirects and unpack the body.
  async function get(path, options = {}) {
    const sent = request({ host: address, port, path, agent: false, ...options }).end();
    const [response] = await once(sent, 'response');
    const body = await buffer(response);
    return { status: response.statusCode, headers: response.headers, body, text: String(body) };
  }
  return { root, get };
}

test('a page is revalidated on each visit', async () => {
  const { get } = await startSite();
  const { text, headers } = await get('/');
  expect(text).toBe('home');
  expect(headers['cache-control']).toBe('no-cache');
  expect((await get('/', { headers: { 'If-None-Match': headers.etag } })).status).toBe(304);
});

test('a hashed asset is cached for good, but a missing one is not', async () => {
  const { get } = await startSite();
  expect((await get('/_next/static/a1b2.js')).headers['cache-control']).toContain('immutable');
  expect((await get('/runtimes/sample-a1b2.js')).headers['cache-control']).toContain('immutable');
  expect((await get('/_next/static/gone.js')).headers['cache-control']).toBeUndefined();
});

test('gzip goes only to those who accept it', async () => {
  const { get } = await startSite();
  const { headers, body } = await get('/playground/', { headers: { 'Accept-Encoding': 'gzip' } });
  expect(headers).toMatchObject({
    'content-encoding': 'gzip',
    'content-type': 'text/html;charset=utf-8',
    vary: 'Accept-Encoding',
  });
  expect(String(gunzipSync(body))).toBe('playground');
  expect((await get('/playground/')).text).toBe('playground');
});

test('Brotli is preferred, and a file that has no such twin still comes', async () => {
  const { root, get } = await startSite();
  const options = { headers: { 'Accept-Encoding': 'gzip, deflate, br' } };
  const { headers, body } = await get('/playground/', options);
  expect(headers['content-encoding']).toBe('br');
  expect(String(brotliDecompressSync(body))).toBe('playground');

  rmSync(path.join(root, 'out/playground/index.html.br'));
  expect((await get('/playground/', options)).headers['content-encoding']).toBe('gzip');
});

test.each([
  ['/playground', '/playground/'],
  ['/playground?scenario=one-call', '/playground/?scenario=one-call'],
  ['//playground', '/playground/'],
])('%s redirects to %s', async (from, location) => {
  const { get } = await startSite();
  expect(await get(from)).toMatchObject({ status: 307, headers: { location } });
});

test.each(['/nowhere', '/_next/static/', '/%', '/%00'])('%s gets the 404 page', async (target) => {
  const { get } = await startSite();
  expect(await get(target)).toMatchObject({ status: 404, text: 'not found' });
});

test.each([
  '/../private.txt',
  '/playground/../../private.txt',
  '/%2e%2e/private.txt',
  '/..%2fprivate.txt',
  '/..%5cprivate.txt',
  '/../out-private/',
  '/../out-private',
])('%s, outside the site, is refused', async (target) => {
  const { get } = await startSite();
  expect(await get(target)).toMatchObject({ status: 404, text: 'not found' });
});

test('only GET and HEAD are answered', async () => {
  const { get } = await startSite();
  expect(await get('/', { method: 'HEAD' })).toMatchObject({ status: 200, text: '' });
  expect((await get('/', { method: 'POST' })).status).toBe(405);
});

test('a backwards range gets the whole file', async () => {
  const { get } = await startSite();
  expect((await get('/', { headers: { Range: 'bytes=3-1' } })).text).toBe('home');
});

test('it keeps answering while a rebuild has removed the site', async () => {
  const { root, get } = await startSite();
  rmSync(path.join(root, 'out'), { recursive: true });
  expect((await get('/')).status).toBe(404);
});

test('it says how to build a site that is not there', () => {
  expect(() => createSiteHandler(createFolder({}))).toThrow('npm run build');
});

test('a view’s frame may connect only to the plain origins in its query', async () => {
  const { get } = await startSite();
  const listFor = async (path) => (await get(path)).headers['connection-allowlist'];
  expect(await listFor('/')).toBeUndefined();
  expect(await listFor('/view-frame/closed.html')).toBe('()');
  expect(await listFor('/view-frame/open.html?allow=*&allow=%22%0d%0a&allow=wss://a.example')).toBe(
    '("https://a.example"); redirects=allow',
  );
});
