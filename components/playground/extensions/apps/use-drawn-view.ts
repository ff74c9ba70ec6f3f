import { useEffect, useLayoutEffect, useMemo, useState, type RefCallback } from 'react';
import { watchTheme } from '@/components/site/theme';
import type { ViewRecord } from '@/playground/analysis/explain/extensions/apps/view-records';
import { DrawnView, drawnViewOf } from '@/playground/engine/host/extensions/apps/drawn-view';
import type { ViewSource } from '@/playground/engine/host/extensions/screen';
import type { View } from '@/playground/engine/player/view';
import { offerStage, screenOn } from './page-screen';

type Staged = [drawn: DrawnView | undefined, stage: RefCallback<HTMLElement>];

export function useSource({ scenario, kind, trace: masked }: View, server: string): ViewSource {
  // A view gets its own server's true bytes. A recording has no server to vouch for that.
  const trace = kind === 'recording' ? masked : masked.unmasked();
  return useMemo(
    () => ({ scenario, trace, server, isLive: kind === 'live' }),
    [scenario, trace, server, kind],
  );
}

/** The view that takes part in the run, and the element in which it lives for as long as it is open. */
export function useOwnView({ trace, server }: ViewSource, record: ViewRecord | undefined): Staged {
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const drawn = drawnViewOf(record);
  useLayoutEffect(
    () => (stage ? offerStage(trace, server, stage) : undefined),
    [trace, server, stage],
  );
  useEffect(() => {
    if (!drawn || !stage) return;
    // It began before this was on the page, and a frame cannot be moved.
    if (stage.childElementCount === 0) void drawn.redraw();
    const unwatch = watchTheme(() => drawn.followTheme());
    return () => {
      unwatch();
      if (!stage.isConnected) drawn.erase();
    };
  }, [drawn, stage]);
  return [drawn, setStage];
}

/** A copy of a view as it was after `count` events. What it says goes nowhere. */
export function useCopyOfView(
  source: ViewSource,
  record: ViewRecord | undefined,
  count: number,
): Staged {
  const [stage, setStage] = useState<HTMLElement | null>(null);
  const drawn = useMemo(() => {
    if (!record || !stage) return undefined;
    return new DrawnView(record, source, () => Promise.resolve(screenOn(() => stage)));
  }, [record, source, stage]);

  useEffect(() => {
    if (!drawn) return;
    const unwatch = watchTheme(() => drawn.followTheme());
    return () => {
      unwatch();
      drawn.erase();
    };
  }, [drawn]);
  useEffect(() => void drawn?.catchUp(count), [drawn, count]);
  return [drawn, setStage];
}
