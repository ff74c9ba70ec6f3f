import type { ExtensionRules } from '..';
import { HOST_RULES } from './host-rules';
import { HostWatcher } from './host-watcher';
import { SERVER_RULES } from './server-rules';

export const rules: ExtensionRules = {
  rules: [...SERVER_RULES, ...Object.values(HOST_RULES)],
  createWatch() {
    const watcher = new HostWatcher();
    return (event, _, seen) => watcher.add(event, seen);
  },
};
