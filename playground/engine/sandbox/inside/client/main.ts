// The first code to run in a client's sandbox. It is bundled on its own, with the client SDK and zod.
import * as sdk from '@modelcontextprotocol/client';
import type { ClientContext } from '../../client-context';
import type { ClientCommand, ClientProgram } from '../../client-protocol';
import { evaluate } from '../evaluate';
import { CLIENT_FILE_NAME, describeError } from '../format';
import { runInLockstep } from '../lockstep';
import { report } from '../port';
import { askUser, dispatch } from './commands';
import extensionPackages from './extension-packages';
import { createFetch } from './fetch';
import { PipeTransport } from './pipe-transport';

// '@playground/client' has only types, so at run time it is empty.
const PACKAGES = {
  '@modelcontextprotocol/client': sdk,
  '@playground/client': {},
  ...extensionPackages,
};

async function start(program: ClientProgram): Promise<void> {
  const { code, url, input } = program;
  const fetch = createFetch(program);
  Object.assign(globalThis, { fetch });
  const transport =
    program.transport === 'stdio'
      ? new PipeTransport()
      : new sdk.StreamableHTTPClientTransport(new URL(url), { fetch });

  const { run }: { run?: (context: ClientContext) => unknown } = await evaluate(
    code,
    CLIENT_FILE_NAME,
    PACKAGES,
  );
  if (typeof run !== 'function') {
    throw new TypeError(`${CLIENT_FILE_NAME} must export a function called run.`);
  }

  try {
    const value = await run({ transport, url, fetch, askUser, input });
    const json = JSON.stringify(value) as string | undefined;
    report({ type: 'return', text: json ?? 'undefined' });
  } catch (error) {
    report({ type: 'throw', text: describeError(error) });
  }
}

runInLockstep<ClientProgram, ClientCommand>({ start, obey: dispatch });
