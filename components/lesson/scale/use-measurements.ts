import { useEffect, useState } from 'react';
import { IN_BROWSER } from '@/components/playground/in-browser';
import { STRATEGIES, type Strategy } from '@/playground/content/scenarios/tools-at-scale';
import { messageOf } from '@/playground/trace/message-of';
import { measure, type Measurement } from './measure';

interface Measured {
  operations: number;
  byStrategy: Record<Strategy, Measurement>;
}

/** A run always gives the same figures, so each size is measured once. */
const measured = new Map<number, Measured>();
let lastInLine: Promise<unknown> = Promise.resolve();

/** One run at a time. A size that the slider has left is given up after its current run. */
async function measureAll(operations: number, signal: AbortSignal): Promise<Measured> {
  const entries: [Strategy, Measurement][] = [];
  for (const strategy of STRATEGIES) {
    signal.throwIfAborted();
    entries.push([strategy, await measure(strategy, operations, IN_BROWSER)]);
  }
  const all = { operations, byStrategy: Object.fromEntries(entries) as Measured['byStrategy'] };
  measured.set(operations, all);
  return all;
}

/** The figures for this size. Until they are in, those that were last shown. */
export function useMeasurements(operations: number | undefined): {
  shown?: Measured;
  failure?: string;
  retry: () => void;
} {
  const [latest, setLatest] = useState<Measured>();
  const [failed, setFailed] = useState<{ operations: number; cause: string }>();
  const failure = failed && failed.operations === operations ? failed.cause : undefined;
  const ready = operations === undefined ? undefined : measured.get(operations);
  if (ready && ready !== latest) setLatest(ready);

  useEffect(() => {
    if (operations === undefined || ready || failure !== undefined) return;
    const wanted = new AbortController();
    const { signal } = wanted;
    lastInLine = lastInLine
      .then(() => measureAll(operations, signal))
      .then(setLatest, (error: unknown) => {
        if (!signal.aborted) setFailed({ operations, cause: messageOf(error) });
      });
    return () => wanted.abort();
  }, [operations, ready, failure]);

  return { shown: ready ?? latest, failure, retry: () => setFailed(undefined) };
}
