import type { Tool } from '@modelcontextprotocol/client';
import { addPage, type ListMethod } from '../../protocol/lists';
import { METHODS } from '../../protocol/methods';
import { asList } from '../../protocol/sent';
import type { Clock } from '../time/clock';
import type { Connection } from './connection';
import { readPages } from './read-pages';

interface Copy {
  items: unknown[];
  /** Absent if the server gave the list no time to live. */
  expires?: number;
}

/** The host's copy of what one server offers, and how long it stays fresh. */
export class Lists {
  readonly #clock: Clock;
  readonly #copies = new Map<ListMethod, Copy>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get tools(): Tool[] {
    return (this.#copies.get('tools/list')?.items ?? []) as Tool[];
  }

  /** Milliseconds until a list goes stale, or `undefined` if it was never meant to be kept. */
  freshFor(method: ListMethod): number | undefined {
    const expires = this.#copies.get(method)?.expires;
    return expires === undefined ? undefined : Math.max(0, expires - this.#clock.now);
  }

  /** Fetches every page, and returns the last. If that fails part way, the pages so far are kept. */
  async fetch(connection: Connection, method: ListMethod): Promise<object> {
    const copy: Copy = { items: [] };
    const { last, expires } = await readPages(
      connection,
      this.#clock,
      method,
      (params) => connection.send((client, options) => client.request({ method, params }, options)),
      (page, isRepeat) => {
        copy.items = addPage(copy.items, asList(page?.[METHODS[method].field]), { isRepeat });
        this.#copies.set(method, copy);
      },
    );
    copy.expires = expires;
    return last;
  }
}
