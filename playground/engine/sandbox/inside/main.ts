// The first code to run in a server's sandbox. It is bundled on its own, with the server SDK and zod.
import type { Activity } from '../../time/activity';
import type { Command, Program } from '../protocol';
import { serveOverHttp, servePages } from './http-entry';
import { loadModule } from './load-module';
import { runInLockstep } from './lockstep';
import { installStore } from './shared-store';
import { serveOverStdio } from './stdio-entry';

// Input waits, as it would in a pipe, while the module is still loading.
const early: Command[] = [];
let listener = (command: Command): void => void early.push(command);
let updateStore: typeof listener | undefined;

async function start(program: Program, activity: Activity): Promise<void> {
  const { code, transport } = program;
  updateStore = installStore(program, activity);
  const server = await loadModule(code);
  const era = server.era ?? program.era;
  const entries =
    transport === 'stdio'
      ? [await serveOverStdio(server, era), servePages(server, activity)]
      : [serveOverHttp(server, activity, era)];
  listener = (command) => entries.forEach((entry) => entry(command));
  early.forEach(listener);
}

function obey(command: Command): void {
  updateStore?.(command);
  listener(command);
}

runInLockstep({ start, obey });
