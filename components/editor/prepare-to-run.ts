import { prepareSandbox } from '@/components/sandbox/load-runtime';
import { runtimeFor } from '@/playground/engine/sandbox/runtimes';

/** Fetches what running this file will need. A failure is left for that run to meet and report. */
export function prepareToRun(source: string, kind: 'server' | 'client'): Promise<unknown> {
  return Promise.allSettled([
    import('@/playground/engine/sandbox/compile'),
    prepareSandbox(runtimeFor(source, kind)),
  ]);
}
