import { isObject } from '../../../../protocol/json';
import { asString } from '../../../../protocol/sent';
import { shorten } from '../../../../protocol/shorten';
import type { Trace } from '../../../../trace/trace';
import type { Sequel } from '../../sequel';
import { duration } from '../../phrasing';
import { describeRefusal } from '../../sent-requests';
import { statusOf, type SentTask } from './sent-task';
import { stateBefore, tasksIn, type Task } from './tasks-in';

/** What came of the call at this position, or of the one whose task this answer is about. */
export function sequelOf(trace: Trace, position: number): Sequel | undefined {
  const task = tasksIn(trace).at(position);
  const event = trace.events[position];
  const isAnswer = event?.type === 'wire' && event.from === 'server';
  if (!task?.call || !(isAnswer || position === task.call.position)) return undefined;

  const { ending, questions } = task;
  const last = lastStateOf(task);
  const result = last?.status === 'completed' ? last.result : undefined;
  const isCancelled = wasCancelledByClient(task) && result === undefined;
  return {
    ...{ request: task.call.position, ending, questions, result, isCancelled },
    status: standingOf(trace, task, isCancelled),
    failure: isCancelled ? undefined : whyNoResult(trace, task),
  };
}

/** The status with which a task ended, if that is how it ended. */
function lastStateOf({ states, ending }: Task): SentTask | undefined {
  return states.findLast(({ position }) => position === ending)?.state;
}

function wasCancelledByClient({ cancelledAt = Infinity, ending = Infinity }: Task): boolean {
  return cancelledAt < ending;
}

function standingOf(trace: Trace, task: Task, isCancelled: boolean): Sequel['status'] {
  const { ending, states } = task;
  if (ending === undefined) {
    const status = isCancelled ? 'cancelling' : (statusOf(states.at(-1)?.state) ?? 'working');
    return { text: status, tone: status === 'input_required' ? 'ask' : 'open' };
  }
  if (isCancelled) return { text: 'cancelled' };

  const last = lastStateOf(task);
  if (last?.status === 'completed')
    return last.result?.isError ? { text: 'isError', tone: 'error' } : { text: 'completed' };
  const unknown = hasExpired(trace, task, ending) ? 'expired' : 'lost';
  return {
    text: statusOf(last) ?? (trace.messageAt(ending) ? unknown : 'given up'),
    tone: 'error',
  };
}

/** Whether its `ttlMs` had passed by this position, as far as the trace's times show. */
export function hasExpired({ events }: Trace, task: Task, position: number): boolean {
  const ttl = stateBefore(task, position)?.ttlMs;
  const [start, end] = [events[task.handle ?? -1], events[position] ?? events.at(-1)];
  return typeof ttl === 'number' && !!start && !!end && end.time - start.time >= ttl;
}

/** Why a task that has ended gave no result, in words for the user and the model alike. */
export function whyNoResult(trace: Trace, task: Task): string | undefined {
  const { ending } = task;
  const event = trace.events[ending ?? -1];
  if (ending === undefined || !event) return undefined;
  if (event.type === 'extension' && event.what === 'give-up') return event.text;

  const last = lastStateOf(task);
  if (last?.status === 'completed')
    return isObject(last.result) ? undefined : 'The task was completed, but had no result.';
  const remark = shorten(asString(last?.statusMessage) ?? '', 400);
  if (last?.status === 'failed') {
    const error = last.error && describeRefusal({ answer: { error: last.error } });
    return `The task failed. ${error ?? remark}`.trim();
  }
  if (wasCancelledByClient(task)) return CANCELLED;
  if (last) return `The server cancelled the task. ${remark}`.trim();

  const refusal = describeRefusal({ answer: trace.messageAt(ending) });
  const ttl = Number(stateBefore(task, ending)?.ttlMs);
  return hasExpired(trace, task, ending)
    ? `The task has expired: the server kept it for ${duration(ttl)}. ${refusal}`
    : `The server does not know the task, so its result is lost. ${refusal}`;
}

export const CANCELLED = 'The user cancelled the task.';
