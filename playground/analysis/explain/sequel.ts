import { methodOf } from '../../protocol/message';
import type { SentResult } from '../../protocol/sent';
import type { EventOf } from '../../trace/events';
import type { Trace } from '../../trace/trace';
import { EXTENSION_WORDS } from './extensions';

/** What came of a request whose answer said only that the work goes on. Numbers are positions. */
export interface Sequel {
  request: number;
  status: { text: string; tone?: 'error' | 'ask' | 'open' };
  /** What the user was asked on the way. */
  questions: readonly number[];
  ending?: number;
  /** The request's real result, which is somewhere in the message at `ending`. */
  result?: SentResult;
  /** Why it ended without one, unless that is because it was cancelled. */
  failure?: string;
  isCancelled: boolean;
}

/** `position` is that of such a request, or of any answer about its work. */
export function sequelOf(trace: Trace, position = -1): Sequel | undefined {
  return EXTENSION_WORDS.loaded.reduce<Sequel | undefined>(
    (found, words) => found ?? words.sequelOf?.(trace, position),
    undefined,
  );
}

/** The result of a request that was made by hand. */
export function resultOf(trace: Trace, { action, response }: EventOf<'outcome'>): SentResult {
  const sequel = sequelOf(trace, response);
  const asked = trace.events[action];
  const isOwn =
    asked?.type === 'action' && asked.method === methodOf(trace.messageAt(sequel?.request));
  return isOwn ? sequel?.result : trace.messageAt(response)?.result;
}
