'use client';

import { ArrowRight, Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { minutesFor } from '@/components/lesson/outline/parts';
import { sectionAddress } from '@/components/progress/overview/section-address';
import { StateIcon } from '@/components/progress/overview/StateIcon';
import {
  isUntouched,
  tally,
  type LessonSummary,
} from '@/components/progress/overview/summarize-lesson';
import { useSummaries } from '@/components/progress/overview/use-summaries';
import { SiteLink } from '@/components/ui/SiteLink';
import type { Outline } from '@/lessons/lesson';
import styles from './Home.module.css';

interface LessonCardsProps {
  lessons: Outline[];
  /** Sets small cards side by side, each with one line of progress. */
  isBrief?: boolean;
}

export function LessonCards({ lessons, isBrief = false }: LessonCardsProps): ReactNode {
  const Card = isBrief ? BriefCard : LessonCard;
  return (
    <ol className={isBrief ? styles.briefs : styles.lessons}>
      {useSummaries(lessons).map((summary) => (
        <Card key={summary.lesson.slug} {...summary} />
      ))}
    </ol>
  );
}

function LessonCard({ lesson, standings }: LessonSummary): ReactNode {
  return (
    <li className={`${styles.card} ${styles.lesson}`}>
      <span className={styles.number}>{lesson.number}</span>
      <div>
        <h3>
          <SiteLink href={sectionAddress(lesson)}>{lesson.title}</SiteLink>
        </h3>
        <p>{lesson.summary}</p>
        {isUntouched(standings) ? (
          <Duration lesson={lesson} />
        ) : (
          <ul className={styles.parts} aria-label={`Your progress in lesson ${lesson.number}`}>
            {tally(standings).map(({ label, state }) => (
              <li key={label} data-state={state}>
                <StateIcon state={state} />
                {label}
                <span className="visually-hidden">{`: ${state.replace('-', ' ')}`}</span>
              </li>
            ))}
          </ul>
        )}
      </div>
      <ArrowRight className={styles.go} size={20} aria-hidden />
    </li>
  );
}

function BriefCard({
  lesson,
  standings,
  finished,
  isStarted,
  isFinished,
}: LessonSummary): ReactNode {
  const state = isFinished ? 'done' : isStarted ? 'started' : 'not-started';
  return (
    <li className={`${styles.card} ${styles.brief}`}>
      <h3>
        <SiteLink href={sectionAddress(lesson)}>{lesson.title}</SiteLink>
      </h3>
      <p>{lesson.summary}</p>
      {isUntouched(standings) ? (
        <Duration lesson={lesson} />
      ) : (
        <ul className={styles.parts} aria-label={`Your progress in lesson ${lesson.number}`}>
          <li data-state={state}>
            <StateIcon state={state} />
            {`${finished} of ${standings.length} finished`}
          </li>
        </ul>
      )}
    </li>
  );
}

/** Stands in for the progress of a lesson that is not begun, which would be a row of zeros. */
function Duration({ lesson }: { lesson: Outline }): ReactNode {
  return (
    <div className={styles.parts}>
      <span>
        <Clock size="1.1em" aria-hidden />
        {`About ${minutesFor(lesson.sections)} minutes`}
      </span>
    </div>
  );
}
