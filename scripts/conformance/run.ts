// Runs the official suite's client scenarios against client.ts, and those for tasks against a sample.
// Arguments replace the selection, with one of client scenarios.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { NODE_BUNDLE } from '../package/bundle-command';
import { failedTaskScenarios } from './task-scenarios';

const suite = path.join(import.meta.dirname, 'suite');
const program = path.join(suite, 'node_modules/@modelcontextprotocol/conformance/dist/index.js');
const node = process.env.CONFORMANCE_NODE ?? process.execPath;

const version = spawnSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' });
if (version.status !== 0 || parseInt(version.stdout) < 22) {
  console.error(
    'The suite needs Node 22 or later. Run this with one, or put its path in CONFORMANCE_NODE.',
  );
  process.exit(2);
}
if (!existsSync(program)) {
  const install = 'npm ci --no-audit --no-fund --loglevel=error';
  if (spawnSync(install, { cwd: suite, shell: true, stdio: 'inherit' }).status !== 0)
    process.exit(2);
}

// The suite starts every scenario at once, and thirty-odd compilers would outlast its timeout.
await build({
  entryPoints: [path.join(import.meta.dirname, 'client.ts')],
  outfile: path.join(suite, 'node_modules/.cache/client.mjs'),
  ...NODE_BUNDLE,
});

const chosen = process.argv.slice(2);
const { status } = spawnSync(
  node,
  [
    ...['--import', './loopback.js', program, 'client', '--timeout', '120000'],
    ...['--command', `${JSON.stringify(process.execPath)} node_modules/.cache/client.mjs`],
    ...(chosen.length > 0 ? chosen : ['--requirements', '2026-07-28']),
  ],
  { cwd: suite, stdio: 'inherit' },
);

const failed = chosen.length > 0 ? [] : await failedTaskScenarios(node, program);
if (failed.length > 0) console.error(`The task sample failed ${failed.join(', ')}.`);
process.exitCode = failed.length > 0 ? 1 : (status ?? 2);
