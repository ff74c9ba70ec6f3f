import type { Panels } from '..';
import { Evidence } from './Evidence';
import { InContext } from './InContext';
import { VerdictAtStep, VerdictOnOutcome } from './ReadVerdict';
import { SkillList } from './SkillList';

export const panels: Panels = {
  step: VerdictAtStep,
  evidence: Evidence,
  knowledge: InContext,
  use: SkillList,
  outcome: VerdictOnOutcome,
};
