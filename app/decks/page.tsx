import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { DecksPage, LoadingDecks } from '@/components/deck-editor/DecksPage';

export const metadata: Metadata = {
  title: 'Your decks',
  description: 'Make slides for your own talk from scenarios, prepared runs and real servers.',
};

export default function Page(): ReactNode {
  return (
    <Suspense fallback={<LoadingDecks />}>
      <DecksPage />
    </Suspense>
  );
}
