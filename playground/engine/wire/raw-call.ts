import { extensionSubjectOf } from '../../protocol/extensions';
import type { JsonObject } from '../../protocol/json';
import { META, methodOf, subjectOf } from '../../protocol/message';
import { encodeHeaderValue } from '../../protocol/param-headers';
import { PROTOCOL_VERSION } from '../../protocol/revisions';
import { asString, type SentMessage } from '../../protocol/sent';
import type { HttpHeaders } from '../../trace/events';

export const BY_HAND_META = {
  [META.protocolVersion]: PROTOCOL_VERSION,
  [META.clientCapabilities]: {},
  [META.clientInfo]: { name: 'by-hand', version: '1.0.0' },
};

/** A correct `tools/call` over HTTP, for sending past the SDK. */
export function rawCall(
  id: string,
  name: string,
  input: JsonObject,
): { message: JsonObject; headers: HttpHeaders } {
  const params = { name, arguments: input, _meta: BY_HAND_META };
  const message = { jsonrpc: '2.0', id, method: 'tools/call', params };
  return { message, headers: postHeaders(message) };
}

/** The headers that a correct client would send with this message, or in an older server's session. */
export function postHeaders(message: SentMessage, session?: HttpHeaders): HttpHeaders {
  return {
    accept: 'application/json, text/event-stream',
    'content-type': 'application/json',
    ...(session ?? mirroredHeaders(message)),
  };
}

/** Those that repeat the body's version, method and name, for a gateway to read. */
export function mirroredHeaders(message: SentMessage): HttpHeaders {
  const [method, name] = [methodOf(message), extensionSubjectOf(message) ?? subjectOf(message)];
  const version = asString(message?.params?._meta?.[META.protocolVersion]);
  return {
    'mcp-protocol-version': encodeHeaderValue(version ?? PROTOCOL_VERSION),
    ...(method && { 'mcp-method': encodeHeaderValue(method) }),
    ...(name && { 'mcp-name': encodeHeaderValue(name) }),
  };
}
