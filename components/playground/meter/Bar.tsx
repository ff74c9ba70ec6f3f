import type { ReactNode } from 'react';
import { PARTS, type Part } from '@/playground/engine/host/meter/meter-turns';
import styles from './Meter.module.css';

interface BarProps {
  parts: Partial<Record<Part, number>>;
  /** How many tokens fill its width. */
  most: number;
}

/** It only draws figures that stand beside it as text. */
export function Bar({ parts, most }: BarProps): ReactNode {
  return (
    <span className={styles.bar} aria-hidden>
      {PARTS.filter((part) => parts[part]).map((part) => (
        <i
          key={part}
          data-carries={part}
          style={{ width: `${((parts[part] ?? 0) / most) * 100}%` }}
        />
      ))}
    </span>
  );
}
