'use client';

import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { placeInCourse } from '@/components/site/course';
import { InlineText } from '@/components/ui/InlineText';
import { SiteLink } from '@/components/ui/SiteLink';
import type { Activity, Outline } from '@/lessons/lesson';
import styles from './Overview.module.css';
import { sectionAddress } from './section-address';
import { StateIcon } from './StateIcon';
import { isUntouched, KIND_NAMES, type LessonSummary } from './summarize-lesson';
import { useSummaries } from './use-summaries';

export function Overview({ lessons }: { lessons: Outline[] }): ReactNode {
  return (
    <div className={styles.lessons}>
      {useSummaries(lessons).map((summary) => (
        <LessonStandings key={summary.lesson.slug} summary={summary} />
      ))}
    </div>
  );
}

function LessonStandings({ summary }: { summary: LessonSummary }): ReactNode {
  const { lesson, standings, finished } = summary;

  return (
    <div role="group" aria-label={`Lesson ${lesson.number}`} className={styles.lesson}>
      <p className={styles.caption}>{placeInCourse(lesson)}</p>
      <h3>
        <SiteLink href={sectionAddress(lesson)}>{lesson.title}</SiteLink>
      </h3>
      <details open={!isUntouched(standings)}>
        <summary>
          <ChevronRight size={15} aria-hidden />
          <span>{`${finished} of ${standings.length} finished`}</span>
          <span className={styles.bar} aria-hidden>
            {standings.map(({ activity, state }) => (
              <span key={`${activity.kind}/${activity.id}`} data-state={state} />
            ))}
          </span>
        </summary>
        <ul className={styles.activities}>
          {standings.map(({ activity, state, detail }) => (
            <li key={`${activity.kind}/${activity.id}`}>
              <SiteLink href={sectionAddress(lesson, activity.heading)}>
                <StateIcon state={state} />
                <span>
                  <b>{KIND_NAMES[activity.kind]}</b>{' '}
                  <InlineText>{subjectOf(activity, lesson)}</InlineText>
                </span>{' '}
                <span className={styles.detail} data-state={state}>
                  {detail}
                </span>
              </SiteLink>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

function subjectOf(activity: Activity, { sections }: Outline): string {
  if ('title' in activity) return activity.title;
  if (activity.kind === 'checkpoint') return '';
  return sections.find(({ heading }) => heading === activity.heading)?.title ?? '';
}
