import { expect, it } from 'vitest';
import { resourceOf } from '../../../../analysis/explain/extensions/apps/view-records';
import { eventsOf, played, scenario } from '../../../../testing/runs';
import { appsEvents, toView } from './testing/views';

const ui = (origin) => ({ csp: { connectDomains: [origin] } });

function run({ extensions = ['apps'], listed = {}, contents = {} }) {
  const source = `
    import { McpServer } from '@modelcontextprotocol/server';
    const uri = 'ui://cinema/seats';
    const text = \`<script>
      const send = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
      addEventListener('message', ({ data }) => data.id === 0 && send({ method: 'ui/notifications/initialized' }));
      send({ id: 0, method: 'ui/initialize', params: { appCapabilities: {} } });
    </script>\`;
    export default () => {
      const server = new McpServer({ name: 'cinema', version: '1' });
      server.registerTool('show_seats', { _meta: { ui: { resourceUri: uri } } }, () => ({
        content: [],
        structuredContent: { free: 'B3' },
      }));
      server.registerResource('seats', uri, ${JSON.stringify(listed)}, () => ({
        contents: [{ uri, mimeType: 'text/html;profile=mcp-app', text, ...${JSON.stringify(contents)} }],
      }));
      return server;
    };`;
  const servers = [{ name: 'cinema', sample: 'cinema', source, extensions }];
  return played(scenario('app-fallback', { servers }));
}

it('gives a tool’s data to its view, and to the model only in a host without views', async () => {
  const [drawing, plain] = [await run({}), await run({ extensions: [] })];
  expect(toView(drawing).at(-1).params.structuredContent).toEqual({ free: 'B3' });
  expect(eventsOf(drawing, 'tool-result')[0].text).toBe('(no content)');
  expect(eventsOf(plain, 'tool-result')[0].text).toBe('{"free":"B3"}');
});

it.each([
  ['its entry in the list, if its contents have none', {}, 'https://listed.example'],
  ['its contents first', { _meta: { ui: ui('https://read.example') } }, 'https://read.example'],
])('takes a view’s settings from %s', async (_, contents, origin) => {
  const shown = await run({ listed: { _meta: { ui: ui('https://listed.example') } }, contents });
  expect(resourceOf(shown.trace, appsEvents(shown, 'open')[0]).uiMeta).toEqual(ui(origin));
});
