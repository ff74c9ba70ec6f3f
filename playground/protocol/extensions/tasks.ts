import { methodOf, versionOf } from '../message';
import type { Extension } from './extension';

export const tasks: Extension = {
  title: 'Tasks',
  id: 'io.modelcontextprotocol/tasks',
  settings: {},
  specification:
    'https://github.com/modelcontextprotocol/ext-tasks/blob/main/specification/draft/tasks.md',
  inSource: /\/ext\/tasks\b/,
  // 2025-11-25 has `tasks/*` methods of its own, and its requests name no version.
  isUsedIn: (message) =>
    message?.result?.resultType === 'task' ||
    (methodOf(message)?.startsWith('tasks/') === true && versionOf(message) !== undefined),
};
