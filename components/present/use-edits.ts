import { useEffect, useState } from 'react';
import type { Presentation } from './presentation';
import { fromDeck } from './read-address';

/** The editor saves at every key, and the slides wait for a pause. */
const PAUSE = 500;

/** A saved deck as another tab has edited it since it was opened. One that is deleted plays on. */
export function useEdits(opened: Presentation): Presentation {
  const [latest, setLatest] = useState(opened);

  useEffect(() => {
    const id = opened.source?.id;
    if (id === undefined) return;
    let known = JSON.stringify(opened.source?.deck);
    let timer: ReturnType<typeof setTimeout> | undefined;

    const following = import('@/components/decks/saved-decks').then(({ decksStore, savedDeck }) =>
      decksStore.subscribe(() => {
        clearTimeout(timer);
        timer = setTimeout(() => {
          const deck = savedDeck(id);
          if (!deck || JSON.stringify(deck) === known) return;
          known = JSON.stringify(deck);
          setLatest({ ...opened, ...fromDeck(deck, id) });
        }, PAUSE);
      }),
    );
    return () => {
      clearTimeout(timer);
      void following.then((stop) => stop());
    };
  }, [opened]);

  return latest;
}
