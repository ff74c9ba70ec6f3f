import type { ReactNode } from 'react';
import { DebugCard } from '@/components/lesson/debugging/DebugCard';
import { recordDebugCase } from '@/lessons/record-debug-case';

/**
 * The debugging case in the lesson's folder `debugging/<id>/`. With `is="extra"`, which the outline
 * reads, the lesson is complete without it.
 *
 * @example <DebugCase id="lost-number" />
 */
export async function DebugCase({ id }: { id: string }): Promise<ReactNode> {
  return <DebugCard file={await recordDebugCase(id)} />;
}
