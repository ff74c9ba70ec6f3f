import { useEffect, useEffectEvent, useMemo } from 'react';
import type { Identity } from '@/playground/files/deck/edit-deck';
import type { Clicker, Place } from './create-clicker';
import { movePlace, outlineOf } from './move-place';
import { keepWithVisit, keptWithVisit } from './use-visit';

interface KeptPlace {
  /** Of the deck as it was then. */
  outline: Identity[];
  place: Place;
  showsNotes: boolean;
}

function kept(): Partial<KeptPlace> {
  return keptWithVisit() ?? {};
}

/** A reload must not put hidden notes before the room. */
export function showedNotes(): boolean {
  return kept().showsNotes ?? true;
}

/** Sends the clicker to where this visit was left, or else to its start, and keeps its place. */
export function usePlace(visit: string, start: Place, clicker: Clicker, showsNotes: boolean): void {
  const { shown, goTo } = clicker;
  const { parts } = clicker.presentation;
  const outline = useMemo(() => outlineOf(parts), [parts]);

  const resume = useEffectEvent(() => {
    const { place, outline: before = [] } = kept();
    void goTo((place && movePlace(place, before, outline)) ?? start);
  });
  useEffect(() => resume(), []);

  useEffect(() => {
    if (!shown) return;
    const { place } = shown;
    // The end has no number, and so it goes by that of the last part.
    const number = shown.part.number ?? parts[place.part - 1]?.number ?? 0;
    keepWithVisit(visit, { outline, place, showsNotes }, parts.length > 1 ? number : undefined);
  }, [visit, outline, parts, shown, showsNotes]);
}
