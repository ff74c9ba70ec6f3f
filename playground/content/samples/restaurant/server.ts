// Asks the user a question in the middle of a call, and remembers nothing while it waits.
import {
  McpServer,
  acceptedContent,
  createRequestStateCodec,
  inputRequired,
  inputResponse,
  type CallToolResult,
} from '@modelcontextprotocol/server';
import * as z from 'zod';

const Booking = z.object({
  guests: z.int().min(1).max(8).describe('How many people'),
  day: z.enum(['Thursday', 'Friday', 'Saturday']),
});
type Booking = z.infer<typeof Booking>;

const Choice = z.object({
  time: z.enum(['18:00', '19:30', '21:00']).default('19:30').meta({ title: 'Time' }),
  terrace: z.boolean().default(false).meta({ title: 'On the terrace' }),
});

// The state travels through the client, so it is signed, tied to its caller, and expires.
// That does not make it single-use. Give every replica the same STATE_KEY.
const states = createRequestStateCodec<Booking>({
  key: process.env.STATE_KEY ?? crypto.getRandomValues(new Uint8Array(32)),
  bind: ({ http }) => JSON.stringify([http?.authInfo?.clientId, http?.authInfo?.extra?.sub]),
});

export default function createServer(): McpServer {
  const server = new McpServer(
    { name: 'restaurant', version: '1.0.0' },
    { requestState: { verify: (state, context) => states.verify(state, context) } },
  );

  server.registerTool(
    'book_table',
    { description: 'Book a table. The guest is asked to pick a time.', inputSchema: Booking },
    async ({ guests, day }, context) => {
      const { mcpReq } = context;
      // This runs once for the first attempt and again for the retry.
      const reply = inputResponse(mcpReq.inputResponses, 'sitting');
      if (reply.kind === 'elicit' && reply.action === 'decline') {
        return failure('The question was declined, so no table was booked.');
      }
      if (reply.kind === 'elicit' && reply.action === 'cancel') {
        return failure('The form was closed before a time was chosen. Ask again any time.');
      }

      const asked = mcpReq.requestState<Booking>();
      const choice = acceptedContent(mcpReq.inputResponses, 'sitting', Choice);
      // An answer counts only for the booking that the question was about.
      if (!choice || asked?.guests !== guests || asked.day !== day) {
        return inputRequired({
          inputRequests: {
            sitting: inputRequired.elicit({
              message: `When would you like your table for ${guests} on ${day}?`,
              requestedSchema: Choice,
            }),
          },
          requestState: await states.mint({ guests, day }, context),
        });
      }

      const place = choice.terrace ? 'on the terrace' : 'indoors';
      const text = `Table for ${guests} booked for ${day} at ${choice.time}, ${place}.`;
      return { content: [{ type: 'text', text }] };
    },
  );

  return server;
}

function failure(text: string): CallToolResult {
  return { content: [{ type: 'text', text }], isError: true };
}
