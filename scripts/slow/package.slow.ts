import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, expect as expectInPage } from '@playwright/test';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { findBrowser } from '../browser/find-browser';
import { SHELL_ENV as env } from '../testing/follow-commands';

const root = path.join(import.meta.dirname, '../..');
const scratch = mkdtempSync(path.join(tmpdir(), 'package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const npm = (cwd, ...args) =>
  execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

function sizeOf(folder) {
  return readdirSync(folder, { recursive: true })
    .map((name) => statSync(path.join(folder, name)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
}

const SOURCES = {
  'the tarball': () =>
    path.join(scratch, npm(root, 'pack', '--silent', '--pack-destination', scratch).trim()),
  'a git URL': () => `git+${pathToFileURL(root)}`,
};

it.each(Object.keys(SOURCES))('%s installs, and serves a playground that works', async (name) => {
  const folder = path.join(scratch, name);
  mkdirSync(folder);
  writeFileSync(path.join(folder, 'package.json'), '{}');
  npm(folder, 'install', '--no-audit', '--no-fund', SOURCES[name]());
  const megabytes = sizeOf(path.join(folder, 'node_modules')) / 1e6;
  console.log(`From ${name}: ${megabytes.toFixed(1)} MB`);
  expect(megabytes).toBeLessThan(30);

  const bin = path.join(folder, 'node_modules/.bin/building-with-mcp');
  const command = spawn(bin, ['--port', '0', '--no-open', '--', bin, 'sample', 'tides'], {
    cwd: folder,
    env,
  });
  onTestFinished(() => void command.kill());
  const [address] = /http\S+/.exec(String(await once(command.stdout, 'data')));

  const browser = await chromium.launch({ executablePath: findBrowser() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const slowly = { timeout: 60_000 };
  const press = (name) => page.getByRole('button', { name, exact: true }).first().click(slowly);

  await page.goto(address);
  await expectInPage(page.getByRole('region', { name: 'List of tools' })).toContainText(
    'high_tide',
    slowly,
  );

  await page.goto(new URL('/lessons/connecting-a-client/', address).href);
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('10');
  for (const name of ['Play', 'Allow', 'Play', 'Submit', 'Play']) await press(name);
  await expectInPage(page.getByRole('tabpanel').last()).toContainText('Table for 2 booked', slowly);

  // Scripts are packed only as their `.gz` twins. A type error needs its worker too.
  await press('Start the exercise');
  await page.locator('[data-editor=ready] textarea').first().focus(slowly);
  await page.keyboard.type('noSuchName;');
  await expectInPage(page.locator('.squiggly-error').first()).toBeVisible(slowly);

  // A save checks every file that the build listed, so none may be missing from the package.
  await page.goto(new URL('/progress/', address).href);
  await press('Save for offline');
  await expectInPage(page.getByRole('button', { name: 'Saved for offline' })).toBeVisible(slowly);

  const report = execFileSync(bin, ['check', '--json', '--', bin, 'sample', 'tides'], {
    cwd: folder,
    env,
  });
  expect(JSON.parse(report)).toMatchObject({ findings: [], servers: [{ tools: 1 }] });
});
