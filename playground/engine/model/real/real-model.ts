import { isObject, type JsonObject } from '../../../protocol/json';
import { shorten } from '../../../protocol/shorten';
import type { EventMasker } from '../../../secrets/event-masker';
import type { EventOf, OfferedTool } from '../../../trace/events';
import { messageOf } from '../../../trace/message-of';
import type { ModelOutput, Remembered } from '../model';
import type { AdaptedTool } from './adapt-schema';
import { ProviderError, type ApiReply, type ApiRequest } from './api';
import { systemPrompt, turnsOf } from './turns';
import { Workarounds, type Api, type Sent } from './workarounds';

/** A provider's model, with the learner's own key. */
export interface ModelSettings {
  provider: 'openai' | 'anthropic';
  /** The API's base address. */
  url: string;
  model: string;
  /** Empty for a local server that needs none. */
  key: string;
  /** Aborted when the user has the page forget this model. No request is made after that. */
  forgetting?: AbortController;
}

export interface ModelMask {
  /** The masker, once it has learned every secret in the run so far. */
  masker(): EventMasker;
  /** Puts back the secrets that this tool's server may have. */
  reveal(input: JsonObject, tool: string): JsonObject;
}

interface ModelRequest {
  context: readonly Remembered[];
  tools: readonly OfferedTool[];
  instructions: readonly { server: string; text: string }[];
  signal: AbortSignal;
  onRetry: (event: EventOf<'model-retry'>) => Promise<unknown>;
}

/** Each provider's library is large, so it loads when its model is first asked something. */
const APIS: Record<Api, () => Promise<{ ask(request: ApiRequest): Promise<ApiReply> }>> = {
  messages: () => import('./anthropic'),
  responses: () => import('./responses'),
  'chat-completions': () => import('./chat-completions'),
};

/** OpenAI's current models reason and call tools only on Responses. Few other providers have it. */
export function apiFor({ provider, url }: ModelSettings): Api {
  if (provider === 'anthropic') return 'messages';
  return /(?:^|\.)api\.openai\.com$/.test(new URL(url).hostname) ? 'responses' : 'chat-completions';
}

/** A provider's model, and what the host has learned of the requests that it takes. */
export class RealModel {
  readonly settings: ModelSettings;
  readonly #mask: ModelMask;
  readonly #workarounds: Workarounds;

  constructor(settings: ModelSettings, mask: ModelMask) {
    this.settings = settings;
    this.#mask = mask;
    this.#workarounds = new Workarounds(apiFor(settings));
  }

  /** The tools as this model will be given them. */
  offer(all: readonly OfferedTool[]): Pick<EventOf<'definitions'>, 'tools' | 'leftOut'> {
    const fitted = all.map((tool) => this.#workarounds.fit(tool)?.offered);
    const leftOut = all
      .filter((_, at) => !fitted[at])
      .map(({ server, tool }) => ({ server, tool }));
    return { tools: fitted.flatMap((tool) => tool ?? []), ...(leftOut.length > 0 && { leftOut }) };
  }

  /** Asks for the next turn, and asks again for as long as a refusal shows what to change. */
  async respond(request: ModelRequest): Promise<Remembered<ModelOutput>[]> {
    const { forgetting } = this.settings;
    const signal = AbortSignal.any([request.signal, ...(forgetting ? [forgetting.signal] : [])]);
    for (;;) {
      const sent: Sent = { tools: [], ownTurns: [], images: [] };
      try {
        const outputs = await this.#ask({ ...request, signal }, sent);
        this.#workarounds.settle({ hasWorked: true });
        return outputs;
      } catch (error) {
        const retry = signal.aborted ? undefined : this.#workarounds.learn(error, sent);
        const text = this.#describe(error);
        if (!retry) {
          this.#workarounds.settle({ hasWorked: false });
          request.signal.throwIfAborted();
          throw new Error(`The model could not be asked. ${text}`, { cause: error });
        }
        await request.onRetry({ type: 'model-retry', text, ...retry });
      }
    }
  }

  /** Makes one request, and notes in `sent` what went into it. */
  async #ask(request: ModelRequest, sent: Sent): Promise<Remembered<ModelOutput>[]> {
    const { url, model, key } = this.settings;
    const workarounds = this.#workarounds;
    const api = APIS[workarounds.api];
    const masker = this.#mask.masker();

    const tools = new Map<string, AdaptedTool>();
    const definitions = request.tools.flatMap((tool) => {
      const fitted = workarounds.fit(tool);
      if (!fitted) return [];
      const definition = masker.hide(fitted.offered.definition);
      sent.tools.push(tool);
      tools.set(definition.name, fitted);
      return definition;
    });
    for (const { attached: { turn, images } = {} } of request.context) {
      if (turn?.author === this.#author && !workarounds.isDropped(turn)) sent.ownTurns.push(turn);
      if (images && !workarounds.isDropped(images)) sent.images.push(images);
    }
    const turns = turnsOf(request.context, masker, new Set([...sent.ownTurns, ...sent.images]));

    request.signal.throwIfAborted();
    const reply = await (
      await api()
    ).ask({
      ...{ url, model, key, turns },
      system: systemPrompt(masker.hide(request.instructions)),
      tools: definitions,
      signal: request.signal,
      sendsEmptyReasoning: workarounds.sendsEmptyReasoning,
      isReasoningOff: workarounds.isReasoningOff,
    });
    return this.#outputsOf(reply, tools);
  }

  /** A turn can be read only by the model that wrote it, through the same API. */
  get #author(): string {
    const { url, model } = this.settings;
    return JSON.stringify([this.#workarounds.api, url, model]);
  }

  #outputsOf(reply: ApiReply, tools: Map<string, AdaptedTool>): Remembered<ModelOutput>[] {
    const { text, calls, ending, parts } = reply;
    // Arguments that were cut off may still be valid JSON, so no call of such a turn is made.
    if (ending) {
      const unmade = calls.map(({ name }) => name);
      return [{ type: 'answer', text, ending, ...(unmade.length > 0 && { unmade }) }];
    }

    const ids = calls.map(({ id }) => id);
    const own = parts && { attached: { turn: { author: this.#author, parts, ids } } };
    if (calls.length === 0) return [{ type: 'answer', text, ...own }];
    if (calls.some(({ name }) => !name)) throw new Error('It made a tool call that names no tool.');

    return calls.map(({ name: given, input }, at) => {
      const tool = tools.get(given);
      const name = tool?.offered.definition.name ?? given;
      const entries = Object.entries(isObject(input) ? input : {}).map(
        ([key, value]) => [tool?.renamed.get(key) ?? key, value] as const,
      );
      return {
        type: 'tool-call',
        name,
        arguments: this.#mask.reveal(Object.fromEntries(entries), name),
        ...(!isObject(input) && { unreadable: input }),
        ...(calls.length > 1 && { together: calls.length }),
        ...(at === 0 && { ...(text.trim() && { text }), ...own }),
      };
    });
  }

  #describe(error: unknown): string {
    const { url, forgetting } = this.settings;
    if (forgetting?.signal.aborted) return 'You had this page forget it, and its key.';
    // A provider may quote the key, and a cut must not leave a part that the masker would miss.
    const message = shorten(this.#mask.masker().hide(messageOf(error)), 600);
    if (error instanceof ProviderError)
      return `${error.status}: ${error.status === 401 ? 'the provider refused the key.' : message}`;
    return /connection/i.test(message)
      ? `Nothing at ${new URL(url).origin} answered this page. If it is running, it may not allow this page's origin (CORS).`
      : message;
  }
}
