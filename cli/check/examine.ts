import { setTimeout } from 'node:timers/promises';
import { offeringOf } from '@/playground/analysis/explain/offerings';
import { unacknowledgedIn } from '@/playground/analysis/explain/sent-requests';
import { advance } from '@/playground/engine/run/advance';
import { CANCEL } from '@/playground/engine/run/courses';
import type { MaskedTrace } from '@/playground/secrets/masked-trace';
import type { Decision } from '@/playground/trace/decision';
import { LIMITS } from '@/playground/trace/limits';
import { liveServerOf, startLiveRun } from '../targets/start-live-run';
import { extensionChecksFor } from './extensions';
import type { LiveCheck } from './parse-check-options';
import { probesFor } from './probes';

/** Milliseconds between looks for the response to a notification. */
const POLL = 20;

/** Connects, lists, makes the calls that were asked for, sends the probes, and hangs up. */
export async function examine(check: LiveCheck): Promise<MaskedTrace> {
  const { target, calls, client } = check;
  const { name: server } = target;
  const run = await startLiveRun(server, liveServerOf(target), client);
  const { trace } = run;
  const settle = (): Promise<boolean> => advance(run, CANCEL);
  const isConnected = (): boolean => offeringOf(trace, server)?.status === 'connected';
  const isAwaitingResponse = (): boolean => unacknowledgedIn(trace).length > 0;
  const hasFailedSince = (position: number): boolean =>
    trace.events.slice(position).some(({ type }) => type === 'failure') || isAwaitingResponse();

  async function make(decision: Decision): Promise<void> {
    if (run.isStopped) return;
    await run.decide(decision);
    await settle();
  }

  async function awaitNotification(): Promise<void> {
    const deadline = run.now + (client.timeout ?? LIMITS.requestTime);
    while (
      isAwaitingResponse() &&
      trace.events.at(-1)?.type !== 'stream-end' &&
      run.now < deadline
    ) {
      await setTimeout(POLL);
      await settle();
    }
  }

  try {
    await settle();
    for (const params of calls) {
      await make({ type: 'request', server, method: 'tools/call', params });
    }
    for (const check of extensionChecksFor(trace, server)) {
      for (const decision of check.decisions?.(trace, server) ?? []) {
        if (!isConnected()) break;
        await make(decision);
      }
    }
    const start = trace.length;
    for (const probe of probesFor(trace, server)) {
      // A server that has left one probe unanswered would keep each of the others waiting too.
      if (!isConnected() || hasFailedSince(start)) break;
      await make(probe);
      await awaitNotification();
    }
    await make({ type: 'remove-server', server });
    return run.masked.trace;
  } finally {
    run.dispose();
  }
}
