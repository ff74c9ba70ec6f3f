import {
  isJSONRPCResultResponse,
  isSpecType,
  SdkErrorCode,
  SdkHttpError,
  type JSONRPCMessage,
  type JSONRPCRequest,
  type Transport,
} from '@modelcontextprotocol/client';
import { ERROR } from '../../protocol/error-codes';
import { isObject, type JsonObject } from '../../protocol/json';
import { FIRST_STATELESS, PROTOCOL_VERSION } from '../../protocol/revisions';
import { asList, type SentMessage, type SentResult } from '../../protocol/sent';
import type { RunEvent } from '../../trace/events';
import type { Clock } from '../time/clock';

interface ProbeOptions {
  transport: Transport;
  clock: Clock;
  /** Milliseconds of silence after which the handshake is tried. Left out, it is not tried. */
  wait: number | undefined;
  /** Called if the server then turns out to need no handshake after all. */
  onLate: () => void;
}

/**
 * Stands between the SDK and a real server while `server/discover` finds out the server's era.
 * The SDK goes on to the handshake only after a well-formed error, and older servers also answer
 * with HTTP 500, with no id, or not at all. The handshake goes to the same process, since one that
 * is silent may only be starting, and its late answer is then the truth.
 */
export class EraProbe {
  readonly #options: ProbeOptions;
  #request: { id: JSONRPCRequest['id']; answer: (message: JSONRPCMessage) => void } | undefined;
  #hasGivenUp = false;
  #stopTimer: (() => void) | undefined;

  constructor(options: ProbeOptions) {
    this.#options = options;
  }

  async send({ id }: JSONRPCRequest, send: () => Promise<void>): Promise<void> {
    const { transport, clock, wait } = this.#options;
    // The SDK puts its own handler back when the probe is over.
    const deliver = transport.onmessage;
    const answer = (message: JSONRPCMessage): void =>
      deliver?.(
        isJSONRPCResultResponse(message)
          ? { ...message, result: usableDiscovery(message.result) ?? message.result }
          : message,
      );
    transport.onmessage = answer;
    this.#request = { id, answer };
    if (wait !== undefined) this.#stopTimer ??= clock.after(wait, () => this.#giveUp());

    await send().catch((error: unknown) => {
      if (!isRefusalOfMethod(error) || !this.#giveUp()) throw error;
    });
  }

  /** Goes on to the handshake after a reply that the SDK cannot read, if it may be an older server's. */
  recoversFrom(reply: RunEvent | undefined): boolean {
    const message = reply?.type === 'wire' ? reply.message : undefined;
    return reply !== undefined && !showsNoHandshake(message) && this.#giveUp();
  }

  notice(event: RunEvent): void {
    if (!this.#hasGivenUp || !this.#request) return;
    if (event.type !== 'wire' || event.from !== 'server' || event.peer) return;
    const isOurs = event.message?.id === this.#request.id;
    if (!isOurs || !showsNoHandshake(event.message)) return;
    this.#request = undefined;
    this.#options.onLate();
  }

  /** The SDK has made up its mind. */
  stop(): void {
    this.#stopTimer?.();
    if (!this.#hasGivenUp) this.#request = undefined;
  }

  /** Only the SDK is given this error. The trace has what the server really did. */
  #giveUp(): boolean {
    if (!this.#request || this.#hasGivenUp || this.#options.wait === undefined) return false;
    const { id, answer } = this.#request;
    this.#hasGivenUp = true;
    answer({
      jsonrpc: '2.0',
      id,
      error: { code: ERROR.methodNotFound, message: 'No usable answer' },
    });
    return true;
  }
}

/** The SDK stops at these, though a server or its gateway may mean no more than "unknown method". */
function isRefusalOfMethod(error: unknown): boolean {
  if (!(error instanceof SdkHttpError)) return false;
  const { code, status } = error;
  return code === SdkErrorCode.ClientHttpNotImplemented && (status >= 500 || status === 403);
}

const isText = (value: unknown): value is string => typeof value === 'string';

const FIELDS: Record<string, (value: unknown) => boolean> = {
  resultType: (value) => value === 'complete',
  supportedVersions: (value) => Array.isArray(value) && value.every(isText),
  capabilities: (value) => isObject(value) && isSpecType.ServerCapabilities(value),
  instructions: (value) => value === undefined || isText(value),
  ttlMs: (value) => Number.isInteger(value) && Number(value) >= 0,
  cacheScope: (value) => value === 'public' || value === 'private',
};

/** Names what is wrong with a result of `server/discover`. The SDK lets some of it pass. */
export function discoveryProblem(result: SentResult): string | undefined {
  const fields = Object.entries(FIELDS).flatMap(([field, fits]) =>
    fits(result?.[field as keyof SentResult]) ? [] : [field],
  );
  if (fields.length === 0) return undefined;
  return `The result of server/discover has fields that are missing or wrong: ${fields.join(', ')}.`;
}

/**
 * The SDK takes any result that it cannot use for the sign of an older server. This says why that
 * would be a mistake, if the result shows that the server is not one.
 */
export function whyNotOlder(result: SentResult): string | undefined {
  if (!isDiscovery(result)) return undefined;
  const versions = asList(result?.supportedVersions).filter(isText);
  const problem = discoveryProblem(result);
  if (problem || versions.some((version) => version < FIRST_STATELESS)) return problem;
  return `The client cannot use the server, whose supportedVersions are ${JSON.stringify(versions)}.`;
}

/** Whether this answer to `server/discover` comes from a server of 2026-07-28 or later. */
function showsNoHandshake(answer: SentMessage): boolean {
  if (answer?.error?.code !== ERROR.unsupportedVersion) return isDiscovery(answer?.result);
  const supported = asList(answer.error.data?.supported).filter(isText);
  return supported.some((version) => version >= FIRST_STATELESS);
}

/** What the client needs of a result, in a form that the SDK takes, so that a fault in it hides no other. */
function usableDiscovery(result: SentResult): JsonObject | undefined {
  if (!isDiscovery(result)) return undefined;
  const { supportedVersions: versions, capabilities: declared } = result ?? {};
  // With no declaration to go by, tools are what nearly every server has.
  const offered = isObject(declared)
    ? (['tools', 'resources', 'prompts', 'logging'] as const).filter((name) => declared[name])
    : ['tools'];
  return {
    resultType: 'complete',
    supportedVersions: Array.isArray(versions) ? versions.filter(isText) : [PROTOCOL_VERSION],
    capabilities: Object.fromEntries(offered.map((name) => [name, {}])),
    ttlMs: 0,
    cacheScope: 'private',
  };
}

/** An older server may answer any request with a result, or name only revisions with a handshake. */
function isDiscovery(result: SentResult): boolean {
  if ((result?.supportedVersions ?? result?.resultType) === undefined) return false;
  const versions = asList(result?.supportedVersions).filter(isText);
  // Revisions are dates, so they sort as text.
  return versions.length === 0 || versions.some((version) => version >= FIRST_STATELESS);
}
