import { isObject, parseJson, pickText, type JsonObject } from '../../../protocol/json';
import { decodeBase64Url } from '../../../trace/base64';
import type { RunEvent } from '../../../trace/events';

/** The claims of the access token that an event issues or carries, if that is a readable JWT. */
export function claimsIn(event: RunEvent): JsonObject | undefined {
  if (event.type !== 'wire') return undefined;
  const token = event.request?.headers.authorization ?? pickText(event.message, 'access_token');
  const payload = /^(?:Bearer )?[\w-]+\.([\w-]+)\.[\w-]+$/.exec(token ?? '')?.[1];
  // No bytes give base64 with one character left over.
  if (!payload || payload.length % 4 === 1) return undefined;
  const claims = parseJson(new TextDecoder().decode(decodeBase64Url(payload)));
  return isObject(claims) ? claims : undefined;
}
