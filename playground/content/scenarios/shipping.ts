import { BY_HAND_META, postHeaders } from '../../engine/wire/raw-call';
import type { Move, Scenario } from '../../trace/scenario';
import { ask } from './moves';

const forecast = (city: unknown): Move =>
  ask('weather', 'tools/call', { name: 'forecast', arguments: { city } });

function probe(method: string): Move {
  const message = { jsonrpc: '2.0', id: 'probe', method, params: { _meta: BY_HAND_META } };
  const text = JSON.stringify(message);
  return { make: { type: 'send-raw', server: 'weather', text, headers: postHeaders(message) } };
}

export const SHIPPING: readonly Scenario[] = [
  {
    id: 'test-calls',
    title: 'The calls of a test',
    summary: 'A test calls one tool with a known city, with an unknown city, and with a number.',
    servers: [{ name: 'weather', sample: 'weather' }],
    transport: 'http',
    moves: [forecast('Lisbon'), forecast('Atlantis'), forecast(7)],
    notes: [{ at: 'result:tools/call', say: 'A test reads `isError` and `structuredContent`.' }],
  },
  {
    id: 'unknown-method',
    title: 'A probe with an unknown method',
    summary: 'Like `check`, this run sends a request that no ordinary client would send.',
    servers: [{ name: 'weather', sample: 'weather', transport: 'http' }],
    transport: 'http',
    moves: [probe('weather/change')],
    notes: [{ at: 'error:-32601', say: 'The SDK chose this code, and the status.' }],
  },
];
