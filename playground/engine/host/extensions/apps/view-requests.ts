import { ProtocolError } from '@modelcontextprotocol/client';
import * as z from 'zod';
import { ERROR } from '../../../../protocol/error-codes';
import { isVisibleTo } from '../../../../protocol/extensions/view-tools';
import type { JsonObject } from '../../../../protocol/json';
import { shorten } from '../../../../protocol/shorten';
import { webAddress } from '../../../../trace/address';
import type { ExtensionContext } from '..';
import { askServer, type ServerRequest } from '../../ask-server';
import { RequestFailure } from '../../request-failure';

/** The code that the specification's examples give to a host's own refusals. */
export const REFUSED = -32000;

/** Only its words reach a view. Any other error's may quote an address, a header or a log. */
export class Refusal extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export interface Asker extends ExtensionContext {
  /** Keeps this text for the model's next turn, in place of any that the view gave before. */
  setContext(text: string): void;
  /** Aborts once the view is gone, and takes its questions with it. */
  removal: AbortSignal;
}

/** The requests that the host makes for a view. Such a call opens no further view. */
export const FOR_VIEWS = new WeakSet<ServerRequest>();

const json = z.record(z.string(), z.unknown());
const textBlock = z.object({ type: z.literal('text'), text: z.string() });
const textBlocks = z.array(textBlock);

const call = z.object({ name: z.string(), arguments: json.default({}) });
const read = z.object({ uri: z.string() });
const list = z.object({ cursor: z.string().optional() });
const link = z.object({ url: z.string() });
// The specification has one block here, and its SDK sends a list.
const chat = z.object({ role: z.literal('user'), content: z.union([textBlocks, textBlock]) });
const context = z.object({ content: textBlocks.default([]), structuredContent: json.optional() });

export function paramsOf<Params>(schema: z.ZodType<Params>, params: unknown): Params {
  const { data, error } = schema.safeParse(params ?? {});
  if (!error) return data;
  const field = ['params', ...(error.issues[0]?.path ?? [])].map(String).join('.');
  throw new Refusal(ERROR.invalidParams, `${shorten(field)} is missing, or not what it must be.`);
}

/** Does what a view asks of its server, the user or the model, and resolves with the result. */
export async function serve(asker: Asker, method: string, params: unknown): Promise<object> {
  switch (method) {
    case 'tools/call':
      return callTool(asker, paramsOf(call, params));
    case 'resources/read':
      return forward(asker, method, paramsOf(read, params));
    case 'resources/list':
      return forward(asker, method, paramsOf(list, params));

    case 'ui/open-link': {
      const { url } = paramsOf(link, params);
      if (!webAddress(url)) throw new Refusal(REFUSED, 'Only http and https links are opened.');
      // The page opens it as the user agrees, so a replay opens nothing.
      await getConsent(asker, method, method, { url });
      return {};
    }
    case 'ui/message': {
      const text = textOf([paramsOf(chat, params).content].flat());
      await getConsent(asker, method, method, { text });
      asker.host.followUp(text);
      return {};
    }
    case 'ui/update-model-context': {
      const { content, structuredContent } = paramsOf(context, params);
      const data = structuredContent ? [{ text: JSON.stringify(structuredContent) }] : [];
      asker.setContext(textOf([...content, ...data]));
      return {};
    }
    default:
      throw new Refusal(ERROR.methodNotFound, `This host does not answer ${shorten(method)}.`);
  }
}

/** A view names no server, so it can reach the tools of its own alone. */
async function callTool(asker: Asker, params: z.infer<typeof call>): Promise<object> {
  const tool = asker.server.tools.find(({ name }) => name === params.name);
  const name = shorten(params.name);
  if (!tool) throw new Refusal(ERROR.invalidParams, `This view's server has no tool ${name}.`);
  if (!isVisibleTo('app', tool))
    throw new Refusal(ERROR.invalidParams, `The tool ${name} is not visible to views.`);
  await getConsent(asker, 'tools/call', tool.name, params.arguments);
  return forward(asker, 'tools/call', params);
}

async function getConsent(
  { host, server, removal }: Asker,
  method: string,
  tool: string,
  input: JsonObject,
): Promise<void> {
  const askedBy = { extension: 'apps', method } as const;
  const question = { server: server.name, tool, arguments: input, askedBy };
  if (!(await host.user.askForConsent(question, removal)))
    throw new Refusal(REFUSED, 'The user denied this.');
}

async function forward(asker: Asker, method: string, params: JsonObject): Promise<object> {
  const asked = { method, params, withProgress: false };
  FOR_VIEWS.add(asked);
  try {
    return await askServer(asker.server, asker.host.user, asked);
  } catch (error) {
    const cause = error instanceof RequestFailure ? error.cause : error;
    throw cause instanceof ProtocolError ? new Refusal(cause.code, cause.message) : error;
  }
}

function textOf(blocks: { text: string }[]): string {
  return blocks.map(({ text }) => text).join('\n');
}
