import type { CSSProperties, ReactNode } from 'react';
import { ROW_HEIGHT } from '@/playground/analysis/diagram/lanes';
import { inWords, type Step } from '@/playground/analysis/explain/step';
import type { Trace } from '@/playground/trace/trace';
import { Arrow } from './Arrow';
import styles from './Diagram.module.css';
import { LaneHeads, Lifelines, type LaneHeadsProps } from './Lanes';

interface StillDiagramProps extends LaneHeadsProps {
  steps: Step[];
  /** Where the steps are from, for the names that its servers declare. */
  trace?: Trace;
  /** How many rows to leave room for. */
  rows?: number;
  /** Marks the last step as the one that is happening. */
  marksLast?: boolean;
}

/** The sequence diagram as a picture, which needs no script. */
export function StillDiagram(props: StillDiagramProps): ReactNode {
  const { lanes, steps, rows = steps.length + 0.4, marksLast } = props;
  const now = marksLast ? steps.length - 1 : undefined;
  return (
    <div
      className={styles.diagram}
      style={{ '--row': `${ROW_HEIGHT}px` } as CSSProperties}
      role="img"
      aria-label={`Sequence diagram. ${steps.map((step) => inWords(step, props.trace).replace(/\.$/, '')).join('. ')}.`}
    >
      <LaneHeads lanes={lanes} model={props.model} />
      <div className={styles.body} style={{ height: rows * ROW_HEIGHT }}>
        <Lifelines lanes={lanes} />
        {steps.map((step, position) => (
          <div
            key={position}
            className={styles.plainRow}
            data-now={position === now || undefined}
            style={{ top: position * ROW_HEIGHT }}
          >
            <Arrow step={step} lanes={lanes} when={position === now ? 'now' : 'past'} />
          </div>
        ))}
      </div>
    </div>
  );
}
