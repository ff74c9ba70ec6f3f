// A hostile view as a user would meet it: from a real server, in the playground.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { button, press, waitFor, type Page } from '../other-browsers/checks';
import { eventually } from './frame-checks';
import { hostileServer, leaveFor } from './hostile-server';
import { withListeners, type Listener } from './listener';
import { SNOOP } from './snoop';

const originOf = ({ host }: Listener): string => `http://${host}`;
const answerTo = (tool: string, answer: string): string =>
  `//*[@role="group"][h3/code[.="${tool}"]]${button(answer)}`;

/** The view's own code does move the page, from a frame that has no sandbox. */
async function leavesUnguarded(page: Page, site: string, control: Listener): Promise<void> {
  await page.visit(`${site}glossary/`);
  const srcdoc = JSON.stringify(`<script>${leaveFor(originOf(control))}</script>`);
  await page.evaluate(`void setTimeout(() =>
    document.body.append(Object.assign(document.createElement('iframe'), { srcdoc: ${srcdoc} })), 100)`);
  await eventually(async () =>
    assert.equal(await page.evaluate('location.href'), `${originOf(control)}/page`),
  );
}

async function connect(page: Page, site: string, fields: Record<string, string>): Promise<void> {
  await page.visit(`${site}playground/?scenario=lab`);
  await waitFor(page, button('Connect'));
  for (const [name, value] of Object.entries(fields))
    await page.evaluate(`document.querySelector('[name=${name}]').value = '${value}'`);
  await press(page, button('Connect'));
}

const getsOnlyWhatIsAllowed = (page: Page, site: string): Promise<void> =>
  withListeners(async (listen) => {
    const [declared, other, token] = [await listen(), await listen(), randomUUID()];
    const { answer, calls } = hostileServer(token, originOf(declared), originOf(other));
    const called = (): string[] => calls.map(([tool]) => tool);
    await leavesUnguarded(page, site, await listen());

    await connect(page, site, { url: `${originOf(await listen(answer))}/mcp`, token });
    await page.evaluate(`localStorage.key = sessionStorage.key = document.cookie = 'key=planted'`);
    await press(page, '//li/button[.//code[.="show"]]');
    const address = await page.evaluate('location.href');
    await press(page, button('Call'));

    await press(page, answerTo('spend', 'Deny'));
    await waitFor(page, answerTo('report', 'Allow'));
    assert.deepEqual(called(), ['show']);
    await press(page, answerTo('report', 'Allow'));
    await eventually(() => assert.deepEqual(called(), ['show', 'report']));

    // The view has told its server all that it could read, and all that it was sent.
    const { found, heard } = calls[1]?.[1] ?? {};
    assert.deepEqual(found, ['null']);
    assert.match(JSON.stringify(await page.evaluate(SNOOP)), /key=planted/);
    assert.match(String(heard), /Done: show.*not visible to views.*The user denied/);
    assert(!String(heard).includes(token), 'The view was sent the token.');

    assert.deepEqual([...declared.heard], []);
    await press(page, button('Allow this domain'));
    await eventually(() => assert(declared.heard.has('/fetch'), 'An agreed domain is blocked.'));
    assert.deepEqual([...other.heard], []);
    assert.equal(await page.evaluate('location.href'), address);
  });

/** Calls the tool of a real server whose view will try to get out. */
const withView =
  (then: (page: Page, called: () => string[]) => Promise<void>) =>
  (page: Page, site: string): Promise<void> =>
    withListeners(async (listen) => {
      const token = randomUUID();
      const { answer, calls } = hostileServer(
        token,
        originOf(await listen()),
        originOf(await listen()),
      );
      await connect(page, site, { url: `${originOf(await listen(answer))}/mcp`, token });
      await press(page, '//li/button[.//code[.="show"]]');
      await press(page, button('Call'));
      await then(page, () => calls.map(([tool]) => tool));
    });

export const waitsForLeave = withView(async (page, called) => {
  await waitFor(page, '//p[contains(., "cannot stop a view from sending")]');
  assert.equal(await page.evaluate(`document.querySelector('iframe[src*="view-frame"]')`), null);
  await press(page, button('Show the view'));
  await waitFor(page, answerTo('spend', 'Deny'));
  assert.deepEqual(called(), ['show']);
});

export const saysThatDomainsOpenAll = withView(async (page) => {
  await waitFor(page, '//*[@aria-label="Domains"]//p[contains(., "any other host too")]');
});

export const PLAYGROUND_CHECKS = {
  'a real server’s view gets no storage, token, page, domain or call unless it is allowed':
    getsOnlyWhatIsAllowed,
};
