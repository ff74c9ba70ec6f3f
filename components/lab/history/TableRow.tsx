import { CornerDownRight, Repeat } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { ROW_HEIGHT } from '@/playground/analysis/diagram/lanes';
import { count, wordSize } from '@/playground/analysis/explain/phrasing';
import { shownName } from '@/playground/analysis/explain/shown-name';
import { wordDuration } from '@/playground/analysis/history/duration-of';
import type { Row } from '@/playground/analysis/history/history';
import { readRow, type RowFacts } from '@/playground/analysis/history/read-row';
import type { View } from '@/playground/engine/player/view';
import { callAgain } from '../call-again';
import styles from './CallTable.module.css';

interface TableRowProps {
  id: string;
  view: View;
  row: Row;
  index: number;
  isSelected: boolean;
  onSelect: (part: 'request' | 'answer') => void;
}

export function TableRow({ id, view, row, index, isSelected, onSelect }: TableRowProps): ReactNode {
  const facts = readRow(view.trace, row, view.kind === 'recording');
  const { method, subject, status } = facts;
  const { is, call, sent } = row;
  const again = is === 'call' ? callAgain(view, sent.event) : undefined;
  const notes = [
    is === 'call' && call.length > 1 && count(call.length, 'round'),
    sent.event.from === 'server' && 'from the server',
    is === 'call' && view.servers.length > 1 && shownName(view.trace, sent.event.server),
  ];
  const note = notes.filter(Boolean).join(' · ');

  const only = (act: () => void) => (event: MouseEvent) => {
    event.stopPropagation();
    act();
  };

  return (
    <div
      id={id}
      className={styles.row}
      style={{ top: index * ROW_HEIGHT }}
      role="row"
      aria-rowindex={index + 2}
      aria-selected={isSelected}
      data-is={is}
      data-no-subject={note || (is !== 'round' && subject) ? undefined : ''}
      onClick={() => onSelect('request')}
    >
      <span role="gridcell" title={method}>
        {is !== 'call' && <CornerDownRight size={12} aria-hidden />}
        {is === 'round' ? `round ${call.indexOf(sent) + 1}` : method}
      </span>
      <span role="gridcell" title={[subject, note].filter(Boolean).join(' · ')}>
        {is !== 'round' && subject} {note && <small>{note}</small>}
      </span>
      <span role="gridcell" data-tone={status?.tone}>
        {facts.ending === undefined ? (
          status?.text
        ) : (
          <button
            type="button"
            className={styles.answer}
            tabIndex={-1}
            title="Show the answer"
            onClick={only(() => onSelect('answer'))}
          >
            {status?.text}
          </button>
        )}
      </span>
      <DurationCell
        facts={facts}
        isQuestion={is === 'question'}
        isSimulated={view.kind === 'simulated'}
      />
      <SizeCell facts={facts} />
      <span role="gridcell">
        {again && (
          <Button
            variant="quiet"
            size="small"
            tabIndex={isSelected ? 0 : -1}
            aria-label="Call again"
            aria-disabled={again.whyNot !== undefined}
            title={again.whyNot ?? 'Call again'}
            onClick={only(again.open)}
          >
            <Repeat aria-hidden />
          </Button>
        )}
      </span>
    </div>
  );
}

interface DurationCellProps {
  facts: RowFacts;
  isQuestion: boolean;
  isSimulated: boolean;
}

function DurationCell({ facts, isQuestion, isSimulated }: DurationCellProps): ReactNode {
  const { duration } = facts;
  if (duration === undefined) return <span role="gridcell" />;
  if (duration === 'unknown') {
    return (
      <span role="gridcell" data-tone="open" title="The file has no times for this">
        unknown
      </span>
    );
  }

  // The simulated clock stands still while a server works, unless that sets a timer.
  const words = isSimulated && duration.milliseconds === 0 ? '0 ms' : wordDuration(duration);
  return isQuestion ? (
    <span role="gridcell" data-tone="open" title="The client’s time, which the call’s leaves out">
      ({words})
    </span>
  ) : (
    <span role="gridcell">{words}</span>
  );
}

function SizeCell({ facts }: { facts: RowFacts }): ReactNode {
  const { sent, answered, size, isSizeRough } = facts;
  const answer = answered === undefined ? '' : `, answered with ${count(answered, 'byte')}`;
  return (
    <span
      role="gridcell"
      title={
        sent === undefined ? 'The log does not show it' : `Sent ${count(sent, 'byte')}${answer}`
      }
    >
      {size !== undefined && `${isSizeRough ? '≈' : ''}${wordSize(size)}`}
    </span>
  );
}
