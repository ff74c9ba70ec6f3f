import { Readable } from 'node:stream';
import { lab } from '@/playground/content/scenarios/lab';
import type { LiveServer } from '@/playground/engine/live/live-server';
import { Run, type RunOptions } from '@/playground/engine/run/run';
import { NoResponse, type Pipe, type ProcessOutput } from '@/playground/engine/wire/endpoint';
import { allowsBody } from '@/playground/engine/wire/instant-response';
import { commandLineOf } from '@/playground/review/reading/commands';
import type { ClientSettings } from '@/playground/trace/scenario';
import { sendRequest } from './send-request';
import { startProcess } from './start-process';
import type { Target } from './target';

export const NO_SANDBOX: RunOptions = {
  loadRuntime: () => Promise.reject(new Error('The command has no sandbox.')),
};

/** A run in this process, with one real server. Nothing is sent until it is driven. */
export function startLiveRun(
  name: string,
  server: LiveServer,
  client: Partial<ClientSettings> = {},
): Promise<Run> {
  const spec = { name, isLive: true, transport: server.endpoint.transport } as const;
  return Run.start(
    { ...lab, servers: [spec], client: { ...client, isUnattended: true } },
    { ...NO_SANDBOX, reach: () => closingInputFirst(server) },
  );
}

/** Nobody presses Kill here, so however the run ends, its process gets time to finish. */
export function closingInputFirst(server: LiveServer): LiveServer {
  const { endpoint } = server;
  if (endpoint.transport === 'http') return server;
  const spawn = async (output: ProcessOutput): Promise<Pipe> => {
    const pipe = await endpoint.spawn(output);
    const kill = (): void => {
      pipe.end();
      pipe.kill();
    };
    return { ...pipe, kill };
  };
  return { ...server, endpoint: { ...endpoint, spawn } };
}

/** A target as a run in this process reaches it. */
export function liveServerOf(target: Target, isAllowed = isOwnOrigin(target)): LiveServer {
  const { secrets, isNameGuessed } = target;
  if (target.transport === 'stdio') {
    const command = commandLineOf([target.command, ...target.args]);
    return {
      secrets,
      isNameGuessed,
      endpoint: { transport: 'stdio', command, spawn: (output) => startProcess(target, output) },
    };
  }

  async function fetch(request: Request): Promise<Response> {
    const { method, url, signal } = request;
    const { origin } = new URL(url);
    if (!isAllowed(origin)) throw new NoResponse(`${origin} is not the origin that was named.`);
    const asked = { method, url, headers: Object.fromEntries(request.headers) };
    const { head, body } = await sendRequest(asked, await request.text(), signal);
    const stream = Readable.toWeb(body) as ReadableStream<Uint8Array>;
    return new Response(allowsBody(head.status) ? stream : null, head);
  }
  return {
    secrets,
    isNameGuessed,
    endpoint: { transport: 'http', url: target.url, headers: target.headers, fetch },
  };
}

function isOwnOrigin(target: Target): (origin: string) => boolean {
  return (origin) => target.transport === 'http' && origin === new URL(target.url).origin;
}
