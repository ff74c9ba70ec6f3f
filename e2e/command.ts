import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { test as base } from './fixtures';

export const COMMAND = [process.execPath, 'dist/main.js'];

interface Started {
  /** The first address that it printed. */
  address: string;
  /** Resolves once it has printed this. */
  says(pattern: RegExp): Promise<RegExpExecArray>;
  type(line: string): void;
  stop(): Promise<unknown>;
}

/** `start` runs the bundled command, which is quicker to start than its sources, for one test. */
export const test = base.extend<{
  start: (args: string[], env?: object, main?: string) => Promise<Started>;
}>({
  start: async ({ allowedHosts, stoppedHosts }, use) => {
    const started: Started[] = [];

    await use(async (args, env, main = COMMAND[1]) => {
      const child = spawn(process.execPath, [main, ...args], { env: { ...process.env, ...env } });
      const closed = once(child, 'close');
      let printed = '';
      const output = new EventTarget();
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => {
          printed += chunk;
          output.dispatchEvent(new Event('more'));
        });
      }

      async function says(pattern: RegExp) {
        while (!pattern.test(printed)) {
          if (child.exitCode !== null) throw new Error(`It exited, and said: ${printed}`);
          await Promise.race([once(output, 'more'), closed]);
        }
        return pattern.exec(printed);
      }

      const [, address] = await says(/(?:ready|listening) at (\S+)\n/);
      const { host } = new URL(address);
      allowedHosts.add(host);
      // A sample that needs a sign-in starts a second server, which its metadata names.
      if (args.includes('todos')) {
        const metadata = await fetch(new URL('/.well-known/oauth-protected-resource/mcp', address));
        allowedHosts.add(new URL((await metadata.json()).authorization_servers[0]).host);
      }
      function stop() {
        stoppedHosts.add(host);
        child.kill();
        return closed;
      }
      started.push({ address, says, type: (line) => child.stdin.write(`${line}\n`), stop });
      return started.at(-1);
    });
    await Promise.all(started.map(({ stop }) => stop()));
  },
});

export const SERVE = ['--port', '0', '--no-open'];
