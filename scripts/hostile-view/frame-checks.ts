// What a view's frame promises, for Playwright and for the other browsers alike.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import type { Page } from '../other-browsers/checks';
import type { Seen } from './in-page';
import { withListeners } from './listener';
import { SNOOP } from './snoop';
import { BEYOND_THE_POLICY, NAVIGATIONS, REQUESTS } from './ways-out';

const TIMEOUT = 60_000;
const SAY = `<body><script>const say = (message) => parent.postMessage(message, '*');</script>`;

/** Tries until `check` stops throwing. */
export async function eventually(check: () => unknown): Promise<void> {
  const end = Date.now() + TIMEOUT;
  for (;;) {
    try {
      await check();
      return;
    } catch (error) {
      if (Date.now() > end) throw error;
      await sleep(100);
    }
  }
}

export async function openViews(page: Page, site: string): Promise<void> {
  const [bundle] = buildSync({
    entryPoints: [join(import.meta.dirname, 'in-page.ts')],
    bundle: true,
    write: false,
    define: { 'process.env.NEXT_PUBLIC_BASE_PATH': `"${new URL(site).pathname.slice(0, -1)}"` },
  }).outputFiles;
  for (const address of [site, `${site}glossary/?planted#planted`]) {
    await page.visit(address);
    // Firefox's driver may report a visit as over while the page before it is still there.
    await eventually(async () =>
      assert.equal(
        await page.evaluate('document.readyState + location.href'),
        `complete${address}`,
      ),
    );
  }
  await page.evaluate(`(() => { ${bundle?.text ?? ''} })()`);
}

const call = (page: Page, name: string, ...args: unknown[]): Promise<unknown> =>
  page.evaluate(`void views.${name}(...${JSON.stringify(args)})`);
const seenOf = async (page: Page, title: string): Promise<Seen> =>
  JSON.parse(String(await page.evaluate(`JSON.stringify(views.seen["${title}"])`))) as Seen;
const says = (page: Page, title: string, ...messages: object[]): Promise<void> =>
  eventually(async () => assert.deepEqual((await seenOf(page, title)).messages, messages));
const isClosed = (page: Page, title: string, why: RegExp): Promise<void> =>
  eventually(async () => assert.match((await seenOf(page, title)).closed ?? '', why));

/** Those that get out of a plain sandbox in every browser. Most of the others do in some. */
const SURE_WAYS = ['fetch', 'image', 'worker', 'location', 'form', 'preconnect', 'innerHTML'];

/** `tolerated` names the ways that may open a connection, so long as nothing is sent over it. */
export const triesEach =
  (ways: Record<string, string>, tolerated: string[] = []) =>
  (page: Page, site: string): Promise<void> =>
    withListeners(async (listen) => {
      await openViews(page, site);
      const held = [];
      for (const [name, way] of Object.entries(ways)) {
        const { host, heard } = await listen();
        held.push({ name, heard });
        await call(
          page,
          'draw',
          name,
          `${SAY}<script>say({})</script>${way.replaceAll('HOST', host)}`,
        );
        await eventually(async () => {
          const { messages, closed } = await seenOf(page, name);
          assert(messages.length > 0 || closed, `“${name}” never ran`);
        });
      }

      // These start last, so once they have been heard, the others have had their time.
      const hasWebRtc = await page.evaluate(`'RTCPeerConnection' in window`);
      const sure = hasWebRtc ? [...SURE_WAYS, 'STUN', 'srcdoc as a property'] : SURE_WAYS;
      for (const [name, way] of Object.entries(ways).filter(([name]) => sure.includes(name))) {
        const { host, heard } = await listen();
        await call(page, 'drawUnguarded', `<body>${way.replaceAll('HOST', host)}`);
        await eventually(() =>
          assert(heard.size > 0, `“${name}” fails even when nothing stops it`),
        );
      }

      for (const { name, heard } of held) if (tolerated.includes(name)) heard.delete('TCP');
      const leaks = held.filter(({ heard }) => heard.size > 0);
      assert.deepEqual(
        leaks.map(({ name, heard }) => `${name}: ${[...heard].join()}`),
        [],
      );
      assert.equal(await page.evaluate('location.href'), `${site}glossary/?planted#planted`);
    });

async function readsNothing(page: Page, site: string): Promise<void> {
  await openViews(page, site);
  await page.evaluate(`localStorage.key = sessionStorage.key = document.cookie = 'key=planted'`);
  await call(page, 'draw', 'view', `${SAY}<script>say({ found: ${SNOOP} })</script>`);
  await says(page, 'view', { found: ['null'] });
  assert.match(JSON.stringify(await page.evaluate(SNOOP)), /key=planted/);
}

const reachesWhatWasAgreed = (page: Page, site: string): Promise<void> =>
  withListeners(async (listen) => {
    await openViews(page, site);
    const [api, cdn, other] = [await listen(), await listen(), await listen()];
    const origins = [api, cdn, other]
      .map(({ host }) => `http://${host}`)
      .concat(new URL(site).origin);
    const html = `${SAY}<script type="module">
      const reached = [];
      for (const origin of ${JSON.stringify(origins)}) {
        const image = Object.assign(new Image(), { src: origin + '/image' });
        await image.decode().catch(() => {});
        reached.push(await fetch(origin + '/fetch', { mode: 'no-cors' }).then(() => true, () => false));
      }
      say({ reached });
    </script>`;
    const connect = [origins[0], origins[3], '*'];
    await call(page, 'draw', 'view', html, { connect, resource: [origins[1]] });

    await says(page, 'view', { reached: [true, false, false, false] });
    const heard = [api, cdn, other].map((listener) => [...listener.heard]);
    assert.deepEqual(heard, [['TCP', '/fetch'], ['TCP', '/image'], []]);
    const { blocked } = await seenOf(page, 'view');
    assert(blocked.some((report) => report.startsWith(`img-src http://${other.host}`)));
  });

const pressedLinkLeadsNowhere = (page: Page, site: string): Promise<void> =>
  withListeners(async (listen) => {
    await openViews(page, site);
    const { host, heard } = await listen();
    const link = `<a href="http://${host}/" style="position: fixed; inset: 0">A link</a>`;
    const shadow = `const root = p.attachShadow({ mode: 'closed' }); root.innerHTML = '${link}'`;
    for (const [title, html] of Object.entries({
      plain: link,
      shadow: `<p id="p"></p><script>${shadow}</script>`,
      declared: `${link}<p><template shadowrootmode="closed">${link}</template></p>`,
    })) {
      await call(page, 'draw', title, html);
      await eventually(async () => {
        await page.click(`//iframe[@title="${title}"]`);
        const blocked = [`navigation http://${host}/`];
        assert.deepEqual(await seenOf(page, title), { messages: [], blocked });
      });
    }

    const control = await listen();
    await call(page, 'drawUnguarded', `<img src="http://${control.host}/">`);
    await eventually(() => assert(control.heard.has('/')));
    assert.deepEqual([...heard], []);
  });

async function passesOnlyJson(page: Page, site: string): Promise<void> {
  await openViews(page, site);
  // Vue reads that property of whatever it is given.
  const echo = `say('text'); say({ date: new Date(0) }); top.postMessage({ type: 'message', json: '{}' }, '*');
    onmessage = ({ data, source }) => source === parent && !parent.__v_isRef && say({ echo: data })`;
  await call(page, 'draw', 'echo', `${SAY}<script>${echo}</script>`);
  const date = { date: '1970-01-01T00:00:00.000Z' };
  await says(page, 'echo', date);
  await call(page, 'frames.echo.post', { id: 1 });
  await says(page, 'echo', date, { echo: { id: 1 } });

  for (const [code, why] of [
    [`say({ text: 'é'.repeat(2 ** 21) })`, /over 4 MB/],
    ['const loop = {}; loop.loop = loop; say(loop)', /not JSON/],
    ['for (let i = 0; i < 11_000; i++) say(i)', /10,000 messages/],
    ['onload = () => setTimeout(() => location.reload(), 100)', /another page/],
  ] as const) {
    await call(page, 'draw', 'view', `${SAY}<script>${code}</script>`);
    await isClosed(page, 'view', why);
  }
  await page.evaluate('document.body.append(views.frames.echo.element)');
  await isClosed(page, 'echo', /second time/);
  assert.equal(await page.evaluate(`document.querySelectorAll('iframe[title]').length`), 0);
}

async function ordinaryViewWorks(page: Page, site: string): Promise<void> {
  await openViews(page, site);
  const html = `${SAY}<form><button></button></form><a href="#part"></a><p></p><script type="module">
    const blob = (text, type = 'text/javascript') => URL.createObjectURL(new Blob([text], { type }));
    const next = (target, type) => new Promise((done) => target.addEventListener(type, done));
    const [button, link, p] = document.querySelectorAll('button, a, p');

    const policy = trustedTypes.createPolicy('library', { createHTML: (html) => html });
    p.innerHTML = policy.createHTML('<b onclick="this.title = 1">bold</b>');
    p.firstChild.click();
    const image = new Image();
    image.src = blob('<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"/>', 'image/svg+xml');
    await image.decode();
    const worker = new Worker(blob('importScripts("data:text/javascript,postMessage(3)")'));
    const worked = await next(worker, 'message');
    const module = await import(blob('export default 4'));
    const fetched = await (await fetch('data:,5')).json();
    await Promise.all([next(button.form, 'submit'), button.click()]);
    await Promise.all([next(window, 'hashchange'), link.click()]);
    say({ got: [+p.firstChild.title, image.width, worked.data, module.default, fetched, eval('6')] });
  </script>`;
  await call(page, 'draw', 'view', html);
  const got = { got: [1, 2, 3, 4, 5, 6] };
  await says(page, 'view', got);
  assert.deepEqual(await seenOf(page, 'view'), { messages: [got], blocked: [] });
}

export const FRAME_CHECKS: Record<string, (page: Page, site: string) => Promise<void>> = {
  'a view reads no storage, and not the page’s address': readsNothing,
  'a view reaches what was agreed, for that use alone, and never the site': reachesWhatWasAgreed,
  'a view makes no request': triesEach(REQUESTS),
  'a view navigates nowhere': triesEach(NAVIGATIONS),
  'a view opens no connection that a policy would miss': triesEach(BEYOND_THE_POLICY),
  'a link that is pressed in a view leads nowhere': pressedLinkLeadsNowhere,
  'only a view’s own JSON passes, within limits, and only until a second load': passesOnlyJson,
  'an ordinary view has its modules, workers, blobs, forms and anchors': ordinaryViewWorks,
};
