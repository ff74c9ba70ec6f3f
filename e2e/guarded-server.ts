import { randomUUID } from 'node:crypto';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';

const CORS = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'authorization, *',
  'access-control-expose-headers': '*',
};

function createGreeter() {
  const server = new McpServer({ name: 'greeter', version: '1.0.0' });
  server.registerTool('greet', {}, () => ({ content: [{ type: 'text', text: 'Welcome back' }] }));
  return server;
}

/** A server with its own authorization server, which trusts any client but registers none. */
export function guardedServer() {
  const mcp = createMcpHandler(createGreeter);
  const exchanges = [];
  const issued = [];
  let tokens = {};

  async function exchange(request: Request) {
    const form = new URLSearchParams(await request.text());
    const grant = form.get('grant_type');
    if (grant === 'refresh_token' && form.get('refresh_token') !== tokens.refresh_token)
      return Response.json({ error: 'invalid_grant' }, { status: 400 });

    const basic = request.headers.get('authorization')?.replace('Basic ', '');
    exchanges.push({ client: basic ? atob(basic) : form.get('client_id'), grant });
    tokens = { access_token: randomUUID(), refresh_token: randomUUID() };
    issued.push(...Object.values(tokens));
    return Response.json({ ...tokens, token_type: 'Bearer' });
  }

  function route(request: Request) {
    const { origin, pathname, searchParams } = new URL(request.url);
    switch (pathname) {
      case '/resource':
        return Response.json({ resource: `${origin}/mcp`, authorization_servers: [origin] });
      case '/.well-known/oauth-authorization-server':
        return Response.json({
          issuer: origin,
          authorization_endpoint: `${origin}/authorize`,
          token_endpoint: `${origin}/token`,
          response_types_supported: ['code'],
          code_challenge_methods_supported: ['S256'],
          token_endpoint_auth_methods_supported: ['client_secret_basic', 'none'],
          client_id_metadata_document_supported: true,
        });
      case '/authorize':
        return new Response(
          `<form action="${searchParams.get('redirect_uri')}">
            <input type="hidden" name="state" value="${searchParams.get('state')}">
            <button name="code" value="${randomUUID()}">Allow</button>
          </form>`,
          { headers: { 'content-type': 'text/html' } },
        );
      case '/token':
        return exchange(request);
      default:
        return request.headers.get('authorization') === `Bearer ${tokens.access_token}`
          ? mcp.fetch(request)
          : new Response(null, {
              status: 401,
              headers: { 'www-authenticate': `Bearer resource_metadata="${origin}/resource"` },
            });
    }
  }

  const serve = toNodeHandler({ fetch: async (request) => route(request) });
  return {
    exchanges,
    issued,
    expireToken: () => delete tokens.access_token,
    listener(request, response) {
      response.setHeaders(new Headers(CORS));
      return request.method === 'OPTIONS' ? response.end() : serve(request, response);
    },
  };
}
