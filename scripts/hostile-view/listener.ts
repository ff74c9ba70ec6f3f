import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Listener {
  /** `127.0.0.1:PORT`, for TCP and UDP alike. */
  host: string;
  /** `TCP` for a connection, even an unused one, `UDP` for a datagram, and each request's path. */
  heard: Set<string>;
  close(): void;
}

const sayNothing: RequestListener = (_, response) =>
  void response.writeHead(200, { 'Content-Type': 'text/plain' }).end();

/** A server on this computer that any page may call, and that notes all that reaches it. */
async function openListener(answer: RequestListener): Promise<Listener> {
  const heard = new Set<string>();
  const server = createServer((request, response) => {
    heard.add(request.url ?? '');
    response.setHeader('Access-Control-Allow-Origin', '*');
    answer(request, response);
  });
  server.on('connection', () => heard.add('TCP'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  const datagrams = createSocket('udp4', () => heard.add('UDP'));
  function close(): void {
    server.close().closeAllConnections();
    datagrams.close();
  }
  try {
    await once(datagrams.bind(port, '127.0.0.1'), 'listening');
    return { host: `127.0.0.1:${port}`, heard, close };
  } catch {
    // The port was free for TCP alone.
    close();
    return openListener(answer);
  }
}

/** Closes every listener that `use` opens, however it ends. */
export async function withListeners(
  use: (listen: (answer?: RequestListener) => Promise<Listener>) => Promise<void>,
): Promise<void> {
  const opened: Listener[] = [];
  await use(async (answer = sayNothing) => {
    const listener = await openListener(answer);
    opened.push(listener);
    return listener;
  }).finally(() => opened.forEach((listener) => listener.close()));
}
