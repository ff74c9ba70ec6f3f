import type { CSSProperties, ReactNode } from 'react';
import { parse } from 'sugar-high/core';
import * as typescript from 'sugar-high/lang/typescript';
import styles from './Code.module.css';

interface CodeProps {
  source: string;
  label: string;
  /** Numbers the lines, starting here. */
  firstLine?: number;
  /** Gives this line `data-marked`, counting from 1. */
  markedLine?: number;
}

/** Highlighted TypeScript or JSON. */
export function Code({ source, label, firstLine, markedLine }: CodeProps): ReactNode {
  const { lines } = parse(source.trimEnd(), typescript);
  const numbering: CSSProperties = { counterReset: `line ${(firstLine ?? 1) - 1}` };

  return (
    <pre
      className={styles.code}
      style={numbering}
      data-numbered={firstLine !== undefined}
      role="group"
      aria-label={label}
      tabIndex={0}
    >
      <code>
        {lines.map(({ tokens }, index) => (
          <span
            key={index}
            className={styles.line}
            data-marked={index + 1 === markedLine || undefined}
          >
            {tokens.map(({ type, value }, position) =>
              styles[type] ? (
                <span key={position} className={styles[type]}>
                  {value}
                </span>
              ) : (
                value
              ),
            )}
            {'\n'}
          </span>
        ))}
      </code>
    </pre>
  );
}
