import { declaredExtensions } from '../../../../protocol/extensions';
import { isVisibleTo } from '../../../../protocol/extensions/view-tools';
import { offeringOf } from '../../../explain/offerings';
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
  wouldOffer(trace, server, tools) {
    const isOn = declaredExtensions(offeringOf(trace, server)?.clientCapabilities).includes('apps');
    return isOn ? tools.filter((tool) => isVisibleTo('model', tool)) : tools;
  },
};
