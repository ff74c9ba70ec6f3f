import { advance } from '../../../../run/advance';
import { AGREE } from '../../../../run/courses';
import { scenario, start } from '../../../../../testing/runs';
import { call } from '../../../../../testing/tours';

const GREETING = `
  const send = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');
  const appInfo = { name: 'test', version: '1' };
  send({ id: 0, method: 'ui/initialize', params: { protocolVersion: '2026-01-26', appInfo, appCapabilities: { availableDisplayModes: MODES } } });
  addEventListener('message', ({ data }) => {
    if (data.id === 0) send({ method: 'ui/notifications/initialized' });
    if (data.method === 'ui/resource-teardown') send({ id: data.id, result: {} });
    if (data.method === 'ui/notifications/tool-result') onResult(data.params);
  });`;

/** A server whose tool `show` has a view. `script` runs there once it has the result, and has `send`. */
export function viewServer({ script = '', contents = '', show = '', modes = ['inline'] } = {}) {
  const html = `<script>const MODES = ${JSON.stringify(modes)}; ${GREETING} function onResult(result) { ${script} }</script>`;
  return `
    import { McpServer } from '@modelcontextprotocol/server';
    import * as z from 'zod';
    const html = ${JSON.stringify(html)};
    const mimeType = 'text/html;profile=mcp-app';
    const text = (text) => ({ content: [{ type: 'text', text }] });
    export default () => {
      const server = new McpServer({ name: 'test', version: '1' });
      const inputSchema = z.looseObject({});
      const tool = (name, ui, run = () => text(name)) => server.registerTool(name, { inputSchema, _meta: { ui } }, run);
      tool('show', { resourceUri: 'ui://test/view' }, async (input, { mcpReq }) => { ${show}; return text('shown'); });
      tool('lost', { resourceUri: 'ui://test/none' });
      tool('for_model', { visibility: ['model'] });
      tool('for_app', { visibility: ['app'] });
      server.registerResource('view', 'ui://test/view', {}, ({ href: uri }) => ({
        contents: [${contents || '{ uri, mimeType, text: html }'}],
      }));
      return server;
    };`;
}

export async function connect(parts, others = []) {
  const servers = [{ name: 'test', source: viewServer(parts), extensions: ['apps'] }, ...others];
  const run = await start(scenario('lab', { servers }));
  await advance(run);
  return run;
}

/** A run in which `show` has been called, and every question since has been agreed to. */
export async function show(parts, course = AGREE, others = []) {
  const run = await connect(parts, others);
  await run.decide(call('test', 'show'));
  await advance(run, course);
  return run;
}

export function appsEvents({ trace }, what?: string) {
  return trace.events.filter(
    (event) => event.extension === 'apps' && event.what === (what ?? event.what),
  );
}

/** What the host has delivered to the view. */
export function toView(run) {
  return appsEvents(run, 'message').flatMap(({ from, message }) =>
    from === 'host' ? message : [],
  );
}

export function answerTo(run, id) {
  return toView(run).find((message) => message.id === id && !message.method);
}
