// Asks two questions in one round, and then a third that depends on their answers.
import {
  McpServer,
  acceptedContent,
  createRequestStateCodec,
  inputRequired,
  inputResponse,
  type CallToolResult,
} from '@modelcontextprotocol/server';
import * as z from 'zod';

const PRICES = { small: 4, medium: 7, large: 12 };
const PRICE_OF_AN_EXTRA = 2;

const Address = z.object({
  name: z.string().min(1).default('Ada Berg').meta({ title: 'Name' }),
  city: z.string().min(1).default('Bergen').meta({ title: 'City' }),
  email: z.email().optional().meta({ title: 'Email for updates' }),
});
const Box = z.object({
  size: z.enum(['small', 'medium', 'large']).default('small').meta({ title: 'Size' }),
  extras: z
    .array(z.enum(['tracking', 'insurance']))
    .default([])
    .meta({ title: 'Extras' }),
});
const Payment = z.object({
  payer: z.enum(['sender', 'recipient']).default('sender').meta({ title: 'Who pays' }),
});

interface Draft {
  item: string;
  address?: z.infer<typeof Address>;
  box?: z.infer<typeof Box>;
}

// A retry carries only the latest round's answers. Earlier ones travel in the signed state,
// which the client can read but not change.
const drafts = createRequestStateCodec<Draft>({
  key: process.env.STATE_KEY ?? crypto.getRandomValues(new Uint8Array(32)),
  bind: ({ http }) => JSON.stringify([http?.authInfo?.clientId, http?.authInfo?.extra?.sub]),
});

export default function createServer(): McpServer {
  const server = new McpServer(
    { name: 'parcel', version: '1.0.0' },
    { requestState: { verify: (state, context) => drafts.verify(state, context) } },
  );

  server.registerTool(
    'send_parcel',
    {
      description: 'Send something by post. The user is asked for the details, and told the price.',
      inputSchema: z.object({ item: z.string().min(1).default('a book') }),
    },
    async ({ item }, context) => {
      const { inputResponses: answers } = context.mcpReq;
      const replies = ['address', 'box', 'payment'].map((key) => inputResponse(answers, key));
      if (replies.some((reply) => reply.kind === 'elicit' && reply.action !== 'accept')) {
        return { ...say('A question went unanswered, so nothing was sent.'), isError: true };
      }

      const state = context.mcpReq.requestState<Draft>();
      const draft: Draft = state?.item === item ? state : { item };
      const address = draft.address ?? acceptedContent(answers, 'address', Address);
      const box = draft.box ?? acceptedContent(answers, 'box', Box);
      const requestState = await drafts.mint({ item, address, box }, context);

      // Questions that do not depend on each other share a round. Ask only what is still missing.
      if (!address || !box) {
        const where = { message: `Where should ${item} go?`, requestedSchema: Address };
        const how = { message: 'How should it be sent?', requestedSchema: Box };
        const inputRequests = {
          ...(!address && { address: inputRequired.elicit(where) }),
          ...(!box && { box: inputRequired.elicit(how) }),
        };
        return inputRequired({ inputRequests, requestState });
      }

      const price = PRICES[box.size] + PRICE_OF_AN_EXTRA * box.extras.length;
      // Agreeing to pay counts only once the price has been shown.
      const payment = draft.address && draft.box && acceptedContent(answers, 'payment', Payment);
      if (!payment) {
        const message = `A ${box.size} parcel to ${address.city} costs €${price}. Send it?`;
        const question = inputRequired.elicit({ message, requestedSchema: Payment });
        return inputRequired({ inputRequests: { payment: question }, requestState });
      }

      return say(
        `Sent ${item} to ${address.name} in ${address.city}. The ${payment.payer} pays €${price}.`,
      );
    },
  );

  return server;
}

function say(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}
