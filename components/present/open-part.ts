import { count } from '@/playground/analysis/explain/phrasing';
import type { Player } from '@/playground/engine/player/player';
import { Recording } from '@/playground/engine/player/recording';
import { toStop } from '@/playground/engine/run/courses';
import { eventsOf, scenarioOfPart } from '@/playground/files/deck/play-part';
import type { SharedRun } from '@/playground/files/share/schema';
import { asShared } from '@/playground/files/share/shared-run';
import { titleOf, type PresentedPart } from './presentation';

/** How far a run has got, and by which decisions. */
export type Progress = Pick<SharedRun, 'decisions' | 'length'>;

/**
 * Opens a part at its first slide, with its run made as far as `progress`. It throws if there is
 * nothing to show, and resolves with any lesser problem.
 */
export async function openPart(
  player: Player,
  part: PresentedPart,
  progress: Progress | undefined = part.run,
): Promise<string | undefined> {
  const { recording, stop } = part;
  if (recording) {
    await player.openRecording(new Recording(titleOf(part), eventsOf(recording)), 0);
    failIfClosed(player);
    return undefined;
  }

  const scenario = scenarioOfPart(part, part.given);
  if (progress) {
    const course = asShared({ ...progress, scenario, cursor: 0 });
    await player.open(scenario, course, 0);
    failIfClosed(player);
    const { length } = player.view();
    if (length >= progress.length) return undefined;
    const extent = `${length} of its ${count(progress.length, 'step')}`;
    return `This run stopped after ${extent}. ${course.refusal ?? 'Nothing more happens there.'}`;
  }

  if (stop) await player.open(scenario, toStop(stop));
  const missed = player.view().problem;
  if (!stop || missed) await player.open(scenario);
  failIfClosed(player);
  return missed;
}

function failIfClosed(player: Player): void {
  const { problem } = player.view();
  if (problem) throw new Error(problem);
}
