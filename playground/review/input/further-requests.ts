import type { Action } from '../../trace/decision';
import type { Trace } from '../../trace/trace';
import { REVIEW_EXTENSIONS } from '../extensions';

/**
 * What a review asks of a connected server, beyond its lists. None calls a tool. Let each be
 * answered, in `trace`, before you take the next.
 */
export function* furtherRequests(trace: Trace, server: string): Generator<Action> {
  for (const extension of REVIEW_EXTENSIONS) yield* extension.requests(trace, server);
}
