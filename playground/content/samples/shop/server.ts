// Keeps a cart between calls without a session: the cart has a handle, and calls pass it in.
import {
  McpServer,
  type CallToolResult,
  type McpRequestContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod';

const PRICES = { 'green tea': 6, 'black tea': 5, teapot: 24 };
const LIFETIME = 30 * 60 * 1000;

interface Cart {
  owner: string;
  expires: number;
  lines: { label: string; price: number }[];
}

// A factory may run for every request, so whatever must outlive a request lives outside it.
const carts = new Map<string, Cart>();

const cartId = z.string().min(1).describe('The handle that create_cart returned');

export default function createServer({ authInfo }: McpRequestContext): McpServer {
  const server = new McpServer({ name: 'shop', version: '1.0.0' });
  // Who is calling comes from verified credentials, never from an argument. Without credentials
  // everyone is the same caller, and only a handle that nobody can guess protects a cart.
  const caller = authInfo ? authInfo.extra?.sub : 'anonymous';
  if (typeof caller !== 'string') throw new Error('The credentials name no user.');

  function withCart(id: string, use: (cart: Cart) => string): CallToolResult {
    const cart = carts.get(id);
    // Someone else's cart gets the same answer as no cart, so that handles cannot be probed.
    if (!cart || cart.owner !== caller || cart.expires <= Date.now()) {
      const text = 'That cart is unknown or has expired. Call create_cart for a new one.';
      return { content: [{ type: 'text', text }], isError: true };
    }
    return { content: [{ type: 'text', text: use(cart) }] };
  }

  server.registerTool(
    'create_cart',
    {
      description: 'Start a cart and return its handle. A cart expires after 30 minutes.',
      outputSchema: z.object({ cartId: z.string() }),
    },
    () => {
      for (const [id, { expires }] of carts) if (expires <= Date.now()) carts.delete(id);
      const result = { cartId: crypto.randomUUID() };
      carts.set(result.cartId, { owner: caller, expires: Date.now() + LIFETIME, lines: [] });
      return {
        content: [{ type: 'text', text: JSON.stringify(result) }],
        structuredContent: result,
      };
    },
  );

  server.registerTool(
    'add_item',
    {
      description: 'Put a product in a cart.',
      inputSchema: z.object({
        cartId,
        product: z.enum(['green tea', 'black tea', 'teapot']),
        quantity: z.int().min(1).max(20),
      }),
    },
    ({ cartId, product, quantity }) =>
      withCart(cartId, ({ lines }) => {
        lines.push({ label: `${quantity} × ${product}`, price: quantity * PRICES[product] });
        return `The cart holds ${summary(lines)}.`;
      }),
  );

  server.registerTool(
    'check_out',
    {
      description: 'Order what is in a cart. This ends the cart.',
      inputSchema: z.object({ cartId }),
    },
    ({ cartId }) =>
      withCart(cartId, ({ lines }) => {
        // The SDK turns an exception into a result with isError.
        if (lines.length === 0) throw new Error('The cart is empty. Call add_item first.');
        carts.delete(cartId);
        return `Ordered ${summary(lines)}.`;
      }),
  );

  return server;
}

function summary(lines: Cart['lines']): string {
  const total = lines.reduce((sum, { price }) => sum + price, 0);
  return `${lines.map(({ label }) => label).join(' and ')}, €${total} in all`;
}
