import { useEffect, useMemo, useReducer, useState } from 'react';
import type * as Rules from '@/playground/analysis/rules/check';
import { Findings } from '@/playground/analysis/rules/findings';
import { nextTask } from '@/playground/engine/time/next-task';
import type { MaskedTrace } from '@/playground/secrets/masked-trace';

/** Milliseconds of checking between two chances for the page to respond. */
const SLICE = 8;

/** The rule checker's findings for a growing trace. The rules load after the playground does. */
export function useFindings(trace: MaskedTrace): Findings | 'loading' | 'unavailable' {
  const [rules, setRules] = useState<typeof Rules | 'loading' | 'unavailable'>('loading');
  useEffect(() => {
    import('@/playground/analysis/rules/check').then(setRules, () => setRules('unavailable'));
  }, []);

  const findings = useMemo(
    () => (typeof rules === 'string' ? rules : new Findings(trace, rules.createChecker)),
    [rules, trace],
  );

  const [, redraw] = useReducer((times: number) => times + 1, 0);
  const { length } = trace;
  useEffect(() => {
    if (typeof findings === 'string') return;
    const wanted = new AbortController();
    const checkSome = (): void => {
      if (wanted.signal.aborted) return;
      const last = findings.all().at(-1);
      if (!findings.catchUp(performance.now() + SLICE)) void nextTask().then(checkSome);
      if (findings.all().at(-1) !== last) redraw();
    };
    // One step is checked at once, so that its findings are drawn with it. More would delay that.
    if (length - findings.checked() <= 1) checkSome();
    else requestAnimationFrame(() => void nextTask().then(checkSome));
    return () => wanted.abort();
  }, [findings, length]);

  return findings;
}
