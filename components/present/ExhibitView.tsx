import { useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import { stepAt } from '@/playground/analysis/explain/step-of';
import { enlarge, linesOf } from '@/playground/analysis/present/enlarge';
import { exhibitOf, type Exhibit } from '@/playground/analysis/present/exhibit-of';
import type { Emphasis } from '@/playground/analysis/present/key-fields';
import type { Line, Room, Span } from '@/playground/analysis/present/lines';
import type { View } from '@/playground/engine/player/view';
import styles from './ExhibitView.module.css';
import { Fitted } from './Fitted';
import { WholeWords } from './SlideText';
import { turnLines } from './turn-lines';
import { useSize } from './use-size';

/** The size of one character of the code, as the style sheet sets it. */
const CELL = { width: 13.2, height: 30 };

interface ExhibitViewProps {
  view: View;
  emphasis?: Emphasis;
  showsTokens: boolean;
}

/** The selected event, as large as the room that is left allows. */
export function ExhibitView({ view, emphasis, showsTokens }: ExhibitViewProps): ReactNode {
  const { scenario, trace, cursor } = view;
  const box = useRef<HTMLDivElement>(null);
  const { width = 0, height = 0 } = useSize(box) ?? {};
  const rows = Math.floor(height / CELL.height);
  const columns = Math.floor(width / CELL.width) - 2;

  const { exhibit, scale } = useMemo(() => {
    function layOut(room: Room): Exhibit | undefined {
      if (room.rows === 0) return undefined;
      if (showsTokens) return { lines: turnLines(trace.events.slice(0, cursor)) };
      return exhibitOf(scenario, trace, cursor - 1, room, emphasis);
    }
    return enlarge(layOut, { rows, columns });
  }, [scenario, trace, cursor, rows, columns, emphasis, showsTokens]);

  return (
    <div
      ref={box}
      className={styles.exhibit}
      style={{ '--scale': scale } as CSSProperties}
      role="group"
      aria-label="This step’s message"
      data-role={stepAt(trace, cursor - 1)?.from.role}
    >
      {exhibit && 'quote' in exhibit && (
        <div className={styles.quote}>
          <Fitted sizes={[40, 20]}>
            <Stressed text={exhibit.quote} stress={exhibit.stress} />
          </Fitted>
        </div>
      )}
      {linesOf(exhibit).map((line, at) => (
        <Row key={at} {...line} />
      ))}
    </div>
  );
}

function Row({ indent, lead, name, text, tail, isMarked, stress }: Line): ReactNode {
  const Words = isMarked ? 'mark' : 'span';
  return (
    <div className={styles.line} style={{ '--indent': `${indent}ch` } as CSSProperties}>
      {lead}
      <Words>
        <span className={styles.name}>{name}</span>
        <span className={styles.text}>
          <Stressed text={text} stress={stress} />
        </span>
      </Words>
      {tail}
    </div>
  );
}

function Stressed({ text, stress }: { text: string; stress: Span | undefined }): ReactNode {
  if (!stress) return <WholeWords>{text}</WholeWords>;
  return (
    <>
      <WholeWords>{text.slice(0, stress[0])}</WholeWords>
      <strong className={styles.stress}>{text.slice(...stress)}</strong>
      <WholeWords>{text.slice(stress[1])}</WholeWords>
    </>
  );
}
