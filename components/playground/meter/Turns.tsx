import type { ReactNode } from 'react';
import { count } from '@/playground/analysis/explain/phrasing';
import { PARTS, type MeteredTurn } from '@/playground/engine/host/meter/meter-turns';
import { shorten } from '@/playground/protocol/shorten';
import { Bar } from './Bar';
import styles from './Meter.module.css';

interface TurnsProps {
  turns: readonly MeteredTurn[];
  /** How many turns came before the first of these. */
  skipped?: number;
}

/** What each model turn carried, part by part. */
export function Turns({ turns, skipped = 0 }: TurnsProps): ReactNode {
  const most = Math.max(...turns.map(({ total }) => total));
  return (
    <ol className={styles.rows} aria-label="Model turns">
      {turns.map((turn, at) => (
        <li key={at} className={styles.row}>
          <span>
            <b>Turn {skipped + at + 1}</b>, after{' '}
            {turn.after === undefined ? 'the prompt' : <code>{shorten(turn.after)}</code>}
          </span>{' '}
          <b className={styles.figure}>{count(turn.total, 'token')}</b>
          <Bar parts={turn} most={most} />{' '}
          <span className={styles.parts}>
            {PARTS.filter((part) => turn[part] > 0).map((part) => (
              <span key={part}>
                <i data-carries={part} />
                {part} {turn[part].toLocaleString('en')}{' '}
              </span>
            ))}
          </span>
        </li>
      ))}
    </ol>
  );
}
