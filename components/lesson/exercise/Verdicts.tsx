import { Circle, CircleCheck, CircleMinus, CircleX, LoaderCircle } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { LongText } from '@/components/playground/LongText';
import { Button } from '@/components/ui/Button';
import { InlineText } from '@/components/ui/InlineText';
import type { Verdict } from '@/playground/grading/check';
import { useStage } from '../stage';
import { countPassed, type Attempt } from './attempts';
import { useWork, type Exercise } from './exercise';
import styles from './Verdicts.module.css';

const PARTNERS = { server: 'client', client: 'server', view: 'host' };

export interface VerdictsProps {
  exercise: Exercise;
  attempt: Attempt | undefined;
  isStale: boolean;
  /** Left out if the code is not in the editor. */
  onGoToLine: ((line: number) => void) | undefined;
}

export function Verdicts({ exercise, attempt, isStale, onGoToLine }: VerdictsProps): ReactNode {
  const { checks, kind, writes = kind } = exercise;
  const { state } = useWork(exercise);
  const closeExercise = useStage((stage) => stage.closeExercise);
  const root = useRef<HTMLDivElement>(null);
  const verdicts = attempt?.verdicts ?? [];
  const hasPassed = attempt !== undefined && !isStale && countPassed(attempt) === checks.length;
  const firstFailure = verdicts.find(({ outcome }) => outcome === 'failed');

  useEffect(() => {
    const news = root.current?.querySelector('[data-passed], [data-outcome=failed]');
    news?.scrollIntoView({ block: 'nearest' });
  }, [firstFailure, hasPassed]);

  if (!attempt) {
    return (
      <p className={styles.note}>
        Check runs your {writes} against a real {PARTNERS[writes]}, and judges the messages between
        them.
      </p>
    );
  }

  return (
    <div ref={root} className={styles.verdicts}>
      {isStale && verdicts.length > 0 && (
        <p className={styles.note}>These results are for your code before the latest edit.</p>
      )}
      {hasPassed && (
        <div className={styles.passed} data-passed>
          <p>
            <strong>Your {writes} works.</strong>{' '}
            {state === 'revealed'
              ? 'You saw the solution first, so it counts as revealed.'
              : 'You can compare it with ours under Solution.'}
          </p>
          <Button size="small" onClick={closeExercise}>
            Back to the lesson
          </Button>
        </div>
      )}
      <ol aria-label="Checks" data-stale={isStale}>
        {checks.map(({ id, title }, position) => (
          <VerdictRow
            key={id}
            title={title}
            verdict={verdicts[position]}
            previous={verdicts[position - 1]}
            isUnderWay={attempt.status === 'checking' && position === verdicts.length}
            onGoToLine={isStale ? undefined : onGoToLine}
          />
        ))}
      </ol>
    </div>
  );
}

const LOOKS = {
  waiting: { words: 'Not checked', Icon: Circle },
  checking: { words: 'Checking', Icon: LoaderCircle },
  passed: { words: 'Passed', Icon: CircleCheck },
  failed: { words: 'Failed', Icon: CircleX },
  skipped: { words: 'Skipped', Icon: CircleMinus },
};

/** A frame of a stack trace from the sandbox. */
const PLACE = /\bat .*\b(?:server|client)\.ts:(\d+)/;

interface VerdictRowProps {
  title: string;
  verdict: Verdict | undefined;
  /** The verdict in the row above. */
  previous: Verdict | undefined;
  isUnderWay: boolean;
  /** Left out once the lines may have moved. */
  onGoToLine: ((line: number) => void) | undefined;
}

function VerdictRow(props: VerdictRowProps): ReactNode {
  const { title, verdict, previous, isUnderWay, onGoToLine } = props;
  const giveCue = useStage((stage) => stage.giveCue);
  const outcome = verdict?.outcome ?? (isUnderWay ? 'checking' : 'waiting');
  const { words, Icon } = LOOKS[outcome];
  const { reason = '', evidence } = verdict ?? {};
  // One mistake often fails every check, and should not look like several.
  const isRepeat = outcome === 'failed' && reason === previous?.reason;
  const shown = isRepeat ? 'For the same reason.' : reason;
  const line = PLACE.exec(shown)?.[1];

  function showInTrace(): void {
    if (!evidence) return;
    giveCue(
      {
        scenario: evidence.recording ? 'recording' : evidence.scenario.id,
        evidence,
        tab: 'message',
      },
      <>
        <b>{words}:</b>{' '}
        <InlineText>{outcome === 'failed' ? reason.slice(0, 400) : title}</InlineText>
      </>,
    );
  }

  return (
    <li className={styles.row} data-outcome={outcome}>
      <Icon size={17} aria-hidden />
      <p className={styles.title}>
        <span className="visually-hidden">{words}: </span>
        <InlineText>{title}</InlineText>
      </p>
      {verdict && (
        <p className={styles.reason}>
          <LongText text={shown} format={(part) => <InlineText>{part}</InlineText>} />{' '}
          {evidence && (
            <button type="button" className={styles.link} onClick={showInTrace}>
              Show in the trace
            </button>
          )}{' '}
          {line && onGoToLine && (
            <button type="button" className={styles.link} onClick={() => onGoToLine(Number(line))}>
              Go to line {line}
            </button>
          )}
        </p>
      )}
    </li>
  );
}
