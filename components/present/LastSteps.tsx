import type { ReactNode } from 'react';
import { idleLanes } from '@/components/playground/diagram/idle-lanes';
import { StillDiagram } from '@/components/playground/diagram/StillDiagram';
import { lanesFor } from '@/playground/analysis/diagram/lanes';
import { modelAt } from '@/playground/analysis/explain/model-at';
import { stepAt } from '@/playground/analysis/explain/step-of';
import { withoutVerdict } from '@/playground/analysis/explain/without-verdict';
import type { View } from '@/playground/engine/player/view';
import styles from './Slide.module.css';

const ROWS = 2;

/** The selected step and the one before it, which is enough to see a request with its response. */
export function LastSteps({ view, isPuzzle }: { view: View; isPuzzle: boolean }): ReactNode {
  const { servers, trace, cursor } = view;
  const first = Math.max(0, cursor - ROWS);
  const steps = trace.events
    .slice(first, cursor)
    .flatMap((_, at) => stepAt(trace, first + at) ?? [])
    .map((step) => (isPuzzle ? withoutVerdict(step) : step));
  const names = servers.map(({ name }) => name);

  return (
    <div className={styles.steps}>
      <StillDiagram
        key={cursor}
        lanes={lanesFor(names, trace, idleLanes(view))}
        model={modelAt(trace, cursor - 1)}
        steps={steps}
        trace={trace}
        rows={ROWS}
        marksLast
      />
    </div>
  );
}
