import type { Panels } from '..';

export const panels: Panels = {};
