// A tool with a view (MCP Apps). The model gets text, and the user gets seats to press.
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

const VIEW = 'ui://cinema/seats';
const VIEW_TYPE = 'text/html;profile=mcp-app';

const SEATS = ['A', 'B'].flatMap((row) => [1, 2, 3, 4, 5, 6].map((place) => `${row}${place}`));
// Stands in for the box office's database.
const taken = new Set(['A3', 'A4', 'B1', 'B6']);

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'cinema', version: '1.0.0' });

  server.registerTool(
    'show_seats',
    {
      description: "Show the seats for tonight's film, for the user to choose from.",
      inputSchema: z.object({}),
      _meta: { ui: { resourceUri: VIEW } },
    },
    () => withSeats(`Free tonight: ${SEATS.filter((seat) => !taken.has(seat)).join(', ')}.`),
  );

  server.registerTool(
    'book_seat',
    {
      description: 'Book one seat.',
      inputSchema: z.object({ seat: z.enum(SEATS) }),
      // The choice is the user's, so the host keeps this tool from the model.
      // A host without MCP Apps does not, so a real server should check the client's capabilities.
      _meta: { ui: { visibility: ['app'] } },
    },
    ({ seat }) => {
      if (taken.has(seat)) return { ...withSeats(`${seat} is taken.`), isError: true };
      taken.add(seat);
      return withSeats(`${seat} is booked.`);
    },
  );

  server.registerResource('seats', VIEW, { mimeType: VIEW_TYPE }, () => ({
    contents: [{ uri: VIEW, mimeType: VIEW_TYPE, text: HTML }],
  }));

  return server;
}

/** The text must be enough by itself, for the model and for a host that draws no views. */
function withSeats(text: string): CallToolResult {
  const plan = { seats: SEATS, taken: [...taken] };
  return {
    content: [
      { type: 'text', text },
      { type: 'text', text: JSON.stringify(plan) },
    ],
    structuredContent: plan,
  };
}

const HTML = `<!doctype html>
<html lang="en">
<title>Seats</title>
<style>
  body { margin: 0; padding: 12px; font: 14px system-ui, sans-serif; text-align: center }
  #seats { display: grid; grid-template-columns: repeat(6, minmax(0, 48px)); gap: 6px;
    justify-content: center }
  button { height: 36px; padding: 0; border: 1px solid; border-radius: 4px 4px 12px 12px;
    background: none; color: light-dark(#0a6b5e, #5fd4c0); font: inherit; cursor: pointer }
  button:disabled { border-color: transparent; background: #8883; color: GrayText; cursor: default }
  button.mine { background: light-dark(#0a6b5e, #5fd4c0); color: Canvas }
  p { margin: 10px 0 0 }
</style>
<div id="seats" role="group" aria-label="Seats"></div>
<p id="status" role="status">Waiting for the seats…</p>
<script>
  // JSON-RPC over postMessage. In a larger view, @modelcontextprotocol/ext-apps does this part.
  const waiting = new Map();
  let lastId = 0;
  const send = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
  const request = (method, params) => new Promise((resolve) => {
    waiting.set(++lastId, resolve);
    send({ id: lastId, method, params });
  });

  addEventListener('message', ({ source, data }) => {
    if (source !== parent) return;
    const { id, method, params } = data;
    if (!method) waiting.get(id)?.(data);
    if (method === 'ui/notifications/tool-result') draw(params, 'Choose a seat.');
    if (method === 'ui/notifications/tool-cancelled') say('The call was cancelled.');
    if (method === 'ui/notifications/host-context-changed') follow(params);
    if (method === 'ui/resource-teardown') send({ id, result: {} });
  });

  const mine = [];
  const asked = new Set();
  const say = (text) => (document.getElementById('status').textContent = text);
  const follow = ({ theme }) => theme && (document.documentElement.style.colorScheme = theme);

  function draw({ content, structuredContent }, hint) {
    say(structuredContent && hint ? hint : content[0]?.text);
    for (const seat of structuredContent?.seats ?? []) {
      const button = document.getElementById(seat) ?? addButton(seat);
      button.disabled = structuredContent.taken.includes(seat);
      button.className = mine.includes(seat) ? 'mine' : '';
    }
  }

  function addButton(seat) {
    const button = document.createElement('button');
    button.id = button.textContent = seat;
    button.onclick = () => book(seat);
    return document.getElementById('seats').appendChild(button);
  }

  async function book(seat) {
    if (asked.has(seat)) return;
    asked.add(seat);
    say('Booking ' + seat + '…');
    const { result, error } = await request('tools/call', { name: 'book_seat', arguments: { seat } });
    asked.delete(seat);
    if (error) return say(seat + ' was not booked. ' + error.message);
    if (result.isError) return draw(result);

    mine.push(seat);
    draw(result);
    // The model has seen none of this.
    const text = 'The user has booked ' + mine.join(' and ') + '.';
    request('ui/update-model-context', { content: [{ type: 'text', text }] });
  }

  request('ui/initialize', {
    protocolVersion: '2026-01-26',
    appInfo: { name: 'seats', version: '1.0.0' },
    appCapabilities: {},
  }).then(({ result }) => {
    follow(result.hostContext);
    send({ method: 'ui/notifications/initialized' });
    new ResizeObserver(() => {
      send({ method: 'ui/notifications/size-changed', params: { height: document.body.offsetHeight } });
    }).observe(document.body);
  });
</script>
</html>`;
