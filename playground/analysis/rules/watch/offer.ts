import { ERROR, errorCodeOf } from '../../../protocol/error-codes';
import { isObject } from '../../../protocol/json';
import { LIST_METHODS, type ListMethod } from '../../../protocol/lists';
import { methodOf } from '../../../protocol/message';
import { isOpening, METHODS, type Capability } from '../../../protocol/methods';
import { isStatelessVersion } from '../../../protocol/revisions';
import {
  asList,
  asString,
  type SentCapabilities,
  type SentDeclaration,
  type SentMessage,
  type SentResult,
} from '../../../protocol/sent';
import type { Call } from './calls';

/** What a server has said that it offers. Whatever it has not said is `undefined`. */
export class Offer {
  readonly #listings = new Map<string | undefined, Listing>(
    LIST_METHODS.map((method) => [method, new Listing(method)]),
  );
  /** A resource that a tool links to need not be in any list. */
  readonly linkedUris = new Set<unknown>();
  capabilities: SentCapabilities;
  versions: readonly unknown[] | undefined;

  /** Whether the server lists its versions, and none of them has a handshake. */
  get isStatelessOnly(): boolean {
    return this.versions?.every(isStatelessVersion) ?? false;
  }

  listing(method: string | undefined): Listing | undefined {
    return this.#listings.get(method);
  }

  /** False until the result of `server/discover` or `initialize` has been seen. */
  lacks(capability: Capability): boolean {
    return this.capabilities !== undefined && this.capabilities?.[capability] === undefined;
  }

  noteReceived(message: SentMessage, call: Call | undefined): void {
    const changed = /^notifications\/(\w+)\/list_changed$/.exec(methodOf(message) ?? '')?.[1];
    if (changed !== undefined) this.#forgetLists(changed);
    if (!call) return;

    this.versions = versionsIn(message, call) ?? this.versions;
    const result = message?.result;
    if (!isObject(result)) return;
    if (isOpening(call.method) && isObject(result.capabilities)) {
      this.capabilities = result.capabilities;
    }
    this.listing(call.method)?.notePage(call, result);
    for (const block of asList(result.content)) {
      if (block?.type === 'resource_link') this.linkedUris.add(block.uri);
    }
  }

  /** The server starts again, perhaps with other code. */
  forget(): void {
    this.capabilities = this.versions = undefined;
    this.#forgetLists('');
  }

  #forgetLists(prefix: string): void {
    for (const [method, listing] of this.#listings) {
      if (method?.startsWith(prefix)) listing.forget();
    }
  }
}

/** The versions that a server lists in this response, if it lists any. */
export function versionsIn(response: SentMessage, call: Call): readonly unknown[] | undefined {
  let versions: readonly unknown[] = [];
  if (errorCodeOf(response) === ERROR.unsupportedVersion) {
    versions = asList(response?.error?.data?.supported);
  } else if (call.method === 'server/discover') {
    versions = asList(response?.result?.supportedVersions);
  }
  return versions.length > 0 ? versions : undefined;
}

/** What the pages of one list have shown. */
class Listing {
  readonly #method: ListMethod;
  /** Each cursor that was handed out, and the `cacheScope` of the page that it came with. */
  readonly cursors = new Map<unknown, unknown>();
  readonly #items = new Map<string, SentDeclaration>();
  #reading: { names: string[]; next: unknown } | undefined;
  /** Every name in order, from the last time that the list was read from start to end. */
  whole: readonly string[] | undefined;
  firstName: string | undefined;
  hasPages = false;

  constructor(method: ListMethod) {
    this.#method = method;
  }

  get items(): SentDeclaration[] {
    return [...this.#items.values()];
  }

  item(name: string | undefined): SentDeclaration {
    return name === undefined ? undefined : this.#items.get(name);
  }

  /** False unless the whole list has been read. */
  lacks(name: string): boolean {
    return this.whole !== undefined && !this.#reading && !this.#items.has(name);
  }

  namesIn(page: SentResult): string[] {
    const { field, key } = METHODS[this.#method];
    return asList(page?.[field]).flatMap((item) => asString(item?.[key]) ?? []);
  }

  /** Every name in order, if this page ends an unbroken reading of the list. */
  wholeWith(call: Call, page: SentResult): string[] | undefined {
    if (asString(page?.nextCursor) !== undefined) return undefined;
    return this.#namesBefore(call)?.concat(this.namesIn(page));
  }

  notePage(call: Call, page: SentResult): void {
    const next = asString(page?.nextCursor);
    const names = this.#namesBefore(call);
    this.hasPages = true;
    if (next !== undefined) this.cursors.set(next, page?.cacheScope);
    if (cursorOf(call) === undefined) {
      this.#items.clear();
      this.firstName = this.namesIn(page)[0];
    }

    const { field, key } = METHODS[this.#method];
    for (const item of asList(page?.[field])) {
      const name = asString(item?.[key]);
      if (name === undefined) continue;
      // Of two items with one name, nobody can say which is meant.
      const isTwin = names !== undefined && this.#items.has(name);
      this.#items.set(name, isTwin ? undefined : item);
      names?.push(name);
    }
    this.#reading = names && next !== undefined ? { names, next } : undefined;
    if (names && next === undefined) this.whole = names;
  }

  /** The list has changed. Its cursors are kept, since the server did give them out. */
  forget(): void {
    this.#items.clear();
    this.whole = this.firstName = this.#reading = undefined;
  }

  #namesBefore(call: Call): string[] | undefined {
    const cursor = cursorOf(call);
    if (cursor === undefined) return [];
    return cursor === this.#reading?.next ? this.#reading.names : undefined;
  }
}

export function cursorOf(call: Call): unknown {
  return call.params?.cursor ?? undefined;
}
