import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';

function run(...args) {
  const bin = path.join(import.meta.dirname, 'bin.js');
  return spawnSync(process.execPath, [bin, ...args], { cwd: tmpdir(), encoding: 'utf8' });
}

test('--help prints the usage, from any folder', () => {
  const { status, stdout } = run('--help');
  expect(status).toBe(0);
  expect(stdout).toContain('building-with-mcp [--port N] [--host H] [--no-open]');
  expect(stdout).toMatch(/^ {2}check /m);
  expect(stdout).not.toContain('--strict');
});

test('a subcommand’s --help is about it alone', () => {
  const { stdout } = run('check', '--help');
  expect(stdout).toMatch(/^Usage: building-with-mcp check .*--strict/);
  expect(stdout).not.toContain('--port');
});

test('a mistake gets a plain message, with no stack trace', () => {
  const { status, stderr } = run('--port', 'eighty');
  expect(status).toBe(2);
  expect(stderr).toContain('--port needs a whole number');
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a server that cannot be started is refused at launch', () => {
  const { status, stderr } = run('--port', '0', '--no-open', '--', 'no-such-program');
  expect([status, stderr]).toEqual([2, expect.stringContaining('no program called')]);
});
