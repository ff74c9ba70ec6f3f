// Everything that can happen in a run. A schema gives an event its type, and checks it in a file.
// Import only types from here in code that every page loads, so that zod stays out of it.
import * as z from 'zod';
import { EXTENSION_NAMES } from '../protocol/extensions';
import type { SentMessage, SentParams } from '../protocol/sent';
import { extensionEventSchema } from './extensions';

const text = z.string();
const json = z.record(text, z.unknown());
const flag = z.literal(true).optional();
const position = z.int().min(0);
const server = text;

function event<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type> } & Shape> {
  return z.object({ type: z.literal(type), ...shape });
}

export const transportSchema = z.enum(['stdio', 'http']);
export const headersSchema = z.record(text, text);

const pagePeer = z.enum(['sign-in-page', 'server-page']);
/** What an HTTP request is made to, when that is not the server's MCP endpoint. */
const peer = z.enum([
  // By the client.
  'resource-metadata',
  'authorization-server',
  // By the authorization server.
  'client-metadata',
  // By the user's browser.
  ...pagePeer.options,
]);

/** One line of stdio, one HTTP request or response, or one event of an SSE stream. */
const wire = event('wire', {
  server,
  from: z.enum(['client', 'server']),
  /** The JSON that was sent, valid JSON-RPC or not. Absent if the text was not JSON. */
  message: (z.unknown() as z.ZodType<SentMessage>).optional(),
  /** The exact text, kept only when writing `message` out again would not give it. */
  raw: text.optional(),
  /** The bytes were not UTF-8. The text has U+FFFD in place of the bad ones. */
  isNotUtf8: flag,
  /**
   * A log left the `body` out, or `cut` it. `message` then has only what the log shows of its
   * kind, id and method, and `raw` is the log's text.
   */
  gap: z.enum(['body', 'cut']).optional(),
  /** Over HTTP, the number shared by a request, its response and the events of its stream. */
  exchange: z.number().optional(),
  /** `isFiltered`: some headers may be missing, because CORS hid them or a log left them out. */
  request: z
    .object({ method: text, url: text, headers: headersSchema, isFiltered: flag })
    .optional(),
  response: z.object({ status: z.int(), headers: headersSchema, isFiltered: flag }).optional(),
  /** The learner wrote or altered this, in the sender's place. */
  forged: flag,
  /** Set when this is not MCP. `from` is then `client` for a request, whoever makes it. */
  peer: peer.optional(),
});

/** A tool as a model API takes it. Nothing in it is particular to MCP. */
const definition = z.object({ name: text, description: text.optional(), parameters: z.unknown() });
/** Set for a tool that no server declares: the host has made it for this extension. */
const extension = z.enum(EXTENSION_NAMES).optional();
const offeredTool = z.object({
  server,
  tool: text,
  definition,
  /** How its schema was changed for a real model's provider, a sentence for each change. */
  adapted: z.array(text).optional(),
  extension,
});
/** Text that an extension has the host give the model with a prompt. `label` says whose it is. */
const addedContext = z.object({ label: text, text });
/** Why a real model stopped, if it was not because it had finished. */
const ending = z.enum(['cut-off', 'refusal']).optional();

export const EVENT_SCHEMAS = {
  wire,
  /** A response ended: the server `closed` it, the client `aborted` it, or it was `cut`. */
  'stream-end': event('stream-end', {
    server,
    exchange: z.number(),
    how: z.enum(['closed', 'aborted', 'cut']),
    /** Set when a real server sent no response at all. With `cut`, it could not be reached. */
    why: text.optional(),
    /** The browser would not let the page make the request: CORS, or mixed content. */
    isBlocked: flag,
    peer: peer.optional(),
  }),
  connect: event('connect', {
    server,
    transport: transportSchema,
    /** The command that is started, or the URL that is posted to. */
    target: text,
    /** The server is a real one. */
    isLive: flag,
    /** Nobody chose `server`: it was made from `target`. The name that it declares is shown instead. */
    isNameGuessed: flag,
    /** Another host made the connection, and its log says so. */
    isLogged: flag,
    /** Another host made the connection, and `record` saw all of it. */
    isRecorded: flag,
    /** Why the client starts again, with the older handshake: how `server/discover` was met. */
    fallback: z.enum(['silence', 'exit']).optional(),
  }),
  /** The client closed the standard input of the server's process, or sent it a `signal`. */
  disconnect: event('disconnect', { server, signal: text.optional() }),
  log: event('log', { server, text }),
  /** A line that another host wrote in its log, about this server. */
  'host-log': event('host-log', { server, text, isError: flag }),
  /** A log may not give the `code`. */
  exit: event('exit', { server, code: z.number().optional() }),
  /** What a learner's client, in place of the host, does off the wire. All but `log` end it. */
  program: event('program', { server, what: z.enum(['log', 'return', 'throw', 'stop']), text }),

  definitions: event('definitions', {
    tools: z.array(offeredTool),
    /** The tools that a real model's provider has refused in every form. */
    leftOut: z.array(z.object({ server, tool: text })).optional(),
    /** The servers' own advice, which only a real model is given. */
    instructions: z.array(z.object({ server, text })).optional(),
    added: z.array(addedContext).optional(),
  }),
  /** `model` says who answers it, if not the scripted model. With `isFresh`, the context is emptied. */
  prompt: event('prompt', { text, model: z.enum(['learner', 'real']).optional(), isFresh: flag }),
  /** A provider refused a request, in the words of `text`. The host changes `what`, and asks again. */
  'model-retry': event('model-retry', {
    text,
    what: z.enum([
      'simplify',
      'leave-out',
      'drop-images',
      'drop-reasoning',
      'empty-reasoning',
      'responses-api',
      'reasoning-off',
    ]),
    /** The tools that are simplified, in their new form, or left out. */
    tools: z.array(offeredTool).optional(),
  }),
  /** The learner is asked to play the model. What they write has this position as its `question`. */
  'model-turn': event('model-turn', {}),
  'tool-call': event('tool-call', {
    name: text,
    arguments: json,
    question: position.optional(),
    /** What the model wrote beside the calls of its turn. The first of them has it. */
    text: text.optional(),
    /** How many calls the turn has, if it has several. */
    together: z.int().optional(),
    /** The arguments as the model wrote them, if they are not a JSON object. No call is made. */
    unreadable: text.optional(),
  }),
  /** `images` counts those that go with the text. Their bytes are in the server's response. */
  'tool-result': event('tool-result', {
    name: text,
    text,
    isError: z.boolean(),
    images: z.int().optional(),
  }),
  answer: event('answer', {
    text,
    question: position.optional(),
    ending,
    /** The names in the calls that it had begun, none of which is made. */
    unmade: z.array(text).optional(),
  }),
  /** The host shows the model's answer to the user. */
  reply: event('reply', { text, ending }),

  'consent-request': event('consent-request', {
    server,
    tool: text,
    arguments: json,
    extension,
    /** For such a tool, what the model wants to do, and what the user should know first. */
    summary: text.optional(),
    cautions: z.array(text).optional(),
    /** Set when it is not the model that asks. Unless `method` is a call, `tool` only repeats it. */
    askedBy: z.object({ extension: z.enum(EXTENSION_NAMES), method: text }).optional(),
  }),
  /** A browser shows a page with Allow and Deny on it. A `consent` event answers it. */
  page: event('page', {
    server,
    peer: pagePeer,
    url: text,
    lines: z.array(text),
    /** The page is on the real web, so the user opens it, and the run waits until they are back. */
    isReal: flag,
  }),
  consent: event('consent', {
    question: position,
    allowed: z.boolean(),
    /** The user did nothing: whoever asked is gone. */
    isWithdrawn: flag,
  }),
  /** The client has the user's browser `open` a sign-in page, or sees it `return` from there. */
  browser: event('browser', { server, what: z.enum(['open', 'return']), url: text }),
  /** The host decides about a tool by its settings. All but `auto-approved` keep it from the model. */
  policy: event('policy', {
    server,
    tool: text,
    what: z.enum(['auto-approved', 'turned-off', 'changed']),
  }),
  /** `request` is one value of the server's `inputRequests`. */
  'input-request': event('input-request', {
    server,
    request: z.object({ method: text, params: (z.unknown() as z.ZodType<SentParams>).optional() }),
  }),
  input: event('input', {
    question: position,
    action: z.enum(['accept', 'decline', 'cancel']),
    content: json.optional(),
    /** The user did nothing: an older server took its request back, or its connection ended. */
    isWithdrawn: flag,
  }),

  /** The user has the host make a request, with no model in between. */
  action: event('action', { server, method: text, params: json }),
  /** An action is done. Its result is in the trace already, as the message at `response`. */
  outcome: event('outcome', {
    server,
    action: position,
    response: position.optional(),
    /** Set when a list came from the host's cache: for how much longer it is fresh. */
    freshFor: z.number().optional(),
  }),
  /** Something the host could not do, in words for the user. */
  failure: event('failure', {
    server: server.optional(),
    text,
    /** The position of the action that failed, if it was one. */
    action: position.optional(),
    /** The position of the last request that was made for it. */
    request: position.optional(),
    remedy: z.enum(['reissue', 'restart']).optional(),
    /** Set when it ends a prompt to a real model. */
    ending: z.enum(['error', 'cancelled']).optional(),
  }),
  /** The learner interferes with the held message. `original` is as its sender wrote it. */
  tamper: event('tamper', {
    server,
    how: z.enum(['edit', 'drop', 'duplicate', 'cut']),
    original: wire,
  }),
  /** The learner changes the world in which the run happens. */
  change: z.discriminatedUnion('what', [
    event('change', {
      what: z.enum(['add', 'remove', 'kill', 'reroute', 'restart-client', 'send-raw']),
      server,
    }),
    /** The reason may be a file that was `saved`, or new `capabilities` for the client. */
    event('change', {
      what: z.literal('restart'),
      server,
      saved: text.optional(),
      capabilities: json.optional(),
    }),
    event('change', { what: z.literal('cancel'), server, request: position }),
    event('change', { what: z.literal('cancel-prompt') }),
    event('change', { what: z.literal('clock'), by: z.number() }),
  ]),
  extension: extensionEventSchema,
};

export const stampSchema = z.object({ stamp: text.max(64).optional() });

/** The event of one type, such as `EventOf<'exit'>`. Each is one row of the diagram. */
export type EventOf<Type extends keyof typeof EVENT_SCHEMAS> = z.infer<
  (typeof EVENT_SCHEMAS)[Type]
>;
export type RunEvent = EventOf<keyof typeof EVENT_SCHEMAS>;
export type CoreEvent = Exclude<RunEvent, { type: 'extension' }>;
/** An event that has happened. */
export type TraceEvent = RunEvent & {
  /** Milliseconds on the run's own clock. In a log, since its first event. */
  time: number;
  /** A log's own time for it, as that was written. */
  stamp?: string;
};

export type WireEvent = EventOf<'wire'>;
/** The events that make up the model's context. */
export type ContextEvent =
  | (EventOf<'prompt'> & { added?: AddedContext[] })
  | EventOf<'tool-call' | 'tool-result' | 'answer'>;
export type AddedContext = z.infer<typeof addedContext>;
/** The events at which a run waits for a person. */
export type QuestionEvent = EventOf<'consent-request' | 'input-request' | 'model-turn' | 'page'>;

export type TransportKind = z.infer<typeof transportSchema>;
export type HttpHeaders = z.infer<typeof headersSchema>;
export type Sender = WireEvent['from'];
export type Peer = z.infer<typeof peer>;
export type RequestHead = NonNullable<WireEvent['request']>;
export type ResponseHead = NonNullable<WireEvent['response']>;
export type ToolDefinition = z.infer<typeof definition>;
export type OfferedTool = z.infer<typeof offeredTool>;
