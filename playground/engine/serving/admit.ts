import type { IncomingMessage, ServerResponse } from 'node:http';
import { hostHeaderValidation } from '@modelcontextprotocol/node';
import { localhostAllowedHostnames } from '@modelcontextprotocol/server';

/**
 * Any page in your browser can send a request to a port on your computer, so this one checks who
 * is asking (basic/transports/streamable-http, "Security & Endpoint").
 * Returns false if it has answered the request itself.
 */
export function admit(
  request: IncomingMessage,
  response: ServerResponse,
  corsOrigins: string[],
  publicOrigin?: string,
): boolean {
  // A proxy may pass on the public name, or put this computer's in its place.
  const publicNames = publicOrigin ? [new URL(publicOrigin).hostname] : [];
  const checkHost = hostHeaderValidation([...localhostAllowedHostnames(), ...publicNames]);
  // A site that points its own name at 127.0.0.1 still sends that name as the Host.
  if (!checkHost(request, response)) return false;

  const { origin, host = '' } = request.headers;
  response.setHeader('Vary', 'Origin');
  // No Origin: not a POST from a web page. Our own: a form on one of the server's pages.
  if (origin === undefined || origin === (publicOrigin ?? `http://${host}`)) return true;

  if (!corsOrigins.includes(origin)) {
    const error = { code: -32000, message: `Origin not allowed: ${origin}` };
    response.writeHead(403, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify({ jsonrpc: '2.0', error }));
    return false;
  }

  response.setHeader('Access-Control-Allow-Origin', origin);
  // A page needs the first to sign in, and the second to keep a session of 2025-11-25.
  response.setHeader('Access-Control-Expose-Headers', 'WWW-Authenticate, Mcp-Session-Id');
  if (request.method !== 'OPTIONS') return true;

  response.writeHead(204, {
    'Access-Control-Allow-Methods': 'GET, POST, DELETE',
    // Tools name their own Mcp-Param-* headers, so no fixed list would do.
    'Access-Control-Allow-Headers': request.headers['access-control-request-headers'] ?? '',
  });
  response.end();
  return false;
}
