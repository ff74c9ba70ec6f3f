import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';
import { readExcerpt } from '../../lessons/excerpts/read-excerpt';
import { readSource } from '../../lessons/excerpts/read-source';
import { splitSections } from '../../lessons/split-sections';

/** A user's shell has none of what npm and Vitest have set for a test. */
export const SHELL_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV|INIT_CWD|VITEST)/.test(name),
  ),
);

/**
 * Runs the figures of commands in lesson 6, by their titles, and only in the lesson's order.
 * `replacements` are what a reader fills in.
 */
export async function followCommands(cwd: string, replacements: Record<string, string>) {
  const figures = splitSections(await readSource('lessons/06-debug-test-ship/lesson.mdx'))
    .flatMap(({ tags }) => tags.map(({ props }) => props))
    .filter(({ file }) => file?.endsWith('.sh'));
  // With this `BROWSER`, the command opens none.
  const options = { cwd, env: { ...SHELL_ENV, BROWSER: 'true' } };

  async function take(title: string) {
    const figure = figures.shift();
    if (figure?.title !== title) throw new Error(`Next comes "${figure?.title}", not "${title}".`);
    return Object.entries(replacements).reduce(
      (script, [before, after]) => script.replaceAll(before, after),
      `set -e\n${await readExcerpt(figure.file, figure.from)}`,
    );
  }

  return {
    notYetRun: () => figures.map(({ title }) => title),

    async run(title: string) {
      const { stdout } = await promisify(exec)(await take(title), options).catch((error) => {
        throw new Error(`${error.message}\n${error.stdout}`);
      });
      return stdout;
    },

    /** For commands that go on until Ctrl+C. It resolves once they have printed `awaited`. */
    async start(title: string, awaited: RegExp) {
      const shell = spawn(await take(title), { ...options, shell: true, detached: true });
      const closed = once(shell, 'close');
      async function stop() {
        if (shell.exitCode === null && shell.signalCode === null)
          process.kill(-shell.pid, 'SIGINT');
        await closed;
      }
      onTestFinished(stop);

      let output = '';
      const found = await new Promise<string>((resolve, reject) => {
        void closed.then(() => reject(new Error(`It ended, and said: ${output}`)));
        for (const stream of [shell.stdout, shell.stderr]) {
          stream.on('data', (chunk) => {
            const [match] = awaited.exec((output += chunk)) ?? [];
            if (match) resolve(match);
          });
        }
      });
      return { found, stop };
    },
  };
}
