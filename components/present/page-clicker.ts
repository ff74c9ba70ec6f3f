import { useEffect, useState } from 'react';
import type { StoreApi } from 'zustand';
import { createPlayer } from '@/components/playground/use-player';
import { followLink } from '@/components/share/follow-link';
import { oneCall } from '@/playground/content/scenarios/one-call';
import { createClicker, type Clicker, type ClickerServices } from './create-clicker';
import type { Presentation } from './presentation';

type Options = Omit<ClickerServices, 'createHandle'>;

/** Its players are given no way to reach a real server or a model, so no deck can contact one. */
export function createPageClicker(
  presentation: Presentation,
  options?: Options,
): StoreApi<Clicker> {
  return createClicker(presentation, {
    ...options,
    createHandle: () => createPlayer(oneCall.id, { openLink: followLink }),
  });
}

/** A clicker that lives as long as the component. It shows nothing until it is sent to a place. */
export function useClickerStore(presentation: Presentation, options?: Options): StoreApi<Clicker> {
  const [store] = useState(() => createPageClicker(presentation, options));
  useEffect(() => store.getState().close, [store]);
  useEffect(() => {
    const { presentation: known, revise } = store.getState();
    if (presentation !== known) void revise(presentation);
  }, [store, presentation]);
  return store;
}
