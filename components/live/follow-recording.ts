import { dismissNotice, notify, notifyOfProblem } from '@/components/playground/notice';
import { loadAnalysisFor } from '@/playground/analysis/rules/extensions/load';
import type { Bridge } from '@/playground/engine/live/bridge';
import type { BridgeReport } from '@/playground/engine/live/bridge-protocol';
import type { Player } from '@/playground/engine/player/player';
import { FollowedRecording } from '@/playground/engine/player/recording';
import { RecordingReader } from '@/playground/files/import/recording/read-recording';
import { messageOf } from '@/playground/trace/message-of';

/** Shows the file of `--follow` as it grows, until the player opens something else. */
export async function followRecording(player: Player, bridge: Bridge, file: string): Promise<void> {
  const name = file.split(/[/\\]/).at(-1) ?? file;
  const recording = new FollowedRecording(`Following ${name}`);
  await player.openRecording(recording, Infinity);

  let reader = new RecordingReader();
  let said = '';
  let lastAdded = Promise.resolve();
  function onReport(report: BridgeReport): void {
    if (report.type !== 'recorded') return;
    if (report.isWhole) reader = new RecordingReader();
    const { events, isWhole } = reader.read(report.text);
    lastAdded = lastAdded
      .then(() => loadAnalysisFor(events))
      .then(() => recording.add(events, isWhole));
    lastAdded.catch(sayLost);

    const remarks = reader.remarks.join(' ');
    if (remarks === said) return;
    said = remarks;
    if (remarks) notify(remarks);
    else dismissNotice();
  }

  function sayLost(error: unknown): void {
    notifyOfProblem(`“${name}” is no longer being followed. ${messageOf(error)}`);
  }

  bridge.listen('follow', onReport, recording.closed).catch(sayLost);
}
