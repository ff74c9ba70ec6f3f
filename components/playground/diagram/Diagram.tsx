import { TriangleAlert, UnfoldVertical } from 'lucide-react';
import {
  useId,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { chosenRows, foldedRows, foldsIn, type Folded } from '@/playground/analysis/diagram/folds';
import { lanesFor, ROW_HEIGHT, type Lanes } from '@/playground/analysis/diagram/lanes';
import { modelAt } from '@/playground/analysis/explain/model-at';
import { count } from '@/playground/analysis/explain/phrasing';
import { inWords, type Role, type Step } from '@/playground/analysis/explain/step';
import { stepAt, stepOf } from '@/playground/analysis/explain/step-of';
import type { Finding } from '@/playground/analysis/rules/rule';
import type { Markers } from '../cue';
import type { PlayerProps } from '../player-props';
import { Arrow } from './Arrow';
import styles from './Diagram.module.css';
import { LaneHeads, Lifelines } from './Lanes';
import { useVisibleRows } from './use-visible-rows';

interface DiagramProps extends PlayerProps {
  markers?: Markers;
  findingsAt?: (position: number) => readonly Finding[];
  /** The positions of the events to show. Left out, all of them. */
  only?: readonly number[];
  /** The roles that get no lane. */
  idle?: readonly Role[];
  /** Numbers rows by their position, where there are no `markers`. */
  numbering?: { numberAt: (position: number) => number | undefined; highlighted?: number };
  /** Changes what the rows say. */
  reword?: (step: Step) => Step;
  onSelect?: () => void;
}

export function Diagram(props: DiagramProps): ReactNode {
  const { player, view, markers, findingsAt, only, idle, numbering, reword, onSelect } = props;
  const { trace, cursor, length, held, servers } = view;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);

  const [opened, setOpened] = useState({ trace, folds: [] as Folded[] });
  const unfolded = opened.trace === trace ? opened.folds : [];
  const mustShow = (position: number): boolean =>
    position === cursor - 1 ||
    Boolean(findingsAt?.(position).length) ||
    unfolded.some(({ start, end }) => start <= position && position <= end);
  const all = only ? chosenRows(only) : foldedRows(length, foldsIn(trace, mustShow));
  const { total } = all;
  const selected = all.indexOf(cursor - 1);
  const rows = useVisibleRows(scroller, selected, total);
  const lanes = lanesFor(
    servers.map(({ name }) => name),
    trace,
    idle,
  );
  const heldStep = !only && held && stepOf(trace, held, length);

  /** A fold is entered at its nearer end, and the selected event is never folded. */
  function positionOf(index: number): number | undefined {
    const found = all.at(index);
    return typeof found === 'object' ? (index < selected ? found.end : found.start) : found;
  }

  function seek(index: number): void {
    const position = positionOf(Math.max(0, index));
    if (position !== undefined) void player.seek(position + 1);
  }

  function moveWithKeys(event: KeyboardEvent): void {
    const moves = { ArrowUp: selected - 1, ArrowDown: selected + 1, Home: 0, End: total - 1 };
    if (event.key === 'Enter') onSelect?.();
    if (!Object.hasOwn(moves, event.key)) return;
    event.preventDefault();
    seek(moves[event.key as keyof typeof moves]);
  }

  function markerAt(position: number): number | undefined {
    if (numbering) return numbering.numberAt(position);
    const topic = markers && stepAt(trace, position)?.topic;
    return (topic && markers.topics.findIndex((topics) => topics.includes(topic)) + 1) || undefined;
  }

  function row(index: number): ReactNode {
    const position = all.at(index) ?? index;
    if (typeof position === 'object') {
      const onOpen = (): void => setOpened({ trace, folds: [...unfolded, position] });
      return (
        <FoldRow key={position.start} fold={position} place={[index, total]} onOpen={onOpen} />
      );
    }
    const found = stepAt(trace, position);
    const step = found && (reword?.(found) ?? found);
    const marker = markerAt(position);
    const when = position + 1 === cursor ? 'now' : position < cursor ? 'past' : 'later';
    if (!step) return null;

    return (
      <Row
        key={position}
        id={`${id}${position}`}
        step={step}
        words={inWords(step, trace)}
        lanes={lanes}
        place={[index, total]}
        when={when}
        marker={when === 'now' || marker !== markerAt(position - 1) ? marker : undefined}
        isHighlighted={marker !== undefined && marker === (markers ?? numbering)?.highlighted}
        findings={findingsAt?.(position)}
        onSelect={() => {
          seek(index);
          onSelect?.();
        }}
        onHover={(isOver) => markers?.onHighlight(isOver ? marker : undefined)}
      />
    );
  }

  return (
    <div
      className={styles.diagram}
      style={{ '--columns': lanes.columns, '--row': `${ROW_HEIGHT}px` } as CSSProperties}
      data-marked={(markers ?? numbering ?? findingsAt) && ''}
    >
      <div ref={scroller} className={styles.scroller}>
        <LaneHeads lanes={lanes} model={modelAt(trace, cursor - 1)} />
        <div className={styles.body} style={{ minHeight: (total + 2) * ROW_HEIGHT }}>
          <Lifelines lanes={lanes} />
          <div
            className={styles.rows}
            role="listbox"
            aria-label="Sequence diagram"
            aria-activedescendant={
              rows.includes(selected) ? `${id}${positionOf(selected) ?? ''}` : undefined
            }
            tabIndex={0}
            onKeyDown={moveWithKeys}
          >
            {rows.map(row)}
          </div>
          {heldStep && (
            <div
              className={styles.plainRow}
              style={{ top: total * ROW_HEIGHT }}
              role="img"
              aria-label={`Held, not yet delivered: ${inWords(heldStep, trace)}`}
              title="Held: this has not happened yet. Step lets it through."
            >
              <Arrow step={heldStep} lanes={lanes} when="held" />
            </div>
          )}
        </div>
      </div>
    </div>
  );
}

interface RowProps {
  id: string;
  step: Step;
  lanes: Lanes;
  /** Its place among the rows that are shown, and how many of those there are. */
  place: [index: number, total: number];
  when: 'past' | 'now' | 'later';
  /** The lesson's number for it, if that is to be shown. */
  marker?: number;
  words: string;
  isHighlighted: boolean;
  findings?: readonly Finding[];
  onSelect: () => void;
  onHover: (isOver: boolean) => void;
}

function Row(props: RowProps): ReactNode {
  const { id, step, lanes, when, marker, findings = [], onSelect, onHover } = props;
  const [index, total] = props.place;
  const level =
    findings.find(({ rule }) => rule.level === 'MUST')?.rule.level ?? findings[0]?.rule.level;

  return (
    <div
      id={id}
      className={styles.row}
      style={{ top: index * ROW_HEIGHT }}
      role="option"
      aria-selected={when === 'now'}
      aria-posinset={index + 1}
      aria-setsize={total}
      aria-label={`${props.words}${level ? `. Breaks a ${level}` : ''}`}
      aria-description={marker === undefined ? undefined : `Number ${marker} in the lesson`}
      data-highlighted={props.isHighlighted || undefined}
      onClick={onSelect}
      onPointerEnter={() => onHover(true)}
      onPointerLeave={() => onHover(false)}
    >
      {marker !== undefined && <span className={styles.marker}>{marker}</span>}
      <Arrow step={step} lanes={lanes} when={when} />
      {level && (
        <span className={styles.breach} data-level={level} title={`Breaks a ${level}`}>
          <TriangleAlert size={13} aria-hidden />
        </span>
      )}
    </div>
  );
}

interface FoldRowProps extends Pick<RowProps, 'place'> {
  fold: Folded;
  onOpen: () => void;
}

function FoldRow({ fold, place: [index, total], onOpen }: FoldRowProps): ReactNode {
  return (
    <div
      className={`${styles.row} ${styles.fold}`}
      style={{ top: index * ROW_HEIGHT }}
      role="option"
      aria-selected={false}
      aria-posinset={index + 1}
      aria-setsize={total}
      title="Show them"
      onClick={onOpen}
    >
      <span>
        <UnfoldVertical size={13} aria-hidden />
        {count(fold.count, `more ${fold.noun}`)}
      </span>
    </div>
  );
}
