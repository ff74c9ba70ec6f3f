import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, vi } from 'vitest';
import { createFolder } from '@/scripts/testing/create-folder';
import { runCheck } from '../check/run-check';
import { CommandError } from '../command-error';

export const check = (...args: string[]) => inThisProcess(runCheck, args);

/** Runs a subcommand. `error` is what the command would print on stderr. */
export async function inThisProcess(run: (args: string[]) => Promise<number>, args: string[]) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const ending = await run(args).then(
    (code) => ({ code, error: undefined }),
    (error) => {
      if (!(error instanceof CommandError)) throw error;
      return { code: 2, error: error.message };
    },
  );
  const printed = log.mock.calls.join('\n');
  log.mockRestore();
  return { ...ending, printed };
}

export async function checkJson(...args: string[]) {
  const { code, printed } = await check('--json', ...args);
  return { code, ...JSON.parse(printed) };
}

/**
 * Checks a running server, and then the trace of that, which must get the same verdict. Returns the
 * JSON's fields, with the exit code, the trace's events and the text for people.
 */
export async function checkLive(...args: string[]) {
  const file = path.join(createFolder({}), 'run.json');
  const strict = args.includes('--strict') ? ['--strict'] : [];
  const live = await checkJson('--trace', file, ...args);
  const verdictOf = ({ code, failures, findings, rules, servers }) => ({
    code,
    failures: failures.map(({ method }) => method),
    findings: findings.map(({ rule, step }) => [rule, step]),
    rules,
    servers,
  });
  expect(verdictOf(await checkJson(...strict, file))).toEqual(verdictOf(live));

  const { events } = JSON.parse(readFileSync(file, 'utf8'));
  return {
    ...live,
    events,
    text: (await check(...strict, ...args.filter((arg) => arg === '--migration'), file)).printed,
  };
}
