import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ClassPage } from '@/components/class/ClassPage';
import { readCourse } from '@/lessons/read-course';

export const metadata: Metadata = {
  title: 'The class table',
  description: 'Compare a class’s backups: who is stuck where, and which questions were missed.',
};

export default async function Page(): Promise<ReactNode> {
  return <ClassPage course={await readCourse()} />;
}
