import { useRef, type CSSProperties, type ReactNode } from 'react';
import { stepAt } from '@/playground/analysis/explain/step-of';
import { exhibitOf } from '@/playground/analysis/present/exhibit-of';
import type { Line } from '@/playground/analysis/present/fit-json';
import type { View } from '@/playground/engine/player/view';
import styles from './ExhibitView.module.css';
import { turnLines } from './turn-lines';
import { useSize } from './use-size';

/** The size of one character of the code, as the style sheet sets it. */
const CELL = { width: 13.2, height: 30 };

/** The selected event, as large as the room that is left allows. */
export function ExhibitView({ view, mark }: { view: View; mark?: string[] }): ReactNode {
  const { scenario, trace, cursor } = view;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  // The slide before a reply has already shown its words, as the model's answer.
  const showsTokens = scenario.showsTokens && trace.events[cursor - 1]?.type === 'reply';
  const exhibit = showsTokens
    ? { lines: turnLines(trace.events.slice(0, cursor)) }
    : size &&
      exhibitOf(
        scenario,
        trace,
        cursor - 1,
        {
          rows: Math.floor(size.height / CELL.height),
          columns: Math.floor(size.width / CELL.width) - 2,
        },
        mark,
      );

  return (
    <div
      ref={box}
      className={styles.exhibit}
      role="group"
      aria-label="This step’s message"
      data-role={stepAt(trace, cursor - 1)?.from.role}
    >
      {exhibit && 'quote' in exhibit && <p className={styles.quote}>{exhibit.quote}</p>}
      {exhibit && 'lines' in exhibit && exhibit.lines.map((line, at) => <Row key={at} {...line} />)}
    </div>
  );
}

function Row({ indent, lead, name, text, tail, isMarked }: Line): ReactNode {
  const Words = isMarked ? 'mark' : 'span';
  return (
    <div className={styles.line} style={{ '--indent': `${indent}ch` } as CSSProperties}>
      {lead}
      <Words>
        <span className={styles.name}>{name}</span>
        <span className={styles.text}>{text}</span>
      </Words>
      {tail}
    </div>
  );
}
