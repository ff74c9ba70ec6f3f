import type { ExtensionRules } from '..';
import { HISTORY_RULES } from './history-rules';
import { MESSAGE_RULES } from './message-rules';
import { taskShape } from './task-shape';
import { TaskWatcher } from './task-watcher';

export const rules: ExtensionRules = {
  rules: [...MESSAGE_RULES, ...HISTORY_RULES, taskShape],
  createWatch() {
    const watcher = new TaskWatcher();
    return (event, _, seen) => watcher.add(event, seen);
  },
};
