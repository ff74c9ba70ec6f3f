import path from 'node:path';
import { CommandError } from './command-error';
import { printable, withoutSecrets } from './printable';
import { usageOf } from './usage';

const siteDir = path.join(import.meta.dirname, '../out');

/** Each is loaded when it is asked for. One that returns a number exits with it. */
async function run(args: string[]): Promise<number | undefined> {
  const [name, ...rest] = args;
  if (name === 'check') return (await import('./check/run-check')).runCheck(rest);
  if (name === 'review') return (await import('./review/run-review')).runReview(rest);
  if (name === 'exercise') return (await import('./exercise/run-exercise')).runExercise(rest);
  if (name === 'record') return (await import('./record/run-record')).runRecord(rest);
  if (name === 'sample') {
    await (await import('./sample/run-sample')).runSample(rest);
    return undefined;
  }

  const { parseServeOptions } = await import('./serve/parse-serve-options');
  const options = parseServeOptions(args);
  await (await import('./serve/serve')).serve(siteDir, options);
  return undefined;
}

const args = process.argv.slice(2);
const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
// `npm start` moves to the clone, but the user's paths start from where they typed it.
// A host that runs `record` may have had an `npm start` of its own.
const { npm_package_name: project, npm_lifecycle_event: script, INIT_CWD: typedIn } = process.env;
if (project === 'building-with-mcp' && script === 'start' && typedIn) process.chdir(typedIn);

try {
  if (own[0] === 'help') console.log(usageOf(own[1]));
  else if (own.includes('--help') || own.includes('-h')) console.log(usageOf(own[0]));
  else process.exitCode = await run(args);
} catch (error) {
  // Exit code 1 is a verdict on a server, so even a fault of our own must not use it.
  console.error(error instanceof CommandError ? printable(withoutSecrets(error.message)) : error);
  process.exitCode = 2;
}
