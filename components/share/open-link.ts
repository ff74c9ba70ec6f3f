import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { isKept, positionsOfCalls, useKeptRun } from '@/components/playground/kept-run';
import { notify, notifyOfProblem } from '@/components/playground/notice';
import { count } from '@/playground/analysis/explain/phrasing';
import { sourceOf } from '@/playground/content/source-of';
import type { Player } from '@/playground/engine/player/player';
import { Recording } from '@/playground/engine/player/recording';
import { readTraceFile } from '@/playground/files/import/import-trace';
import { ImportError } from '@/playground/files/import/imported';
import { LinkError, readLink } from '@/playground/files/share/link';
import { recordingTitle } from '@/playground/files/share/recording-title';
import type { SharedRecording, SharedRun } from '@/playground/files/share/schema';
import { asShared, scenarioOf } from '@/playground/files/share/shared-run';
import { maskTrace } from '@/playground/secrets/masked-trace';
import { hasEditedCode, type ServerSpec } from '@/playground/trace/server-spec';
import { useLinkedCode } from './linked-code';

/** Replays a link's run. It returns false, having said why, if there is no run to show. */
export async function openLink(player: Player, fragment: string): Promise<boolean> {
  let shared: SharedRun | SharedRecording;
  try {
    shared = await readLink(fragment);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return refuse(error.message);
  }
  return 'events' in shared ? openRecording(player, shared) : openRun(player, shared, fragment);
}

async function openRecording(
  player: Player,
  { events, cursor }: SharedRecording,
): Promise<boolean> {
  try {
    const trace = readTraceFile({ version: 1, events });
    const title = recordingTitle(maskTrace(trace.events));
    await player.openRecording(new Recording(title, trace.events), cursor);
    return true;
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    return refuse(error.message);
  }
}

async function openRun(player: Player, shared: SharedRun, fragment: string): Promise<boolean> {
  const course = asShared(shared);
  await player.open(scenarioOf(shared), course, shared.cursor);
  const { servers, length, problem } = player.view();
  if (problem) return refuse(problem);

  if (isKept(player)) {
    useLinkedCode.setState({ files: new Map(servers.map((spec) => [spec.name, fileOf(spec)])) });
    useKeptRun.setState({ linkedCalls: positionsOfCalls(player.view()).length });
  }
  const isOwn = fragment === useKeptRun.getState().presented;
  if (length < shared.length) {
    const extent = `${length} of its ${count(shared.length, 'step')}`;
    notifyOfProblem(
      `This link’s run stopped after ${extent}. ${course.refusal ?? 'Nothing more happens there.'}`,
    );
  } else if (!isOwn && hasEditedCode(servers)) {
    notify(
      'This run came from a link, with code that its sender edited. Your own code is untouched.',
    );
  }
  return true;
}

function refuse(cause: string): false {
  notifyOfProblem(`This link could not be opened. ${cause}`);
  return false;
}

function fileOf(spec: ServerSpec): { id: string; initial: string } {
  const initial = sourceOf(spec);
  return {
    id: `link/${spec.name}-${bytesToHex(sha256(utf8ToBytes(initial))).slice(0, 8)}`,
    initial,
  };
}
