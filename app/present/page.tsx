import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { Presenter } from '@/components/present/Presenter';
import { Loading } from '@/components/ui/Placeholder';
import { LESSONS } from '@/lessons';
import { readDeck } from '@/lessons/read-deck';
import { readQuestions } from '@/lessons/read-lesson';
import roomPredictions from '@/lessons/room-predictions';

// Metadata may come to life after the slides have named the tab, and would then undo that name.
export const metadata: Metadata = { title: null };

export default async function Page(): Promise<ReactNode> {
  const decks = await Promise.all(LESSONS.map(readDeck));
  const questions = await Promise.all(LESSONS.map(readQuestions));
  const predictions = [
    ...roomPredictions,
    ...questions.flatMap((each) => each.predictions),
    ...decks.flatMap(({ parts }) => parts.flatMap(({ puzzle }) => puzzle?.question ?? [])),
  ];

  return (
    <main id="content" data-bare>
      <title>Presenting · Building with MCP</title>
      <h1 className="visually-hidden">Presenting</h1>
      <Suspense fallback={<Loading what="the slides" />}>
        <Presenter lessons={decks} predictions={predictions} />
      </Suspense>
    </main>
  );
}
