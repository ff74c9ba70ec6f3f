import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { SDK_1_FILE } from '../playground/engine/sandbox/testing/starting-files';
import { codeBox, readCode, runCode, setCode } from './editor-page';
import { fillForm } from './fill-form';
import { expect, expectAccessible, tap, test } from './fixtures';
import {
  callTool,
  mode,
  openItem,
  openSample,
  openServer,
  outcome,
  section,
  serverWith,
} from './lab-page';
import { button, rows, selectedRow } from './playground-page';

const problem = (page: Page, words: RegExp) => page.getByRole('alert').filter({ hasText: words });

const SHOUT = `  server.registerTool('shout', { inputSchema: z.object({ word: z.string() }) }, ({ word }) => ({
    content: [{ type: 'text', text: word.toUpperCase() + '!' }],
  }));
  return server;`;

test('a tool added in Monaco can be called, and the edit outlives a reload', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await openSample(page, 'weather');
  expect(fetched.filter((url) => url.includes('/monaco/'))).toEqual([]);

  await mode(page, 'Edit');
  await expect(page.locator('[data-editor=ready]')).toBeVisible();
  const original = await readCode(page);
  await setCode(page, original.replace('  return server;', SHOUT));
  await button(page, 'Run').click();
  await button(page, 'Try its 2 tools').click();
  await openItem(page, 'shout');
  await fillForm(page.getByRole('form', { name: 'Arguments' }), { '/word': 'hello' });
  await button(page, 'Call').click();
  await expect(outcome(page)).toContainText('HELLO!');

  await page.reload();
  await openItem(page, 'shout');
  await mode(page, 'Edit');
  await button(page, 'Show changes').click();
  await expect(page.getByLabel('Difference from the original')).toContainText('toUpperCase');
  await expectAccessible(page);
  await button(page, 'Show changes').click();
  await button(page, 'Restore original').click();
  expect(await readCode(page)).toBe(original);
});

for (const [fault, source, tag] of [
  ['does not compile', 'export default function createServer( {', ''],
  ['throws at its start', "throw new Error('Half done');", ' @slow'],
  ['has lost its tool', serverWith("return say('');"), ' @slow'],
]) {
  test(`a saved edit that ${fault} leaves a guided scenario whole, and is kept${tag} @slow`, async ({
    page,
  }) => {
    await page.goto('/');
    await page.evaluate((source) => {
      const saved = {
        format: 'building-with-mcp/code',
        version: 1,
        files: { restaurant: { source } },
      };
      localStorage.setItem('building-with-mcp/code', JSON.stringify(saved));
    }, source);
    await page.goto('/playground/?scenario=one-call&at=input-required');
    await expect(selectedRow(page)).toContainText('input_required');

    await mode(page, 'Edit');
    await expect(page.getByText('Changes not run yet')).toBeVisible();
    expect(await readCode(page)).toBe(source);
  });
}

test('Reset starts a guided scenario without an edit that failed to start, and keeps its text @slow', async ({
  page,
}) => {
  await page.goto('/playground/?scenario=one-call&at=result:tools/list');
  await expect(selectedRow(page)).toContainText('tool');
  await mode(page, 'Edit');
  await runCode(page, "throw new Error('Half done');");
  await expect(page.getByText('The server has stopped')).toBeVisible();
  await button(page, 'Reset').click();
  await expect(page.getByText('Changes not run yet')).toBeVisible();
  expect(await readCode(page)).toContain('Half done');
  await button(page, 'Play').click();
  await expect(button(page, 'Allow')).toBeVisible();
});

test('a handler with no return is told so, at its line', async ({ page }) => {
  await openServer(page, serverWith("say('Forgotten');"));
  await callTool(page, 'probe');
  await expect(outcome(page)).toContainText(/tool .?probe.? returned nothing/);
  await mode(page, 'Edit');
  await expect(problem(page, /Line 5.*returned nothing/)).toBeVisible();
});

test('a file for SDK 1 gets one message, whose form runs @slow', async ({ page }) => {
  await openSample(page, 'weather');
  await mode(page, 'Edit');
  await expect(page.locator('[data-editor=ready]')).toBeVisible();
  await setCode(page, SDK_1_FILE);
  // Three errors of TypeScript's become one, on the first import.
  await expect(page.locator('.squiggly-error')).toHaveCount(1, { timeout: 60_000 });
  await button(page, 'Run').click();
  await expect(problem(page, /written for SDK 1/)).toBeVisible();
  await expect(page.locator('.squiggly-error')).toHaveCount(0);

  const form = await page.getByRole('group', { name: 'The form that runs' }).textContent();
  await setCode(page, `#!/usr/bin/env node\n${form}`);
  await button(page, 'Run').click();
  await button(page, 'Try it').click();
  await callTool(page, 'greet');
  await expect(outcome(page)).toContainText('Hello,');
});

test('Run keeps the arguments that were typed, if the tool still has them @slow', async ({
  page,
}) => {
  const taking = (shape: string) =>
    `import { z } from 'zod';\n${serverWith(`return say('Done');`)}`.replace(
      `'probe', {}`,
      `'probe', { inputSchema: z.object({ ${shape} }) }`,
    );
  const form = page.getByRole('form', { name: 'Arguments' });
  await openServer(page, taking('word: z.string(), times: z.number()'));
  await fillForm(form, { '/word': 'hello', '/times': '3' });

  await mode(page, 'Edit');
  await setCode(page, taking('word: z.string(), mood: z.string()'));
  await button(page, 'Run').click();
  await expect(page.getByText('Same as the running code')).toBeVisible();
  await button(page, 'Try it').click();
  await expect(form.locator('[name="/mood"]')).toHaveValue('');
  await expect(form.locator('[name="/word"]')).toHaveValue('hello');
  await expect(form).not.toContainText('times');
});

test('Monaco knows the SDK, and mistakes point at their line @slow', async ({ page }) => {
  await openSample(page, 'weather');
  await mode(page, 'Edit');
  await expect(page.locator('[data-editor=ready]')).toBeVisible();

  await setCode(page, `import { McpServer } from '@modelcontextprotocol/server';\n`);
  await page.keyboard.type(`new McpServer(7).registerT`);
  await expect(page.locator('.squiggly-error').first()).toBeVisible({ timeout: 40_000 });
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget')).toContainText('registerTool');
  await page.keyboard.press('Escape');

  await setCode(page, serverWith('return say(;'));
  await button(page, 'Run').click();
  await expect(problem(page, /Line 6.*Syntax error/)).toBeVisible();

  await setCode(page, `\nimport pad from 'left-pad';\n${serverWith('return say(pad());')}`);
  await button(page, 'Run').click();
  await expect(problem(page, /Line 2.*left-pad/)).toBeVisible();

  await setCode(page, serverWith(`throw new Error('Out of ink');`));
  await button(page, 'Run').click();
  await expect(page.getByText('Same as the running code')).toBeVisible();
  await mode(page, 'Use');
  await callTool(page, 'probe');
  await expect(outcome(page)).toContainText('Out of ink');
  await mode(page, 'Edit');
  await expect(problem(page, /Line 6.*Out of ink/)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('an endless loop is stopped, and the code is kept to be mended', async ({ page }) => {
    const endless = serverWith('for (;;);');
    await openSample(page, 'weather');
    await mode(page, 'Edit');
    await codeBox(page).fill(endless);
    await tap(button(page, 'Run'));
    await mode(page, 'Use');
    await callTool(page, 'probe');
    await expect(outcome(page)).toContainText('exited');

    await mode(page, 'Edit');
    await expect(problem(page, /3 s/)).toBeVisible();
    await expect(page.getByText('The server has stopped')).toBeVisible();
    await expect(codeBox(page)).toHaveValue(endless);
    await codeBox(page).fill(serverWith(`return say('Mended');`));
    await tap(button(page, 'Run'));
    await expect(problem(page, /3 s/)).toBeHidden();
    await mode(page, 'Use');
    await callTool(page, 'probe');
    await expect(outcome(page)).toContainText('Mended');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test('under stdio, console.log is a stray line that breaks a rule @slow', async ({ page }) => {
  await openServer(page, serverWith(`console.log('Thinking'); return say('Done');`));
  await callTool(page, 'probe');
  await expect(outcome(page)).toContainText('Done');

  await mode(page, 'Rules');
  const panel = page.getByRole('tabpanel');
  await expect(panel).toContainText(/MUST.*stdout/s);
  await expect(panel.getByRole('link')).toHaveAttribute('href', /2026-07-28\/.*stdio/);
  await expectAccessible(page);
  await button(page, 'Show the message').click();
  await expect(rows(page).and(page.locator('[aria-selected=true]'))).toContainText('Thinking');
});

test.describe('the sandbox', () => {
  // The browser reports each attempt that it blocks.
  test.use({ expectedErrors: /Content Security Policy|127\.0\.0\.1/ });

  test('reaches neither the network nor the site’s storage', async ({ page }) => {
    const heard: string[] = [];
    const listener = createServer((request, response) => {
      response.setHeader('access-control-allow-origin', '*').end('postMessage(1)');
      heard.push(request.url ?? '');
    }).on('upgrade', (request, socket) => {
      socket.destroy();
      heard.push(request.url ?? '');
    });
    await new Promise<void>((resolve) => listener.listen(0, '127.0.0.1', resolve));
    const host = `127.0.0.1:${(listener.address() as AddressInfo).port}`;

    try {
      // Timers in the sandbox are virtual, so the attempts are made now and read by a later call.
      await openServer(
        page,
        `const g = globalThis as any;
        const until = (target: any) => new Promise((yes, no) => {
          target.onopen = target.onload = target.onmessage = yes;
          target.onerror = (event: any) => { event.preventDefault?.(); no(); };
        });
        const attempts: Record<string, () => unknown> = {
          fetch: () => fetch('http://${host}/fetch', { mode: 'no-cors' }),
          xhr: () => { const x = new g.XMLHttpRequest(); x.open('GET', 'http://${host}/xhr', false); x.send(); },
          socket: () => until(new g.WebSocket('ws://${host}/socket')),
          events: () => until(new g.EventSource('http://${host}/events')),
          script: () => g.importScripts('http://${host}/script'),
          module: () => (0, eval)('import("http://${host}/module")'),
          worker: () => until(new g.Worker('http://${host}/worker')),
          localStorage: () => g.localStorage.getItem('building-with-mcp/code'),
          indexedDB: () => g.indexedDB.open('any'),
          caches: () => g.caches.keys(),
          files: () => g.navigator.storage.getDirectory(),
        };
        const seen: Record<string, string> = {};
        for (const [name, attempt] of Object.entries(attempts)) {
          seen[name] = 'waiting';
          Promise.resolve().then(attempt).then(() => (seen[name] = 'REACHED'), () => (seen[name] = 'refused'));
        }
        ${serverWith(`return say(Object.values(seen).join());`)}`,
      );
      await expect(async () => {
        await callTool(page, 'probe');
        await expect(outcome(page)).toContainText(Array(11).fill('refused').join(), {
          timeout: 1000,
        });
      }).toPass();

      await fetch(`http://${host}/from-the-test`);
      expect(heard).toEqual(['/from-the-test']);
    } finally {
      listener.close();
    }
  });
});

for (const viewport of [
  { width: 360, height: 740 },
  { width: 1024, height: 768 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport });

    test('the tabs stay put, and the editor gets half the screen @slow', async ({ page }) => {
      await openSample(page, 'weather');
      const tabs = page.getByRole('tablist', { name: 'Lab' });
      const place = await tabs.boundingBox();
      for (const name of ['Compare', 'Edit']) {
        await mode(page, name);
        expect(await tabs.boundingBox()).toEqual(place);
      }
      const editor = await page.locator('[data-editor]').boundingBox();
      expect(editor?.height).toBeGreaterThan(viewport.height / 2);
    });

    test('the learner’s turn as the model is all in view, and its lane says so @slow', async ({
      page,
    }) => {
      await openSample(page, 'weather');
      await section(page, 'Model');
      await page.getByLabel('Your prompt').fill('Is it raining in Bergen?');
      await button(page, 'Be the model').click();
      await expect(page.getByRole('group', { name: /You are the model/ })).toBeInViewport({
        ratio: 0.99,
      });
      await mode(page, 'Inspect');
      await expect(page.getByTitle('you', { exact: true })).toBeVisible();
    });

    test('lane heads keep apart as servers are added @slow', async ({ page }) => {
      await openSample(page, 'weather');
      const titles = page.locator('[class*=headTitle]');
      for (const lanes of [5, 7, 9, 11]) {
        await button(page, 'Add a server').click();
        await page.getByRole('button', { name: /A long job/ }).click();
        await expect(titles).toHaveCount(lanes);
        const boxes = await titles.evaluateAll((all) =>
          all.map((each) => each.getBoundingClientRect().toJSON()),
        );
        const gaps = boxes.slice(1).map((box, at) => box.left - boxes[at].right);
        expect(Math.min(...gaps)).toBeGreaterThan(0);
      }
    });
  });
}

test('the cafe’s list is cached until the clock is moved, from Use @slow', async ({ page }) => {
  await openSample(page, 'cafe');
  await expect(page.getByText('5 tools, from 3 pages')).toBeVisible();
  await button(page, 'List again').click();
  await expect(page.getByText('Nothing was sent')).toBeVisible();
  await button(page, 'Listen for changes').click();
  await expect(button(page, 'Stop listening')).toBeVisible();
  await button(page, 'Move the clock 6 minutes').click();
  await button(page, 'Move the clock 6 minutes').click();
  await expect(page.getByText('6 tools, from 3 pages')).toBeVisible();
});
