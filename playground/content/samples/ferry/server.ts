// Quotes a fare and then honours it. The quote waits with the client, signed, and not in here.
import {
  McpServer,
  acceptedContent,
  createRequestStateCodec,
  inputRequired,
  inputResponse,
  type CallToolResult,
  type InputRequiredResult,
  type ServerContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod';

const Trip = z.object({ to: z.enum(['Stavanger', 'Hirtshals']) });
const Seat = z.object({ seat: z.enum(['deck', 'lounge']).default('deck').meta({ title: 'Seat' }) });

interface Quote {
  to: string;
  fare: number;
}

const quotes = createRequestStateCodec<Quote>({
  // Secret, and the same on every replica.
  key: z.string().parse(process.env.STATE_KEY),
  ttlSeconds: 5 * 60,
  // Good only for the client and user who asked.
  bind: ({ http }) => JSON.stringify([http?.authInfo?.clientId, http?.authInfo?.extra?.sub]),
});

export default function createServer(): McpServer {
  const server = new McpServer(
    { name: 'ferry', version: '1.0.0' },
    { requestState: { verify: (state, context) => quotes.verify(state, context) } },
  );
  server.registerTool(
    'buy_ticket',
    { description: 'Buy a ferry ticket. The user is shown the fare first.', inputSchema: Trip },
    buyTicket,
  );
  return server;
}

async function buyTicket(
  { to }: z.infer<typeof Trip>,
  context: ServerContext,
): Promise<CallToolResult | InputRequiredResult> {
  const answers = context.mcpReq.inputResponses;

  // 1. Refused?
  const reply = inputResponse(answers, 'offer');
  if (reply.kind === 'elicit' && reply.action !== 'accept') {
    return say(`No ticket: the user chose to ${reply.action}.`);
  }

  // 2. Answered, and about this trip?
  const choice = acceptedContent(answers, 'offer', Seat);
  const quote = context.mcpReq.requestState<Quote>();
  if (choice && quote?.to === to) {
    return say(`Sold: a ${choice.seat} seat to ${to}, €${quote.fare}.`);
  }

  // 3. Otherwise, ask.
  const fare = fareNow();
  const offer = inputRequired.elicit({
    message: `Buy a seat to ${to} for €${fare}?`,
    requestedSchema: Seat,
  });
  return inputRequired({
    inputRequests: { offer },
    requestState: await quotes.mint({ to, fare }, context),
  });
}

/** A ferry leaves on the hour, and the fare rises until it does. */
function fareNow(): number {
  return 38 + new Date().getUTCMinutes();
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}
