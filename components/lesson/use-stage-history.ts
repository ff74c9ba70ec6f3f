import { useLayoutEffect } from 'react';
import { onHitFollowed } from '@/components/search/on-hit-followed';
import { hasOnePane } from './panes';
import { useStageStore, type Stage } from './stage';

/** What a lesson keeps with its entry in the browser's history. */
interface Entry {
  scenario?: string;
  /** Or the id of what stands in for the playground. */
  exercise?: string;
  /** The entry was added when the text was covered, and the one before it shows the text. */
  coversText?: boolean;
}

/**
 * Ties the stage to the browser's history. A reload, or Back from another page, returns to the
 * scenario and the exercise. Covering the text adds an entry, so that Back uncovers it.
 */
export function useStageHistory(): void {
  const stage = useStageStore();

  useLayoutEffect(() => {
    const { pathname } = location;
    let wasCovered = entry().coversText === true;
    let isGoingBack = false;

    function keep(): void {
      const { scenario, exercise: open, standIn, reopens } = stage.getState();
      const exercise = open?.id ?? standIn?.id ?? reopens;
      const kept = entry();
      if (location.pathname !== pathname) return;
      if (kept.scenario === scenario && kept.exercise === exercise) return;
      history.replaceState({ ...kept, scenario, exercise }, '');
    }

    function followStage(): void {
      if (isGoingBack || location.pathname !== pathname) return;
      keep();
      const isCovered = coversText(stage.getState());
      if (isCovered === wasCovered) return;
      wasCovered = isCovered;
      if (isCovered && !entry().coversText) {
        history.pushState({ ...entry(), coversText: true }, '');
      } else if (!isCovered && entry().coversText) {
        isGoingBack = true;
        history.back();
      }
    }

    /** Changes what is in front, and leaves the history as it is. */
    function cover(isCovered: boolean): void {
      wasCovered = isCovered;
      stage.setState({
        pane: isCovered ? 'playground' : 'lesson',
        isFilled: isCovered && !hasOnePane(),
      });
    }

    function followHistory(): void {
      if (location.pathname !== pathname) return;
      if (isGoingBack) {
        // The reader may have gone on while the browser was going back.
        isGoingBack = false;
        followStage();
      } else {
        cover(entry().coversText === true);
      }
    }

    const { scenario, exercise: reopens } = entry();
    const { cue = scenario ? { scenario } : undefined } = stage.getState();
    stage.setState({ cue, scenario, reopens });
    if (wasCovered) cover(true);

    const unsubscribe = stage.subscribe(followStage);
    // The passage may be behind the playground.
    const stopWatchingHits = onHitFollowed(() => cover(false));
    addEventListener('popstate', followHistory);
    // A link to a section starts an empty entry, and its scroll is the only sign of that.
    addEventListener('scroll', keep, { passive: true });

    return () => {
      unsubscribe();
      stopWatchingHits();
      removeEventListener('popstate', followHistory);
      removeEventListener('scroll', keep);
    };
  }, [stage]);
}

function entry(): Entry {
  return (history.state as Entry | null) ?? {};
}

function coversText({ pane, isFilled }: Stage): boolean {
  return hasOnePane() ? pane === 'playground' : isFilled;
}
