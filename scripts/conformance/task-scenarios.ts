import { spawn, spawnSync } from 'node:child_process';
import path from 'node:path';
import { createInterface } from 'node:readline';

/** All of the suite's scenarios for a server with tasks, but the one that it always skips. */
const SCENARIOS = [
  'tasks-capability-negotiation',
  'tasks-lifecycle',
  'tasks-wire-fields',
  'tasks-request-state-removal',
  'tasks-mrtr-input',
  'tasks-mrtr-composition',
  'tasks-request-headers',
  'tasks-dispatch-and-envelope',
  'tasks-required-task-error',
];

const COMMAND = path.join(import.meta.dirname, '../../cli/bin.js');

/** Serves the `chores` sample, and runs the suite on it. Resolves with the scenarios that failed. */
export async function failedTaskScenarios(node: string, program: string): Promise<string[]> {
  const server = spawn(process.execPath, [COMMAND, 'sample', 'chores', '--http', '0'], {
    stdio: ['ignore', 'inherit', 'pipe'],
  });
  try {
    const url = await addressIn(createInterface({ input: server.stderr }));
    return SCENARIOS.filter((scenario) => {
      const args = [program, 'server', '--url', url, '--scenario', scenario];
      return spawnSync(node, args, { stdio: 'inherit' }).status !== 0;
    });
  } finally {
    server.kill();
  }
}

async function addressIn(lines: AsyncIterable<string>): Promise<string> {
  for await (const line of lines) {
    const url = /listening at (\S+)/.exec(line)?.[1];
    if (url) return url;
    console.error(line);
  }
  throw new Error('The sample ended before it was listening.');
}
