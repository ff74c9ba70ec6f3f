import { useLive } from '@/components/live/live-state';
import { addToReview } from '@/components/review/under-review';
import { asNamedAtLaunch } from '@/playground/review/input/as-named-at-launch';
import { subjectInTrace } from '@/playground/review/input/subjects-in-trace';
import type { MaskedTrace } from '@/playground/secrets/masked-trace';

/** Hands the review page what a server has declared in a run. Returns whether there was anything. */
export function sendToReview(trace: MaskedTrace, server: string): boolean {
  // A fingerprint is of what the server really declared. The review masks what it shows.
  const subject = subjectInTrace(trace.unmasked(), server);
  if (!subject) return false;
  const { servers, named } = useLive.getState();
  const secrets = [...(servers.get(server)?.secrets ?? []), ...(subject.secrets ?? [])];
  addToReview({ subjects: [asNamedAtLaunch({ ...subject, secrets }, named)], remarks: [] });
  return true;
}
