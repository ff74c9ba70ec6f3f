import { EVERY_CAPABILITY } from '../engine/host/usual-clients';
import { advance } from '../engine/run/advance';
import { AGREE } from '../engine/run/courses';
import type { Run } from '../engine/run/run';
import type { Decision } from '../trace/decision';
import type { TransportKind } from '../trace/events';
import type { ServerSpec } from '../trace/server-spec';
import { play, scenario } from './runs';

/** Pieces of source text for a small SDK server. Each has a well-behaved default. */
interface Parts extends Pick<ServerSpec, 'era'> {
  /** Runs once, as the process starts. */
  top?: string;
  /** The body of the `tools/list` handler, which has `params`. */
  list?: string;
  /** The body of the `tools/call` handler, which has `params`, `input` and `mcpReq`. */
  call?: string;
  /** Runs before each `message` is sent, and may change it or return. It also has `method`. */
  send?: string;
  /** Runs before the SDK is given each `message`, and may return. */
  receive?: string;
}

export function inlineSource({
  top = '',
  list = `return { tools: [tool('work')] };`,
  call = `return text('done');`,
  send = '',
  receive = '',
}: Parts = {}) {
  return `
    import { Server, inputRequired } from '@modelcontextprotocol/server';
    const text = (text) => ({ content: [{ type: 'text', text }] });
    const tool = (name, properties) => ({ name, inputSchema: { type: 'object', properties } });
    const sleep = (delay) => new Promise((resolve) => setTimeout(resolve, delay));
    ${top}
    export default () => {
      const server = new Server({ name: 'test', version: '1' }, { capabilities: { tools: { listChanged: true } } });
      server.setRequestHandler('tools/list', async ({ params }) => { ${list} });
      server.setRequestHandler('tools/call', async ({ params }, { mcpReq }) => {
        const input = params.arguments;
        const progress = (progress) => mcpReq.notify({
          method: 'notifications/progress',
          params: { progressToken: mcpReq._meta.progressToken, progress },
        });
        ${call}
      });

      const connect = server.connect.bind(server);
      server.connect = async (transport) => {
        const methods = new Map();
        const send = transport.send.bind(transport);
        transport.send = async (message, options) => {
          const method = methods.get(message.id);
          ${send}
          return send(message, options);
        };
        await connect(transport);
        const { onmessage } = transport;
        transport.onmessage = (message, extra) => {
          methods.set(message.id, message.method);
          ${receive}
          onmessage(message, extra);
        };
      };
      return server;
    };`;
}

export function inlineScenario(transport: TransportKind, parts: Parts = {}) {
  const server = { name: 'test', sample: 'weather', source: inlineSource(parts), era: parts.era };
  return scenario('lab', { transport, servers: [server], client: EVERY_CAPABILITY });
}

/** A run that has connected to such a server, or tried to, and has nothing held. */
export function connectTo(transport: TransportKind, parts?: Parts) {
  return play(inlineScenario(transport, parts));
}

export function call(input = {}, name = 'work'): Decision {
  const params = { name, arguments: input };
  return { type: 'request', server: 'test', method: 'tools/call', params };
}

/** Makes each decision, agreeing to whatever it leads to, and returns the events that were added. */
export async function follow(run: Run, ...decisions: Decision[]) {
  const from = run.trace.length;
  for (const decision of decisions) {
    await run.decide(decision);
    await advance(run, AGREE);
  }
  return run.trace.events.slice(from);
}

/** How the latest action ended: its failure, or the result that its outcome points to. */
export function ending({ trace }: Pick<Run, 'trace'>) {
  const action = trace.events.findLastIndex(({ type }) => type === 'action');
  const event = trace.events[trace.answerTo(action) ?? -1];
  return event?.type === 'outcome' ? trace.events[event.response ?? -1]?.message?.result : event;
}
