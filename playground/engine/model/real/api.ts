// What the three APIs have in common. A provider's library trusts what it is sent, so its types say
// nothing about a response: each is read as JSON of any shape.
import { isObject, parseJson, pick, pickText } from '../../../protocol/json';
import type { EventOf, ToolDefinition } from '../../../trace/events';
import { messageOf } from '../../../trace/message-of';
import type { Turn } from './turns';

/** One request to a provider, already masked. */
export interface ApiRequest {
  url: string;
  model: string;
  key: string;
  system: string | undefined;
  turns: Turn[];
  tools: ToolDefinition[];
  signal: AbortSignal;
  /** For Chat Completions: see `Workarounds`. */
  sendsEmptyReasoning: boolean;
  isReasoningOff: boolean;
}

export interface ApiCall {
  id: string;
  name: string;
  /** The arguments, or the text that was sent in their place. */
  input: Record<string, unknown> | string;
}

export interface ApiReply {
  text: string;
  calls: ApiCall[];
  ending: EventOf<'answer'>['ending'];
  /** The turn, as it has to be sent back. Left out, it is rebuilt from the text and the calls. */
  parts?: unknown[];
}

/** `content` is a text, or a list of parts of which some are text. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  if (content === null || content === undefined) return '';
  if (!Array.isArray(content)) throw new Error('Its answer is neither text nor a list of parts.');

  const texts = content.map((part: unknown) => {
    if (typeof part === 'string') return part;
    const isText = ['text', 'output_text'].includes(pickText(part, 'type') ?? 'text');
    return pickText(part, isText ? 'text' : 'refusal');
  });
  return texts.filter(Boolean).join('\n\n');
}

/** Some local servers send the arguments as an object, and not as its JSON, or send none. */
export function callOf(id: string, name: unknown, given: unknown): ApiCall {
  const input = typeof given === 'string' ? parseJson(given.trim() || '{}') : (given ?? {});
  const written = typeof given === 'string' ? given : JSON.stringify(given);
  return {
    id,
    name: typeof name === 'string' ? name : '',
    input: isObject(input) ? input : written,
  };
}

/** A provider's own words for an error, in any of the shapes that they come in. */
function wordsOf(body: unknown): string | undefined {
  if (typeof body === 'string') return wordsOf(parseJson(body)) ?? body;
  // Gemini sends a list.
  if (Array.isArray(body)) return body.map(wordsOf).join(' ');
  if (!isObject(body)) return undefined;
  if (body.error) return wordsOf(body.error);
  // OpenRouter passes on the error of the provider behind it as `raw`.
  const words = [body.message, pick(body, 'metadata', 'raw')].map(wordsOf).filter(Boolean);
  if (words.length === 0) return JSON.stringify(body);
  return [...words, ...(typeof body.param === 'string' ? [`(${body.param})`] : [])].join(' ');
}

/** The provider answered with an error. */
export class ProviderError extends Error {
  readonly status: number;

  constructor(status: number, body: unknown) {
    super(wordsOf(body) || 'It gave no reason.');
    this.status = status;
  }
}

/** Both libraries put a response's `status` and body on what they throw. */
export function rethrow(error: unknown): never {
  const status = pick(error, 'status');
  if (typeof status !== 'number') throw error;
  throw new ProviderError(status, pick(error, 'error') ?? messageOf(error));
}
