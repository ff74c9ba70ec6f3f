import type { ReactNode } from 'react';
import { StageProvider } from '@/components/lesson/stage';
import { OfflineCopy } from '@/components/offline/OfflineCopy';
import { Overview } from '@/components/progress/overview/Overview';
import { LookupPage } from '@/components/site/LookupPage';
import type { Outline, Questions } from '@/lessons/lesson';
import { SavedData, SavingProblems } from './backup/SavedData';
import { MissedCount, ReviewList } from './missed/ReviewList';
import { RunDialog } from './missed/RunDialog';
import styles from './ProgressPage.module.css';

interface ProgressPageProps {
  lessons: Outline[];
  questions: Questions[];
}

const SECTIONS = [
  { id: 'lessons', title: 'Lessons' },
  { id: 'review', title: 'Missed questions' },
  { id: 'offline', title: 'Offline' },
  { id: 'data', title: 'Export, import and reset' },
];

export function ProgressPage({ lessons, questions }: ProgressPageProps): ReactNode {
  return (
    <StageProvider>
      <LookupPage
        title="Your progress"
        introduction="Your answers and your code are kept in this browser, and nowhere else."
        sections={SECTIONS}
      >
        <SavingProblems />
        <MissedCount questions={questions} />
        <section aria-labelledby="lessons" className={styles.grows}>
          <h2 id="lessons">Lessons</h2>
          <Overview lessons={lessons} />
        </section>
        <section aria-labelledby="review" className={styles.grows}>
          <h2 id="review">Missed questions</h2>
          <ReviewList questions={questions} />
        </section>
        <section aria-labelledby="offline">
          <h2 id="offline">Offline</h2>
          <OfflineCopy />
        </section>
        <section aria-labelledby="data">
          <h2 id="data">Export, import and reset</h2>
          <SavedData />
        </section>
      </LookupPage>
      <RunDialog />
    </StageProvider>
  );
}
