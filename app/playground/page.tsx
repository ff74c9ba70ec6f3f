import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { LabPage } from '@/components/lab/LabPage';
import styles from '@/components/playground/PlaygroundPage.module.css';
import { Loading } from '@/components/ui/Placeholder';

export const metadata: Metadata = { title: 'Playground' };

export default function Page(): ReactNode {
  return (
    <main id="content" className={styles.page}>
      <h1 className="visually-hidden">Playground</h1>
      <Suspense fallback={<Loading what="the playground" />}>
        <LabPage />
      </Suspense>
    </main>
  );
}
