import type { EventOf } from '../../trace/events';
import type { Trace } from '../../trace/trace';
import { sequelOf } from './sequel';

/** Whether the host gave up on a request only because the user told it to. */
export function wasCancelled(trace: Trace, { request, ending }: EventOf<'failure'>): boolean {
  if (ending === 'cancelled') return true;
  if (request === undefined) return false;
  if (sequelOf(trace, request)?.isCancelled) return true;
  for (let at = request + 1; at < trace.length; at++) {
    const event = trace.events[at];
    if (event?.type === 'change' && event.what === 'cancel' && event.request === request)
      return true;
    if (event?.type === 'failure' && event.request === request) return false;
  }
  return false;
}
