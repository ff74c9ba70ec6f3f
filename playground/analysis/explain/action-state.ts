import { methodOf, subjectOf } from '../../protocol/message';
import { asString, type SentResult } from '../../protocol/sent';
import type { EventOf, WireEvent } from '../../trace/events';
import type { Located, Trace } from '../../trace/trace';
import { resultOf } from './sequel';

interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

export type ActionState =
  | { is: 'done'; result: SentResult; response?: number; freshFor?: number }
  | { is: 'failed'; failure: EventOf<'failure'> }
  /** `request` is absent while the request is held, or the user is being asked something. */
  | { is: 'waiting'; request?: number; progress?: Progress };

/** How a request that was made by hand stands at the end of the trace. */
export function actionState(
  trace: Trace,
  { position, event }: Located<EventOf<'action'>>,
): ActionState {
  const ending = trace.events[trace.answerTo(position) ?? -1];
  if (ending?.type === 'failure') return { is: 'failed', failure: ending };
  if (ending?.type === 'outcome') {
    const { response, freshFor } = ending;
    return { is: 'done', result: resultOf(trace, ending), response, freshFor };
  }

  const open = trace
    .openRequests()
    .find(
      (request) =>
        request.position > position &&
        request.event.server === event.server &&
        methodOf(request.event.message) === event.method &&
        subjectOf(request.event.message) === subjectOf(event),
    );
  return {
    is: 'waiting',
    request: open?.position,
    progress: open && progressOf(trace, open),
  };
}

function progressOf(
  trace: Trace,
  { position, event: request }: Located<WireEvent>,
): Progress | undefined {
  const token = request.message?.params?._meta?.progressToken;
  for (let later = trace.length - 1; later > position && token !== undefined; later--) {
    const event = trace.events[later];
    if (event?.type !== 'wire' || event.server !== request.server) continue;
    const { progressToken, progress, total, message } = event.message?.params ?? {};
    if (progressToken === token && typeof progress === 'number') {
      return {
        progress,
        ...(typeof total === 'number' && { total }),
        message: asString(message),
      };
    }
  }
  return undefined;
}
