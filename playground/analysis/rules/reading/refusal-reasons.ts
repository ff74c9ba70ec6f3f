import { ERROR } from '../../../protocol/error-codes';
import { extensionSubjectOf } from '../../../protocol/extensions';
import { pick } from '../../../protocol/json';
import { isResponse, META, versionOf } from '../../../protocol/message';
import { isCoreRequest, methodInfo } from '../../../protocol/methods';
import { encodeHeaderValue, mirroredParams } from '../../../protocol/param-headers';
import { asString } from '../../../protocol/sent';
import { isMasked } from '../../../secrets/labels';
import { decodeBase64, isBase64 } from '../../../trace/base64';
import { code } from '../../explain/phrasing';
import { isOlder } from '../rule';
import type { Call } from '../watch/calls';
import type { Answer } from '../watch/observation';
import { versionsIn } from '../watch/offer';
import { isReadable } from './envelope';

export function missingMetaFields({ meta }: Call): string[] {
  const required = [META.protocolVersion, META.clientCapabilities];
  return required.filter((key) => meta?.[key] === undefined);
}

/** The version that a request asks for, if the server's own list leaves it out. */
export function unsupportedVersion({ event, call, view }: Answer): string | undefined {
  const supported = versionsIn(event.message, call) ?? view.offer.versions;
  const version = versionOf(call.message) ?? call.head?.headers['mcp-protocol-version'];
  return supported?.includes(version) === false ? version : undefined;
}

/**
 * A request can be wrong in several ways, and the specification does not say which comes first.
 * So a server that refuses it for any one of them has done its duty for all.
 */
export function isRefusedWithReason(answer: Answer): boolean {
  const { call, view, revisions } = answer;
  // An older request has no `_meta` or headers to be wrong about.
  const hasMeta = !isOlder(revisions);
  switch (answer.code) {
    case ERROR.parse:
    case ERROR.invalidRequest:
      return !isReadable(call.message);
    case ERROR.invalidParams:
      return (
        hasMeta && (missingMetaFields(call).length > 0 || versionOf(call.message) === undefined)
      );
    case ERROR.headerMismatch:
      return hasMeta && headerFaults(call).length > 0;
    case ERROR.unsupportedVersion:
      return unsupportedVersion(answer) !== undefined;
    case ERROR.methodNotFound: {
      const capability = methodInfo(call.method).capability;
      if (capability === undefined) return !isCoreRequest(call.method);
      return view.offer.capabilities?.[capability] === undefined;
    }
    case undefined:
      // A gateway that checks the headers need not speak JSON-RPC ("Server Validation").
      return answer.status === 400 && answer.error === undefined && headerFaults(call).length > 0;
    default:
      return false;
  }
}

/** Completes "The server answered with …". */
export function outcomeOf(answer: Answer): string {
  if (!isResponse(answer.event.message))
    return `the status ${answer.status ?? 0} and no JSON-RPC error`;
  if (answer.error === undefined) return 'a result';
  return answer.code === undefined ? 'an error' : `the error ${code(answer.code)}`;
}

/** For the errors that HTTP must carry with the status 400. */
export function wrongStatus(answer: Answer): string | undefined {
  if (answer.status === undefined || answer.status === 400) return undefined;
  return `The error ${code(answer.code)} came with the status ${answer.status}, not 400.`;
}

export interface HeaderFault {
  /** `surplus` is a header for an absent argument, which a server is free to ignore. `extension` is `Mcp-Name` where an extension asks for it. */
  kind: 'version' | 'method' | 'name' | 'extension' | 'param' | 'surplus' | 'encoding';
  message: string;
  isMissing?: true;
}

const SENTINEL = /^=\?base64\?(.*)\?=$/s;
const known = new WeakMap<Call, HeaderFault[]>();

/** Where the headers of an HTTP request disagree with its body. Several rules ask, so it is kept. */
export function headerFaults(call: Call): HeaderFault[] {
  const faults =
    known.get(call) ??
    findFaults(call)
      .filter((fault) => fault !== undefined)
      .filter(({ isMissing }) => !isMissing || !call.head?.isFiltered);
  known.set(call, faults);
  return faults;
}

function findFaults(call: Call): (HeaderFault | undefined)[] {
  if (!call.head || !call.isRequest) return [];
  const { headers } = call.head;
  const version = headers['mcp-protocol-version'];
  const field = methodInfo(call.method).subject;
  const subject =
    field === undefined ? extensionSubjectOf(call.message) : asString(call.params?.[field]);

  return [
    plainFault('version', 'MCP-Protocol-Version', version, versionOf(call.message) ?? version),
    plainFault('method', 'Mcp-Method', headers['mcp-method'], call.method),
    subject === undefined
      ? undefined
      : encodedFault(
          field === undefined ? 'extension' : 'name',
          'Mcp-Name',
          headers['mcp-name'],
          subject,
        ),
    ...mirroredParams(call.tool?.inputSchema).params.map(({ header, path }) =>
      paramFault(header, headers[header], pick(call.params?.arguments, ...path)),
    ),
  ];
}

function paramFault(
  header: string,
  sent: string | undefined,
  value: unknown,
): HeaderFault | undefined {
  if (value === undefined || value === null) {
    if (sent === undefined) return undefined;
    return { kind: 'surplus', message: `${code(header)} is sent, but its argument has no value.` };
  }
  if (typeof value === 'string' || typeof value === 'boolean') {
    return encodedFault('param', header, sent, String(value));
  }
  // Integers are compared as numbers, and any other value has no form as a header.
  if (!Number.isSafeInteger(value) || (sent && Number(sent) === value)) return undefined;
  return encodedFault('param', header, sent, JSON.stringify(value));
}

function encodedFault(
  kind: HeaderFault['kind'],
  header: string,
  sent: string | undefined,
  value: string,
): HeaderFault | undefined {
  if (sent === undefined) return plainFault(kind, header, sent, value);
  if (isMasked(sent) || isMasked(value)) return undefined;
  const encoded = SENTINEL.exec(sent)?.[1];
  const isLeftPlain = sent === value || sent === value.trim() || /[^\t\x20-\x7e]/.test(sent);
  if (isLeftPlain && encodeHeaderValue(value) !== value) {
    return {
      kind: 'encoding',
      message: `${code(header)} holds ${code(sent)} without encoding it.`,
    };
  }
  if (encoded === undefined) return plainFault(kind, header, sent, value);
  if (isBase64(encoded)) return plainFault(kind, header, decodeText(encoded), value);
  return { kind: 'encoding', message: `${code(header)} is ${code(sent)}, which is not base64.` };
}

function plainFault(
  kind: HeaderFault['kind'],
  header: string,
  sent: string | undefined,
  value: string | undefined,
): HeaderFault | undefined {
  if (sent === undefined)
    return { kind, message: `The header ${code(header)} is missing.`, isMissing: true };
  if (sent === value || isMasked(sent) || isMasked(value)) return undefined;
  return { kind, message: `${code(header)} says ${code(sent)}, but the body says ${code(value)}.` };
}

function decodeText(base64: string): string {
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(decodeBase64(base64));
}
