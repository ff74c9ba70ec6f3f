import { dismissNotice, notify } from '@/components/playground/notice';
import { pause } from '@/components/playground/settings';
import { readText } from '@/components/ui/read-text';
import { importTrace } from '@/playground/import/import-trace';
import { checkSize } from '@/playground/import/imported';
import type { Player } from '@/playground/run/player';
import { messageOf } from '@/playground/trace/message-of';

/** Shows a trace or a log as a recording. If it cannot be read, the open run stays. */
export async function openFile(player: Player, file: File): Promise<void> {
  try {
    checkSize(file.size);
    const { events, remarks } = importTrace(await readText(file));
    pause();
    // A link in the address would otherwise be taken for this file's.
    history.replaceState(null, '', location.pathname);
    await player.openRecording(file.name, events);
    if (remarks.length > 0) notify(remarks.join(' '));
    else dismissNotice();
  } catch (error) {
    const cause = messageOf(error);
    notify(`“${file.name}” was not imported. ${cause}`, { isProblem: true });
  }
}
