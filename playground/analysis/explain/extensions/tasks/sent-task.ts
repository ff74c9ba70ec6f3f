import { declaredExtensions } from '../../../../protocol/extensions';
import { isTaskRequest } from '../../../../protocol/extensions/tasks';
import { isObject, pickText } from '../../../../protocol/json';
import { kindOf, META, methodOf } from '../../../../protocol/message';
import type { SentError, SentMessage, SentResult } from '../../../../protocol/sent';

export const STATUSES = ['working', 'input_required', 'completed', 'failed', 'cancelled'] as const;
export type Status = (typeof STATUSES)[number];

export const NOTIFICATION = 'notifications/tasks';

/** A task as a message has it. As with any message, no field can be relied on. */
export type SentTask = NonNullable<SentResult> &
  Readonly<Partial<Record<'taskId' | 'status' | 'statusMessage' | 'pollIntervalMs', unknown>>> & {
    readonly result?: SentResult;
    readonly error?: SentError;
  };

/** Whether this answer only names a task, in place of the request's result. */
export function isHandle(message: SentMessage): boolean {
  return kindOf(message) === 'result' && message?.result?.resultType === 'task';
}

export function isPoll(request: SentMessage): boolean {
  return isTaskRequest(request) && methodOf(request) === 'tasks/get';
}

export function declaresTasks(request: SentMessage): boolean {
  return declaredExtensions(request?.params?._meta?.[META.clientCapabilities]).includes('tasks');
}

/** The id in a request about a task, or in a notification. */
export function taskIdIn(message: SentMessage): string | undefined {
  return pickText(message?.params, 'taskId');
}

/** What a server's message says of a task: as a handle, as a poll's answer, or unasked. */
export function taskIn(message: SentMessage, request: SentMessage): SentTask | undefined {
  const isAnswer = isHandle(message) || (kindOf(message) === 'result' && isPoll(request));
  const task: unknown =
    methodOf(message) === NOTIFICATION ? message?.params : isAnswer && message?.result;
  return isObject(task) ? task : undefined;
}

export function statusOf(task: SentTask | undefined): Status | undefined {
  return STATUSES.find((status) => status === task?.status);
}

export function isOver(task: SentTask | undefined): boolean {
  return ['completed', 'failed', 'cancelled'].includes(statusOf(task) ?? '');
}
