import { pickText } from '../json';
import { methodOf, versionOf } from '../message';
import type { SentMessage } from '../sent';
import type { Extension } from './extension';

/** 2025-11-25 has `tasks/*` methods of its own, and its requests name no version. */
export function isTaskRequest(message: SentMessage): boolean {
  return /^tasks\/(get|update|cancel)$/.test(methodOf(message) ?? '') && !!versionOf(message);
}

export const tasks: Extension = {
  title: 'Tasks',
  id: 'io.modelcontextprotocol/tasks',
  settings: {},
  specification:
    'https://github.com/modelcontextprotocol/ext-tasks/blob/main/specification/2026-07-28/tasks.md',
  inSource: /\/ext\/tasks\b/,
  isUsedIn: (message) =>
    message?.result?.resultType === 'task' ||
    message?.method === 'notifications/tasks' ||
    isTaskRequest(message),
  nameIn: (request) => (isTaskRequest(request) ? pickText(request?.params, 'taskId') : undefined),
};
