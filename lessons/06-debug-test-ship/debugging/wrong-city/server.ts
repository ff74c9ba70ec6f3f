import {
  McpServer,
  isJSONRPCRequest,
  type JSONRPCRequest,
  type Transport,
} from '@modelcontextprotocol/server';
import * as z from 'zod';

const INFO = { name: 'stations', version: '0.9.0' };
const Place = z.object({ city: z.enum(['Lisbon', 'Tromsø']) });
const STATIONS = { Lisbon: { celsius: 29, delay: 1000 }, Tromsø: { celsius: 8, delay: 2000 } };

let current: JSONRPCRequest;

async function answerCall(request: JSONRPCRequest, transport: Transport): Promise<void> {
  current = request;
  const { city } = Place.parse(request.params?.arguments);
  const { celsius, delay } = STATIONS[city];
  await new Promise((resolve) => setTimeout(resolve, delay));

  const result = {
    resultType: 'complete',
    content: [{ type: 'text', text: `${celsius} °C` }],
    _meta: { 'io.modelcontextprotocol/serverInfo': INFO },
  };
  console.error(`read the station in ${city}: ${celsius} °C`);
  await transport.send({ jsonrpc: '2.0', id: current.id, result });
}

/** Answers calls by hand, and leaves every other request to the SDK. */
class StationServer extends McpServer {
  override async connect(transport: Transport): Promise<void> {
    await super.connect(transport);
    const passOn = transport.onmessage;
    transport.onmessage = (message, extra) => {
      const isCall = isJSONRPCRequest(message) && message.method === 'tools/call';
      if (isCall) void answerCall(message, transport);
      else passOn?.(message, extra);
    };
  }
}

export default function createServer(): McpServer {
  return new StationServer(INFO, { capabilities: { tools: {} } });
}
