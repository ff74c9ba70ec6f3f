// A server behind OAuth. It checks the tokens that an authorization server issues, and issues none.
import {
  McpServer,
  OAuthError,
  OAuthErrorCode,
  getOAuthProtectedResourceMetadataUrl,
  requireBearerAuth,
  requireScopes,
  type AuthInfo,
  type McpHttpHandler,
  type ServerContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod';

const settings = z
  .object({ ORIGIN: z.url(), TOKEN_ISSUER: z.url(), TOKEN_KEY: z.string() })
  .parse(process.env);
const resource = new URL('/mcp', settings.ORIGIN);
const resourceMetadataUrl = getOAuthProtectedResourceMetadataUrl(resource);

const todos = new Map([['ada', ['Water the ferns', 'Return the ladder']]]);

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'todos', version: '1.0.0' });

  server.registerTool(
    'list_todos',
    { description: "List the user's to-dos.", annotations: { readOnlyHint: true } },
    (context) => ({ content: [{ type: 'text', text: JSON.stringify(listOf(context)) }] }),
  );

  server.registerTool(
    'add_todo',
    {
      description: "Add a to-do to the user's list.",
      inputSchema: z.object({ text: z.string().min(1) }),
      // A token without this scope gets a 403, and the client can then ask the user for more.
      scopeChallenge: requireScopes('todos:write'),
    },
    ({ text }, context) => {
      const count = listOf(context).push(text);
      return { content: [{ type: 'text', text: `Added "${text}", which makes ${count} to-dos.` }] };
    },
  );

  return server;
}

/** Whose list it is comes from the token, and never from an argument. */
function listOf({ http }: ServerContext): string[] {
  const user = z.string().parse(http?.authInfo?.extra?.sub);
  const list = todos.get(user) ?? [];
  todos.set(user, list);
  return list;
}

const authenticate = requireBearerAuth({
  verifier: { verifyAccessToken },
  // The audience check: a token for any other server is refused, however well it is signed.
  expectedResource: resource,
  requiredScopes: ['todos:read'],
  resourceMetadataUrl,
});

/** Sees each HTTP request first. `next` is the `fetch` of the SDK's `createMcpHandler`. */
export async function middleware(
  request: Request,
  next: McpHttpHandler['fetch'],
): Promise<Response> {
  if (request.url === resourceMetadataUrl) {
    return Response.json({
      resource,
      authorization_servers: [settings.TOKEN_ISSUER],
      scopes_supported: ['todos:read'],
    });
  }
  const authInfo = await authenticate(request);
  return authInfo instanceof Response ? authInfo : next(request, { authInfo });
}

const Claims = z.object({
  iss: z.literal(settings.TOKEN_ISSUER),
  sub: z.string(),
  aud: z.url(),
  client_id: z.string(),
  scope: z.string(),
  exp: z.number(),
});

// The sandbox has no network, so it shares a key with the issuer. In real work, use a JWT library
// such as jose and the issuer's public keys: whoever holds a shared key can make tokens too.
async function verifyAccessToken(token: string): Promise<AuthInfo> {
  const [, signed = '', payload = '', signature = ''] =
    /^([\w-]+\.([\w-]+))\.([\w-]{43})$/.exec(token) ?? [];
  const utf8 = new TextEncoder();
  const hmac = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', utf8.encode(settings.TOKEN_KEY), hmac, false, [
    'verify',
  ]);
  const isSigned = await crypto.subtle.verify(hmac, key, decode(signature), utf8.encode(signed));

  const claims =
    isSigned && Claims.safeParse(JSON.parse(new TextDecoder().decode(decode(payload)))).data;
  if (!claims) throw new OAuthError(OAuthErrorCode.InvalidToken, 'Token is not from our issuer');
  return {
    token,
    clientId: claims.client_id,
    scopes: claims.scope.split(' '),
    expiresAt: claims.exp,
    resource: new URL(claims.aud),
    extra: { sub: claims.sub },
  };
}

function decode(base64url: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
