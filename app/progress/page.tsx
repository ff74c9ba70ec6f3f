import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ProgressPage } from '@/components/progress-page/ProgressPage';
import { readCourse } from '@/lessons/read-course';

export const metadata: Metadata = {
  title: 'Your progress',
  description: 'What you have done in each lesson, the questions to review, and your saved data.',
};

export default async function Page(): Promise<ReactNode> {
  return <ProgressPage {...await readCourse()} />;
}
