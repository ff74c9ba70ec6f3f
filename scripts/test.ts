// `npm test`. The checks of the code run beside the unit tests, since neither keeps two cores busy.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { runTool } from './run-tool';

/** Runs these npm scripts in turn, and stops at the first that fails. */
async function pass(...scripts: string[]): Promise<boolean> {
  for (const script of scripts) {
    // Each has a `pre` script that would generate files again, while the others are reading them.
    const child = spawn(`npm run --ignore-scripts ${script}`, { shell: true, stdio: 'inherit' });
    await once(child, 'exit');
    if (child.exitCode !== 0) {
      console.error(`\nnpm run ${script} failed.`);
      return false;
    }
  }
  return true;
}

const results = await Promise.all([pass('format:check', 'typecheck', 'lint'), pass('test:unit')]);
if (results.includes(false)) {
  console.error('A check failed, as said above, so the browser tests were not run.');
  process.exit(1);
}
runTool('tsx', ['scripts/e2e.ts', '--grep-invert=@slow']);
