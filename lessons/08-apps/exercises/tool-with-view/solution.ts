import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

const VIEW = 'ui://bikes/stations';
const VIEW_TYPE = 'text/html;profile=mcp-app';

const STATIONS = [
  { name: 'Harbour', area: 'north', bikes: 7 },
  { name: 'Museum', area: 'north', bikes: 12 },
  { name: 'Market', area: 'south', bikes: 3 },
  { name: 'Stadium', area: 'south', bikes: 9 },
];

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'bikes', version: '1.0.0' });

  server.registerTool(
    'find_bikes',
    {
      description: 'Show how many bikes each station in an area has.',
      inputSchema: z.object({ area: z.enum(['north', 'south']) }),
      _meta: { ui: { resourceUri: VIEW } },
    },
    ({ area }) => {
      const stations = STATIONS.filter((station) => station.area === area);
      const text = stations.map(({ name, bikes }) => `${name}: ${bikes} bikes`).join('\n');
      return { ...say(text), structuredContent: { stations } };
    },
  );

  server.registerTool(
    'unlock_bike',
    {
      description: 'Unlock a bike at a station.',
      inputSchema: z.object({ station: z.enum(STATIONS.map(({ name }) => name)) }),
      _meta: { ui: { visibility: ['app'] } },
    },
    ({ station }) => say(`Your bike at ${station} is unlocked.`),
  );

  server.registerTool(
    'close_account',
    {
      description: 'Close the account of the user.',
      inputSchema: z.object({}),
      _meta: { ui: { visibility: ['model'] } },
    },
    () => say('Your account is closed.'),
  );

  const csp = {
    connectDomains: ['https://weather.example'],
    resourceDomains: ['https://maps.example'],
  };
  server.registerResource('stations', VIEW, { mimeType: VIEW_TYPE }, () => ({
    contents: [{ uri: VIEW, mimeType: VIEW_TYPE, text: HTML, _meta: { ui: { csp } } }],
  }));

  return server;
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}

// The view is finished. Leave it as it is.
export const HTML = `<!doctype html>
<html lang="en">
<title>Stations</title>
<style>
  body { margin: 12px; background: white; color: black; font: 14px system-ui, sans-serif }
  button { margin: 0 6px 6px 0; padding: 6px 10px; font: inherit }
</style>
<div id="stations"></div>
<button id="map">Map</button><button id="weather">Weather</button>
<p id="line" role="status"></p>
<script>
  const send = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
  const say = (text) => (line.textContent = text);
  let lastId = 1;

  map.onclick = () => line.replaceChildren(
    Object.assign(new Image(), { alt: 'A map', src: 'https://maps.example/city/bikes.png' }));
  weather.onclick = () => fetch('https://weather.example/v1/now')
    .then((response) => response.text()).then(say, () => say('No forecast came.'));

  function addStation({ name, bikes }) {
    const params = { name: 'unlock_bike', arguments: { station: name } };
    const button = stations.appendChild(document.createElement('button'));
    button.textContent = name + ' (' + bikes + ')';
    button.onclick = () => send({ id: ++lastId, method: 'tools/call', params });
  }

  addEventListener('message', ({ source, data: { id, method, params, result, error } }) => {
    if (source !== parent) return;
    if (method === 'ui/notifications/tool-result') params.structuredContent?.stations.forEach(addStation);
    else if (method === 'ui/resource-teardown') send({ id, result: {} });
    else if (id === 1) send({ method: 'ui/notifications/initialized' });
    else if (id) say(error?.message ?? result.content[0].text);
  });

  const appInfo = { name: 'stations', version: '1.0.0' };
  send({ id: 1, method: 'ui/initialize', params: { protocolVersion: '2026-01-26', appInfo, appCapabilities: {} } });
</script>
</html>`;
