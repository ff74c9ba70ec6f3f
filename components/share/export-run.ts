import { notify } from '@/components/playground/notice';
import { wordHidden } from '@/components/playground/word-hidden';
import { download } from '@/components/ui/download';
import { can, type View } from '@/playground/engine/player/view';
import { writeTraceFile } from '@/playground/files/share/trace-file';
import { countHidden } from '@/playground/secrets/masked-trace';

export function exportTrace(view: View): void {
  exportRun(view, 'trace.json', writeTraceFile(view.trace));
}

/** Downloads a file that was made from a run. Of a real server's run, it says what is in it. */
export function exportRun(view: View, extension: string, text: string, type?: string): void {
  const name = `${view.scenario.id}.${extension}`;
  download(name, text, type);
  if (can(view, 'replay')) return;
  notify(`Saved as ${name}. ${wordHidden(countHidden(text), { isRecording: true })}`);
}
