import type { SentResult } from '../../protocol/sent';
import { LIMITS } from '../../trace/limits';
import type { Clock } from '../time/clock';
import type { Connection } from './connection';

interface Pages {
  last: object;
  /** When the first of them goes stale. Absent if one has no time to live. */
  expires?: number;
}

/** Asks for each page of a list in turn. `onPage` is told if a page repeats an earlier cursor. */
export async function readPages(
  connection: Connection,
  clock: Clock,
  method: string,
  ask: (params: { cursor?: string }) => Promise<object>,
  onPage?: (page: SentResult, isRepeat: boolean) => void,
): Promise<Pages> {
  const cursors = new Set<string>();
  let params = {};
  let expires = Infinity;

  for (let pages = 1; ; pages++) {
    const page = await ask(params);
    const { nextCursor: cursor, ttlMs = 0 } = page as NonNullable<SentResult>;
    const isRepeat = typeof cursor === 'string' && cursors.has(cursor);
    onPage?.(page, isRepeat);
    expires = Math.min(expires, clock.now + Number(ttlMs));

    // Only an absent cursor ends a list. An empty string is a cursor like any other.
    if (typeof cursor !== 'string') return { last: page, ...(expires > clock.now && { expires }) };
    if (isRepeat) {
      const why = `${method} repeated a cursor on page ${pages}, so it would never end.`;
      throw connection.refuse(page, why);
    }
    if (pages === LIMITS.listPages) {
      throw connection.refuse(page, `${method} went past the limit of ${pages} pages.`);
    }
    cursors.add(cursor);
    params = { cursor };
  }
}
