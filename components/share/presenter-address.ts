import { can, type View } from '@/playground/engine/player/view';
import { partOf } from '@/playground/files/deck/part-of';
import { LinkError } from '@/playground/files/share/link';
import { linkTo } from '@/playground/files/share/link-to';
import { isStock } from '@/playground/files/share/shared-run';
import { keepRecording } from './kept-file';

/** Where to present this run from its start. What is the user's own in it goes along as a link. */
export async function presenterAddress(view: View): Promise<string> {
  const { scenario } = view;
  if (isStock(view)) return `/present/?scenario=${scenario.id}&transport=${scenario.transport}`;
  try {
    return `/present/#${(await linkTo({ ...view, cursor: 0 })).fragment}`;
  } catch (error) {
    if (!(error instanceof LinkError) || can(view, 'replay')) throw error;
    return keepRecording(partOf(view), [
      'This recording is too large for a link, so this address works only in this tab.',
    ]);
  }
}
