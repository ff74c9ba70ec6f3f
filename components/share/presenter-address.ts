import type { View } from '@/playground/engine/player/view';
import { linkTo } from '@/playground/files/share/link-to';
import { isStock } from '@/playground/files/share/shared-run';

/** Where to present this run from its start. What is the user's own in it goes along as a link. */
export async function presenterAddress(view: View): Promise<string> {
  const { scenario } = view;
  return isStock(view)
    ? `/present/?scenario=${scenario.id}&transport=${scenario.transport}`
    : `/present/#${(await linkTo({ ...view, cursor: 0 })).fragment}`;
}
