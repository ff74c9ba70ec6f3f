import { useLive } from '@/components/live/live-state';
import { addToReview } from '@/components/review/under-review';
import { offeringOf } from '@/playground/analysis/explain/offerings';
import type { Player } from '@/playground/engine/player/player';
import { can, type View } from '@/playground/engine/player/view';
import { methodOf } from '@/playground/protocol/message';
import { asNamedAtLaunch } from '@/playground/review/input/as-named-at-launch';
import { furtherRequests } from '@/playground/review/input/further-requests';
import { subjectInTrace } from '@/playground/review/input/subjects-in-trace';
import type { Trace } from '@/playground/trace/trace';

/** Milliseconds. A list may never come, and the review says what it has not seen. */
const LONGEST_LISTING = 5000;

/**
 * Reads what a server's lists only point at, and hands the review page all that it has declared in
 * the run. Returns whether there was anything, and the person still wants it.
 */
export async function sendToReview(
  player: Player,
  server: string,
  signal: AbortSignal,
): Promise<boolean> {
  // A fingerprint is of what the server really declared. The review masks what it shows.
  const traceNow = (): Trace => player.view().trace.unmasked();
  const trace = traceNow();
  const isWanted = (): boolean => !signal.aborted && traceNow() === trace;
  const isFree = (): boolean =>
    isWanted() &&
    can(player.view(), 'decide') &&
    offeringOf(trace, server)?.status === 'connected' &&
    trace.openQuestions().length === 0;

  await Promise.race([
    until(player, () => !isListing(player.view(), server) || !isFree()),
    new Promise((resolve) => setTimeout(resolve, LONGEST_LISTING)),
  ]);

  for (const request of furtherRequests(trace, server)) {
    if (!isFree()) break;
    const start = trace.length;
    await player.append(request);
    const action = trace.events.findIndex((event, at) => at >= start && event.type === 'action');
    if (action < 0) break;
    await until(player, () => trace.answerTo(action) !== undefined || !isFree());
  }

  const subject = isWanted() ? subjectInTrace(trace, server) : undefined;
  if (!subject) return false;
  const { servers, named } = useLive.getState();
  const secrets = [...(servers.get(server)?.secrets ?? []), ...(subject.secrets ?? [])];
  addToReview({ subjects: [asNamedAtLaunch({ ...subject, secrets }, named)], remarks: [] });
  return true;
}

/** The client asks for one list after another as it connects, and Review can be pressed before the last. */
function isListing({ trace, kind, goal, holds, held }: View, server: string): boolean {
  if (holds || (kind !== 'live' && goal !== 'rush')) return false;
  if (held && offeringOf(trace, server)?.actions.length === 0) return true;
  return trace
    .openRequests()
    .some(({ event }) => event.server === server && methodOf(event.message)?.endsWith('/list'));
}

function until(player: Player, isDone: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!isDone()) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = player.subscribe(look);
    look();
  });
}
