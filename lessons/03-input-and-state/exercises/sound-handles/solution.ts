import {
  McpServer,
  type CallToolResult,
  type McpHttpHandler,
  type McpRequestContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod';

const LIFETIME = 20 * 60 * 1000;

interface Cart {
  owner: unknown;
  expires: number;
  products: string[];
}

const carts = new Map<string, Cart>();

export default function createServer({ authInfo }: McpRequestContext): McpServer {
  const server = new McpServer({ name: 'grocer', version: '1.0.0' });
  const caller = authInfo?.extra?.sub;

  server.registerTool(
    'create_cart',
    {
      description: 'Start a cart and return its handle. A cart lasts 20 minutes.',
      outputSchema: z.object({ cartId: z.string() }),
    },
    () => {
      for (const [id, { expires }] of carts) if (expires <= Date.now()) carts.delete(id);
      const cartId = crypto.randomUUID();
      carts.set(cartId, { owner: caller, expires: Date.now() + LIFETIME, products: [] });
      console.error('New cart for', caller);
      return { ...say(JSON.stringify({ cartId })), structuredContent: { cartId } };
    },
  );

  server.registerTool(
    'add_item',
    {
      description: 'Put a product in a cart, and list what the cart holds.',
      inputSchema: z.object({
        cartId: z.string().describe('The handle that create_cart returned'),
        product: z.string(),
      }),
    },
    ({ cartId, product }) => {
      const cart = carts.get(cartId);
      if (!cart || cart.owner !== caller || cart.expires <= Date.now()) {
        const text = 'That cart is unknown or has expired. Call create_cart for a new one.';
        return { ...say(text), isError: true };
      }
      cart.products.push(product);
      return say(`The cart holds ${cart.products.join(', ')}.`);
    },
  );

  return server;
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}

// Leave the rest as it is. It stands in for the token checks of lesson 4.
const USERS = new Map([
  ['Bearer made-up-token-of-ada', 'ada'],
  ['Bearer made-up-token-of-bob', 'bob'],
]);

export function middleware(request: Request, next: McpHttpHandler['fetch']): Promise<Response> {
  const token = request.headers.get('authorization') ?? '';
  const subject = USERS.get(token) ?? 'a guest';
  return next(request, {
    authInfo: { token, clientId: 'any', scopes: [], extra: { sub: subject } },
  });
}
