import { useEffect, useState } from 'react';
import type { Place, Shown } from '../create-clicker';
import type { Presentation } from '../presentation';
import { useClickerStore } from '../page-clicker';

interface LookAhead {
  now?: Shown;
  /** It is `null` after the last slide. */
  next?: Shown | null;
}

/** Runs are repeatable, so this window makes its own, and keeps one press ahead of the room. */
export function useLookAhead(presentation: Presentation, place: Place | undefined): LookAhead {
  const store = useClickerStore(presentation);
  const [seen, setSeen] = useState<LookAhead>({});

  useEffect(() => {
    const looking = new AbortController();
    const isStale = (): boolean => looking.signal.aborted;
    async function look(at: Place): Promise<void> {
      await store.getState().goTo(at);
      if (isStale()) return;
      const now = store.getState().shown;
      setSeen({ now });
      const hasNext = await store.getState().next();
      if (!isStale()) setSeen({ now, next: hasNext ? store.getState().shown : null });
    }
    if (place) void look(place);
    return () => looking.abort();
  }, [store, place]);

  return seen;
}
