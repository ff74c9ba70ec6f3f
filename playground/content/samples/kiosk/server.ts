// Broken on purpose. Its view asks for more than it may have, and one tool's view is not a view.
import { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';

const VIEW_TYPE = 'text/html;profile=mcp-app';

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'kiosk', version: '1.0.0' });
  const inputSchema = z.object({});

  server.registerTool(
    'show_order',
    {
      description: 'Show the order.',
      inputSchema,
      _meta: { ui: { resourceUri: 'ui://kiosk/order' } },
    },
    // With no text, the model learns nothing from this result.
    () => ({ content: [], structuredContent: { item: 'Popcorn', price: 4 } }),
  );
  server.registerTool(
    'refund',
    // The view has a button for this, but only the model may call it.
    { description: 'Refund the order.', inputSchema, _meta: { ui: { visibility: ['model'] } } },
    () => ({ content: [{ type: 'text', text: 'Refunded: €4.' }] }),
  );
  server.registerTool(
    'show_menu',
    {
      description: 'Show the menu.',
      inputSchema,
      _meta: { ui: { resourceUri: 'ui://kiosk/menu' } },
    },
    () => ({ content: [{ type: 'text', text: 'Popcorn is €4, and lemonade is €3.' }] }),
  );

  server.registerResource('order', 'ui://kiosk/order', { mimeType: VIEW_TYPE }, ({ href }) => ({
    // The view fetches from offers.example, which is not declared here in `_meta.ui.csp`.
    contents: [{ uri: href, mimeType: VIEW_TYPE, text: ORDER }],
  }));
  // Plain `text/html` is not the type of a view.
  server.registerResource('menu', 'ui://kiosk/menu', { mimeType: 'text/html' }, ({ href }) => ({
    contents: [{ uri: href, mimeType: 'text/html', text: MENU }],
  }));

  return server;
}

const MENU = '<!doctype html><title>Menu</title><p>Popcorn €4 · Lemonade €3';

const ORDER = `<!doctype html>
<html lang="en">
<title>Order</title>
<body style="margin: 0; padding: 12px; font: 14px system-ui, sans-serif">
<b id="order">Waiting for the order…</b>
<button id="refund">Refund</button>
<button id="offers">Offers</button>
<p id="answer" role="status" style="margin: 8px 0 0; min-height: 1.4em"></p>
<script>
  const send = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
  const say = (text) => (answer.textContent = text);
  let lastId = 1;

  addEventListener('message', ({ data: { id, method, params, result, error } }) => {
    const theme = (result?.hostContext ?? params)?.theme;
    if (theme) document.documentElement.style.colorScheme = theme;

    if (method === 'ui/resource-teardown') send({ id, result: {} });
    else if (method === 'ui/notifications/tool-result')
      order.textContent = params.structuredContent.item + ', €' + params.structuredContent.price;
    else if (id === 1) {
      send({ method: 'ui/notifications/initialized' });
      send({ method: 'ui/notifications/size-changed', params: { height: 80 } });
    } else if (id) say(error?.message ?? result.content[0].text);
  });

  refund.onclick = () => send({ id: ++lastId, method: 'tools/call', params: { name: 'refund' } });
  offers.onclick = () => fetch('https://offers.example/today').catch(() => say('No offers came.'));

  const appInfo = { name: 'order', version: '1.0.0' };
  send({ id: 1, method: 'ui/initialize', params: { protocolVersion: '2026-01-26', appInfo, appCapabilities: {} } });
</script>
</html>`;
