import { useEffect } from 'react';
import { IN_BROWSER } from '@/components/playground/in-browser';
import { notifyOfProblem } from '@/components/playground/notice';
import { count } from '@/playground/analysis/explain/phrasing';
import { problemsOfDeck } from '@/playground/files/deck/place-slides';
import type { Presentation } from './presentation';

/** While the title slide is up, and so before the room is listening, tries every part's slides. */
export function useDeckCheck({ source, isTested }: Presentation, isAtTitle: boolean): void {
  useEffect(() => {
    if (!source || isTested || !isAtTitle) return;
    let isCurrent = true;
    void problemsOfDeck(source.deck, IN_BROWSER).then(([first, ...rest]) => {
      if (first === undefined || !isCurrent) return;
      const more = ` The editor shows ${count(rest.length, 'more problem')}.`;
      notifyOfProblem(rest.length > 0 ? first + more : first);
    });
    return () => void (isCurrent = false);
  }, [source, isTested, isAtTitle]);
}
