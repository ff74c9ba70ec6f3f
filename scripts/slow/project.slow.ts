import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { chromium, expect as expectInPage } from '@playwright/test';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { press, signingIn } from '../../cli/sample/testing/browser';
import {
  callText,
  connect,
  ERAS,
  overHttp,
  overStdio,
  startHttp,
} from '../../cli/sample/testing/processes';
import { readProject } from '../../lessons/06-debug-test-ship/read-project';
import { applyEdits } from '../../lessons/apply-edits';
import { GALLERY } from '../../playground/content/samples';
import {
  AS_SAVED,
  SDK_1_FILE,
  STARTING_FILES,
} from '../../playground/engine/sandbox/testing/starting-files';
import { zipProject } from '../../playground/files/project/create-project';
import sources from '../../playground/generated/sources';
import { findBrowser } from '../browser/find-browser';
import { freePort } from '../free-port';
import { createFolder } from '../testing/create-folder';
import { followCommands, SHELL_ENV } from '../testing/follow-commands';

const CLONE = path.join(import.meta.dirname, '../..');
const MAIN = ['--import', 'tsx', 'src/main.ts'];

const npm = (cwd, ...args) => promisify(execFile)('npm', args, { cwd, env: SHELL_ENV });

function unzip(name, source = sources[name]) {
  const sample = GALLERY.find((each) => each.name === name);
  return unzipSync(zipProject({ ...sample, name, source }).bytes);
}

/** Stands in for installing the course's command, which the lesson's test does for real. */
function linkCommand(root) {
  symlinkSync(CLONE, path.join(root, 'node_modules/building-with-mcp'));
  symlinkSync(
    path.join(CLONE, 'cli/bin.js'),
    path.join(root, 'node_modules/.bin/building-with-mcp'),
  );
}

/** What its workflow runs after the types. `check` builds it, and starts its `bin`. */
async function expectToPassCi(cwd) {
  expect((await npm(cwd, 'test')).stdout).toContain('# pass 3');
  expect((await npm(cwd, 'run', 'check')).stdout).toMatch(/Passed/);
}

function edit(file, before, after) {
  const text = readFileSync(file, 'utf8');
  writeFileSync(file, applyEdits(text, [[before, after]]));
  return () => writeFileSync(file, text);
}

test('a reader takes a project through lesson 6, and its edited server runs in a host', async () => {
  // The reader has run `npm start` in the clone.
  await npm(CLONE, 'run', 'build', '--', '--if-stale');
  const root = createFolder(unzip('weather'));
  const cwd = path.join(root, 'weather-server');
  const server = path.join(cwd, 'src/server.ts');
  const port = await freePort();
  const lesson = await followCommands(cwd, { '/path/to/clone': CLONE, 8080: String(port) });

  const playground = await lesson.start('Open your server', /http:\/\/127\S+/);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const slowly = { timeout: 60_000 };
  const tools = page.getByRole('region', { name: 'List of tools' });
  await page.goto(playground.found);
  await expectInPage(tools).toContainText('forecast', slowly);
  edit(server, "['Osaka',", "['Tromsø', { sky: 'hail', celsius: 3 }],\n  ['Osaka',");
  await expectInPage(page.getByText('restart on save').first()).toBeAttached(slowly);
  await playground.stop();

  const follower = await lesson.start('Follow a host', /http:\/\/127\S+/);
  await page.goto(follower.found);
  const entry = await page.getByRole('textbox', { name: /^Entry for/ }).inputValue(slowly);
  const [recorder] = Object.values(JSON.parse(entry).mcpServers);
  const host = await connect(overStdio(recorder.args, { ...recorder, cwd: tmpdir() }), ERAS[0]);
  expect(await callText(host, 'forecast', { city: 'Lisbon' })).toContain('sunshine');
  await expectInPage(page.getByText('tools/call').first()).toBeVisible(slowly);
  await host.close();
  await browser.close();
  await follower.stop();

  const added = 'test/forecast.test.ts';
  writeFileSync(path.join(cwd, added), (await readProject())[added]);
  expect(await lesson.run('Run the tests')).toContain('# pass 5');
  const putBack = edit(server, 'FORECASTS.get(city)', "FORECASTS.get('Bergen')");
  await expect(npm(cwd, 'test')).rejects.toMatchObject({
    stdout: expect.stringContaining('# fail 2'),
  });
  putBack();

  expect(await lesson.run('Add the check')).toMatch(/Passed/);
  const quieten = edit(server, 'const Forecast', "console.log('Started');\nconst Forecast");
  await expect(npm(cwd, 'run', 'check')).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining('stdout'),
  });
  quieten();

  const deployed = await lesson.start('Serve the build', /https:\/\/weather.example\/mcp/);
  expect(await lesson.run('Call it')).toMatch(/Passed.*Invalid Host/s);
  await deployed.stop();

  expect(await lesson.run('Try the tarball')).toContain('sunshine');
  const installed = path.join(root, 'trial/node_modules/@your-name/weather-server');
  expect(readdirSync(installed).sort()).toEqual(['README.md', 'bin.js', 'dist', 'package.json']);
  expect(lesson.notYetRun()).toEqual([]);

  // The workflow begins with a fresh checkout.
  await npm(cwd, 'ci');

  // As a host would start it: by the config, from some other folder.
  const config = readFileSync(path.join(cwd, 'mcp.json'), 'utf8');
  const { command, args } = JSON.parse(config).mcpServers.weather;
  const filledIn = args.map((arg) => arg.replace('/path/to/weather-server', cwd));

  for (const transport of [
    overStdio(['start'], { command: 'npm', cwd }),
    overStdio(filledIn, { command, cwd: tmpdir() }),
    overHttp((await startHttp([...MAIN, '--http', '0'], cwd)).url),
  ]) {
    const client = await connect(transport, ERAS[0]);
    expect(await callText(client, 'forecast', { city: 'Tromsø' })).toContain('hail');
  }

  writeFileSync(path.join(cwd, 'src/server.ts'), 'export const server = 1;');
  await expect(npm(cwd, 'start', '--', '--http', '0')).rejects.toThrow('must default-export');
});

test('a file that starts itself, or needs Node or SDK 1, runs as a project', async () => {
  const withNode = STARTING_FILES.serveStdio
    .replace('import', "import { basename } from 'node:path';\nimport")
    .replace('Sowed ${seed}', 'Sowed ${basename(seed)}');
  const all = [SDK_1_FILE, withNode, ...Object.values(STARTING_FILES)].map((source, at) => ({
    name: `garden${at}`,
    source: AS_SAVED['with a byte order mark and CRLF'](source),
  }));
  const files = Object.assign({}, ...all.map((each) => unzipSync(zipProject(each).bytes)));
  const root = createFolder({ ...files, 'package.json': files['garden0-server/package.json'] });
  await npm(root, 'install');

  for (const { name } of all) {
    const cwd = path.join(root, `${name}-server`);
    const client = await connect(overStdio(['start', '--silent'], { command: 'npm', cwd }), 'auto');
    expect(await callText(client, 'sow', { seed: 'kale' })).toBe('Sowed kale');
    await client.close();
  }

  // SDK 1, Node's modules, a factory with a shebang, and a program with one.
  linkCommand(root);
  for (const at of [0, 1, 2, all.length - 1]) {
    await expectToPassCi(path.join(root, `garden${at}-server`));
  }
});

test('every sample’s project type-checks and starts, and its stand-ins work', async () => {
  // One install serves them all, from the folder above.
  const files = Object.assign({}, ...GALLERY.map(({ name }) => unzip(name)));
  const manifests = GALLERY.map(({ name }) =>
    JSON.parse(strFromU8(files[`${name}-server/package.json`])),
  );
  const dependencies = Object.assign({}, ...manifests.map((each) => each.dependencies));
  const root = createFolder({
    ...files,
    'package.json': JSON.stringify({ ...manifests[0], dependencies }),
    'tsconfig.json': JSON.stringify({
      extends: './todos-server/tsconfig.json',
      include: ['*/src', '*/test'],
    }),
  });
  await npm(root, 'install');
  await npm(root, 'run', 'typecheck');

  const pay = async ({ url }) => {
    await press('allow', new URL(url));
    return { action: 'accept' };
  };
  for (const { name, transport, era } of GALLERY) {
    const cwd = path.join(root, `${name}-server`);
    const link =
      transport === 'http'
        ? signingIn((await startHttp([...MAIN, '--http', '0'], cwd)).url, 'allow')
        : overStdio(MAIN, { cwd });
    const client = await connect(link, era ? 'auto' : ERAS[0], pay);
    expect(client.getServerVersion()?.name).toBe(name);
    expect(client.getNegotiatedProtocolVersion()).toBe(ERAS[era ? 1 : 0]);

    if (name === 'todos') expect(await callText(client, 'list_todos')).toContain('ferns');
    if (name === 'billing') {
      expect(await callText(client, 'pay_invoice', { invoice: '1042' })).toContain('is paid');
    }
    await client.close();
  }

  // One of each kind: signed state, pages, a sign-in, a store, an older revision, and two extensions.
  linkCommand(root);
  for (const name of ['ferry', 'billing', 'todos', 'farm', 'tally', 'cinema', 'expenses']) {
    await expectToPassCi(path.join(root, `${name}-server`));
  }
  const deploy = { env: { ...SHELL_ENV, PUBLIC_ORIGIN: 'https://mcp.example' } };
  for (const name of ['billing', 'todos']) {
    const cwd = path.join(root, `${name}-server`);
    await expect(
      promisify(execFile)(process.execPath, ['bin.js', '--http', '0'], { ...deploy, cwd }),
    ).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining('made-up user') });
  }
});

test('every project’s server.json fits the registry’s schema', ({ skip }) => {
  const { MCP_REGISTRY_SCHEMA } = process.env;
  skip(!MCP_REGISTRY_SCHEMA, 'MCP_REGISTRY_SCHEMA is not set. See docs/testing.md.');
  const schema = JSON.parse(readFileSync(MCP_REGISTRY_SCHEMA, 'utf8'));
  const fits = addFormats(new Ajv({ strict: false })).compile(schema);
  for (const name of [...GALLERY.map(({ name }) => name), 'x'.repeat(200)]) {
    const files = unzip(name, sources[name] ?? '');
    const [, text] = Object.entries(files).find(([file]) => file.endsWith('/server.json'));
    const entry = JSON.parse(strFromU8(text));
    expect(entry.$schema).toBe(schema.$id);
    expect(fits(entry), JSON.stringify(fits.errors)).toBe(true);
    expect(fits({ ...entry, name: 'no-owner' })).toBe(false);
  }
});
