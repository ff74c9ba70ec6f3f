import { ERROR, errorCodeOf } from './error-codes';
import { isObject } from './json';
import { asList, asString, type SentMessage } from './sent';

export const META = {
  protocolVersion: 'io.modelcontextprotocol/protocolVersion',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  clientCapabilities: 'io.modelcontextprotocol/clientCapabilities',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  logLevel: 'io.modelcontextprotocol/logLevel',
  subscriptionId: 'io.modelcontextprotocol/subscriptionId',
} as const;

type MessageKind = 'request' | 'notification' | 'result' | 'error' | 'other';

/** What a piece of JSON sets out to be. It may still be a malformed one. */
export function kindOf(message: unknown): MessageKind {
  if (!isObject(message)) return 'other';
  if (typeof message.method === 'string') return 'id' in message ? 'request' : 'notification';
  if ('error' in message) return 'error';
  return 'result' in message ? 'result' : 'other';
}

export function isResponse(message: unknown): boolean {
  const kind = kindOf(message);
  return kind === 'result' || kind === 'error';
}

export function methodOf(message: SentMessage): string | undefined {
  return asString(message?.method);
}

/** The tool, prompt or resource that a request is about. */
export function subjectOf(message: SentMessage): string | undefined {
  return asString(message?.params?.name) ?? asString(message?.params?.uri);
}

/** The revision that a request names in its `_meta`, as those with a handshake never do. */
export function versionOf(request: SentMessage): string | undefined {
  return asString(request?.params?._meta?.[META.protocolVersion]);
}

/** The same, unless the response refuses the request or leaves that revision out of its list. */
export function servedVersion(request: SentMessage, response: SentMessage): string | undefined {
  const version = versionOf(request);
  const listed = response?.result?.supportedVersions;
  const code = errorCodeOf(response);
  const isRefused = code === ERROR.unsupportedVersion || code === ERROR.methodNotFound;
  if (!isResponse(response) || isRefused) return undefined;
  return listed === undefined || asList(listed).includes(version) ? version : undefined;
}

export function isInputRequired(message: SentMessage): boolean {
  return message?.result?.resultType === 'input_required';
}

export function carriesInput(request: SentMessage): boolean {
  return (
    request?.params?.inputResponses !== undefined || request?.params?.requestState !== undefined
  );
}

/** The SDK writes these keys last. They are easier to read first; the wire has the true order. */
export function inReadingOrder(message: unknown): unknown {
  if (!isObject(message)) return message;
  const leading = ['jsonrpc', 'id', 'method']
    .filter((key) => key in message)
    .map((key) => [key, message[key]]);
  return { ...(Object.fromEntries(leading) as object), ...message };
}
