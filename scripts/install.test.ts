import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createFolder } from './testing/create-folder';
import { SHELL_ENV } from './testing/follow-commands';

test('with NODE_ENV=production, `npm ci` in a clone installs what builds the site', () => {
  const files = ['.npmrc', 'package.json', 'package-lock.json'];
  const clone = createFolder(Object.fromEntries(files.map((name) => [name, readFileSync(name)])));

  const plan = execSync('npm ci --dry-run --offline --ignore-scripts --no-audit', {
    cwd: clone,
    env: { ...SHELL_ENV, NODE_ENV: 'production', npm_config_loglevel: 'notice' },
    encoding: 'utf8',
  });

  expect(plan).toMatch(/^add tsx /m);
  expect(plan).toMatch(/^add next /m);
});
