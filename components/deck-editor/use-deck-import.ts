import { useEffect, useEffectEvent, useState } from 'react';
import { readDeckFile } from '@/components/decks/read-deck-file';
import { importDeck } from '@/components/decks/saved-decks';
import { IN_BROWSER } from '@/components/playground/in-browser';
import type { Report } from '@/components/ui/ReportNotice';
import { useFileDrop } from '@/components/ui/use-file-drop';
import { count } from '@/playground/analysis/explain/phrasing';
import { problemsOfDeck } from '@/playground/files/deck/place-slides';
import { readDeckLink } from '@/playground/files/deck/read-deck';
import type { Deck } from '@/playground/files/deck/schema';
import { messageOf } from '@/playground/trace/message-of';
import { showDeck } from './addresses';

const MOST_PROBLEMS = 3;

interface DeckImport {
  /** What came of the last import, for as long as the page shows what it is about. */
  report: Report | undefined;
  importFile: (file: File) => void;
}

/** Saves and opens a deck that is chosen, dropped on the page, or held in its address. */
export function useDeckImport(shown: string): DeckImport {
  const [last, setLast] = useState<{ id: string; report: Report }>();

  async function open(name: string, reading: Promise<Deck>): Promise<void> {
    let deck: Deck;
    try {
      deck = await reading;
    } catch (error) {
      const text = `${name} was not imported. ${messageOf(error)}`;
      setLast({ id: shown, report: { tone: 'bad', text } });
      return;
    }
    const { id, isNew } = importDeck(deck);
    // Back must not return to a link, which would be imported again.
    showDeck(id, hasLink() ? 'replaceState' : 'pushState');

    const text = isNew ? `${name} was imported.` : `${name} holds a deck that you already have.`;
    setLast({ id, report: { tone: 'good', text } });
    const problems = await problemsOfDeck(deck, IN_BROWSER);
    if (problems.length === 0) return;
    const more = problems.length - MOST_PROBLEMS;
    const words = [text, ...problems.slice(0, MOST_PROBLEMS)];
    if (more > 0) words.push(`Open its parts to see ${count(more, 'more problem')}.`);
    setLast({ id, report: { tone: 'caution', text: words.join(' ') } });
  }

  function importFile(file: File | undefined): void {
    if (file) void open(`“${file.name}”`, readDeckFile(file));
  }
  useFileDrop(([file]) => importFile(file));

  const importLink = useEffectEvent(() => {
    if (hasLink()) void open('The link', readDeckLink(location.hash.slice(1), IN_BROWSER));
  });
  useEffect(() => {
    // The router draws a page before it changes the address.
    const timer = setTimeout(() => importLink());
    const onHashChange = (): void => importLink();
    addEventListener('hashchange', onHashChange);
    return () => {
      clearTimeout(timer);
      removeEventListener('hashchange', onHashChange);
    };
  }, []);

  return { report: last?.id === shown ? last.report : undefined, importFile };
}

function hasLink(): boolean {
  return location.hash.startsWith('#deck=');
}
