import { ERROR, errorCodeOf } from '../../../../protocol/error-codes';
import { isTaskRequest } from '../../../../protocol/extensions/tasks';
import { kindOf, methodOf, subjectOf } from '../../../../protocol/message';
import { asString } from '../../../../protocol/sent';
import { shorten } from '../../../../protocol/shorten';
import type { RunEvent, WireEvent } from '../../../../trace/events';
import type { TasksEvent } from '../../../../trace/extensions/tasks';
import type { Trace } from '../../../../trace/trace';
import { duration } from '../../phrasing';
import type { Fold, Party, Step } from '../../step';
import { isHandle, isPoll, statusOf, taskIn, type SentTask } from './sent-task';
import { isNews, isUnpolled, tasksIn, type Task } from './tasks-in';

const user: Party = { role: 'user' };
const host: Party = { role: 'host' };

export function ownStep(trace: Trace, event: TasksEvent, position: number): Step {
  const task = tasksIn(trace).at(event.handle);
  const step: Step = {
    ...{ topic: `tasks:${event.what}`, from: host, to: host, line: 'host', label: '' },
    server: event.server,
    subject: subjectOf(task?.call?.event.message),
  };

  switch (event.what) {
    case 'follow':
      return { ...step, label: 'keep the id' };
    case 'cancel':
      return { ...step, from: user, label: 'cancel the task', tone: 'meddle' };
    case 'give-up':
      return { ...step, label: 'stop polling', detail: shorten(event.text), tone: 'error' };
    case 'wait': {
      const label = `wait ${duration(event.ms)}`;
      if (event.failure !== undefined)
        return { ...step, topic: 'tasks:retry', label, detail: 'then try again' };
      if (isUnpolled(task, position)) return { ...step, label };
      return { ...step, topic: 'tasks:wait-again', label, fold: task && foldOf(task) };
    }
  }
}

export function reword(
  trace: Trace,
  event: RunEvent,
  position: number,
  step: Step,
): Step | undefined {
  if (event.type !== 'wire' && event.type !== 'stream-end') return undefined;
  const task = tasksIn(trace).about(event, position);
  const wording =
    event.type === 'wire'
      ? wordMessage(trace, event, position, task)
      : task && event.how === 'closed' && { fold: foldOf(task) };
  if (!wording) return undefined;
  return { ...step, subject: subjectOf(task?.call?.event.message) ?? step.subject, ...wording };
}

function wordMessage(
  trace: Trace,
  event: WireEvent,
  position: number,
  task: Task | undefined,
): Partial<Step> | undefined {
  const { message, gap, peer } = event;
  if (gap ?? peer) return undefined;
  const request = trace.requestFor(event, position)?.event.message;
  const fold = task && !event.forged ? foldOf(task) : undefined;
  if (isTaskRequest(message)) return isPoll(message) ? { fold } : {};

  const state = taskIn(message, request);
  if (state && isHandle(message) && !isTaskRequest(request))
    return { topic: 'tasks:created', label: 'task', detail: statusOf(state) };
  if (state && kindOf(message) === 'notification') return { detail: statusOf(state) };
  if (state && !isNews(task, state, position))
    return { ...wordState(state), topic: 'tasks:unchanged', fold };
  if (state) return wordState(state);

  if (!isTaskRequest(request)) return undefined;
  if (kindOf(message) === 'result') return { label: 'acknowledged', detail: undefined };
  if (isPoll(request) && errorCodeOf(message) === ERROR.invalidParams)
    return { detail: 'no such task' };
  // A poll may be answered on a stream, whose opening is no news either.
  const isOpening = methodOf(message) === undefined && event.response?.status === 200;
  return isOpening && kindOf(message) === 'other' ? { fold } : {};
}

function wordState(state: SentTask): Partial<Step> {
  const status = statusOf(state);
  if (!status) return { label: 'no known status', tone: 'error' };
  const step = { topic: `tasks:${status}`, label: status } as const;
  const remark = asString(state.statusMessage);
  const detail = remark ? shorten(remark, 40) : undefined;

  if (status === 'input_required') return { ...step, tone: 'ask', detail: undefined };
  if (status === 'failed') return { ...step, tone: 'error', detail };
  if (status === 'working') return { ...step, detail };
  // The last `statusMessage` often stays behind, and would seem to be about the end.
  const isError = status === 'completed' && state.result?.isError === true;
  return isError ? { ...step, tone: 'error', detail: 'isError' } : { ...step, detail: undefined };
}

function foldOf({ server, handle, states }: Task): Fold {
  return { key: `${server} ${handle ?? states[0]?.position ?? ''}`, noun: 'poll' };
}
