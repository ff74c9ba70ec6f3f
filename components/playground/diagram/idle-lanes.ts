import { idleRoles } from '@/playground/analysis/diagram/idle-roles';
import type { Role } from '@/playground/analysis/explain/step';
import type { View } from '@/playground/engine/player/view';

/** The roles that get no lane. A guided run keeps them all, so that none moves as it plays. */
export function idleLanes({ kind, scenario, trace, held }: View): readonly Role[] | undefined {
  const isGuided = kind !== 'recording' && !scenario.isOpenEnded;
  return isGuided ? undefined : idleRoles(trace, held);
}
