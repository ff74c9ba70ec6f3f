import type { ExtensionRules } from '..';
import { MESSAGE_RULES } from './message-rules';
import { toolsForSkills } from './on-offer';
import { createWatch, WATCHED_RULES } from './watch-entries';

export const rules: ExtensionRules = {
  rules: [...MESSAGE_RULES, ...WATCHED_RULES],
  createWatch,
  wouldOffer: (trace, server, tools) => [...toolsForSkills(trace, server), ...tools],
};
