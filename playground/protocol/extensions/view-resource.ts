import { pick } from '../json';
import { asList, asString, type SentResult } from '../sent';
import { shorten } from '../shorten';
import { VIEW_TYPE } from './apps';

export const VIEW_LIMITS = {
  /** Characters of HTML. */
  htmlSize: 10_000_000,
  /** Characters of JSON in one message from a view. */
  messageSize: 1_000_000,
  /** Messages and presses from one view. */
  messages: 2_000,
  /** How many of those may wait at the gate. */
  waiting: 200,
  /** Its requests that wait for the user or the server. */
  openRequests: 10,
  /** Pixels of height that it may ask for. */
  height: 600,
} as const;

export type ViewResource = { html: string; uiMeta: unknown } | { problem: string };

/**
 * The view in a result of `resources/read`, or a sentence on why there is none. `listed` is its
 * entry in `resources/list`, whose `_meta.ui` counts if the contents have none.
 */
export function readViewResource(result: SentResult, uri: string, listed?: unknown): ViewResource {
  const all = asList(result?.contents);
  const contents = all.find((each) => each?.uri === uri) ?? all[0];
  if (!contents) return { problem: 'The resource has no contents.' };

  const type = asString(contents.mimeType);
  if (type?.replace(/[\s"]/g, '').toLowerCase() !== VIEW_TYPE) {
    const found = type === undefined ? 'It has no type' : `Its type is ${shorten(type)}`;
    return { problem: `${found}, and a view's must be ${VIEW_TYPE}.` };
  }

  const html = asString(contents.text) ?? decode(contents.blob);
  if (!html?.trim()) return { problem: 'It has no HTML, either as text or as a blob in base64.' };
  if (html.length > VIEW_LIMITS.htmlSize) {
    const limit = VIEW_LIMITS.htmlSize.toLocaleString('en');
    return { problem: `Its HTML is longer than the limit of ${limit} characters.` };
  }
  return { html, uiMeta: pick(contents, '_meta', 'ui') ?? pick(listed, '_meta', 'ui') };
}

function decode(blob: unknown): string | undefined {
  if (typeof blob !== 'string') return undefined;
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(blob), (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}
