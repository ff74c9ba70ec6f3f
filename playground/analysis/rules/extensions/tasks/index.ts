import type { ExtensionRules } from '..';

export const rules: ExtensionRules = { rules: [] };
