import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { press, signingIn } from '../../cli/sample/testing/browser';
import {
  callText,
  connect,
  ERAS,
  overHttp,
  overStdio,
  startHttp,
} from '../../cli/sample/testing/processes';
import { GALLERY } from '../../playground/content/samples';
import {
  AS_SAVED,
  SDK_1_FILE,
  STARTING_FILES,
} from '../../playground/engine/sandbox/testing/starting-files';
import { zipProject } from '../../playground/files/project/create-project';
import sources from '../../playground/generated/sources';
import { createFolder } from '../testing/create-folder';

const MAIN = ['--import', 'tsx', 'src/main.ts'];

const npm = (cwd, ...args) => promisify(execFile)('npm', args, { cwd });

function unzip(name, source = sources[name]) {
  const sample = GALLERY.find((each) => each.name === name);
  return unzipSync(zipProject({ ...sample, source }).bytes);
}

test('a project installs in an empty folder, and runs the edited server', async () => {
  const source = sources.weather.replace('sunshine', 'hail');
  const cwd = path.join(createFolder(unzip('weather', source)), 'weather-server');
  await npm(cwd, 'install');
  await npm(cwd, 'run', 'typecheck');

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
    expect(await callText(client, 'forecast', { city: 'Lisbon' })).toContain('hail');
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
      include: ['*/src'],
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
});
