import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { admit } from './admit';
import { LOOPBACK, type Deployment } from './options';
import { StartError } from './start-error';

export type Handler = (request: Request) => Promise<Response>;

export interface Listener {
  /** Where the port is open. */
  origin: string;
  /** Says how to answer. It comes second, as a handler may need to know its own origin. */
  answerWith: (handler: Handler) => void;
}

/** Opens a port to this computer alone, unless `deployment` says otherwise. */
export async function listen(
  port: number,
  corsOrigins: string[],
  deployment?: Deployment,
): Promise<Listener> {
  const address = deployment?.address ?? LOOPBACK;
  let answerWith!: Listener['answerWith'];
  const handler = new Promise<Handler>((resolve) => (answerWith = resolve));
  // A request that comes early waits for the handler.
  const fetch: Handler = async (request) =>
    (await handler)(deployment ? asSentTo(deployment.origin, request) : request);
  const respond = toNodeHandler({ fetch }, { onerror: console.error });

  const server = createServer((request, response) => {
    if (admit(request, response, corsOrigins, deployment?.origin)) void respond(request, response);
  });
  try {
    await once(server.listen(port, address), 'listening');
  } catch (error) {
    throw explain(error as NodeJS.ErrnoException, port, address);
  }

  const host = isIPv6(address) ? `[${address}]` : address;
  const { origin } = new URL(`http://${host}:${(server.address() as AddressInfo).port}`);
  return { origin, answerWith };
}

/** Behind a proxy a request arrives as plain HTTP, but the server must see the URL that was used. */
function asSentTo(origin: string, request: Request): Request {
  const { pathname, search } = new URL(request.url);
  return new Request(`${origin}${pathname}${search}`, request);
}

function explain(error: NodeJS.ErrnoException, port: number, address: string): Error {
  if (error.code === 'EADDRNOTAVAIL') {
    return new StartError(`This computer does not have the address ${address}.`);
  }
  const advice = 'Choose another, or take any free one with --http 0.';
  if (error.code === 'EADDRINUSE') return new StartError(`Port ${port} is in use. ${advice}`);
  if (error.code === 'EACCES') return new StartError(`You may not use port ${port}. ${advice}`);
  return error;
}
