import { useEffect, useState } from 'react';
import { messageOf } from '@/playground/trace/message-of';
import type { Find } from './search-index';

interface IndexState {
  find?: Find;
  problem?: string;
}

/** Loads the index and its library once they are wanted. After a failure, it tries the next time. */
export function useIndex(isWanted: boolean): IndexState {
  const [state, setState] = useState<IndexState>({});
  const isMissing = isWanted && !state.find;

  useEffect(() => {
    if (!isMissing) return;
    import('./load-index')
      .then(({ loadIndex }) => loadIndex())
      .then(
        (find) => setState({ find }),
        (error: unknown) => setState({ problem: messageOf(error) }),
      );
  }, [isMissing]);

  return state;
}
