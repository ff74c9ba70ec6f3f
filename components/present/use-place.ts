import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { useEffect, useMemo } from 'react';
import type { Clicker, Place } from './create-clicker';
import type { Opening } from './read-address';
import { keepWithVisit, keptWithVisit } from './use-visit';

interface KeptPlace {
  /** A deck may have been edited since, and its runs would not fit other parts. */
  digest: string;
  place: Place;
}

/** Sends the clicker to where this visit was left, or else to its start, and keeps its place. */
export function usePlace(visit: string, opening: Opening, { shown, goTo }: Clicker): void {
  const { start } = opening;
  const { parts } = opening.presentation;
  const digest = useMemo(() => bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts)))), [parts]);

  useEffect(() => {
    const kept = keptWithVisit() as Partial<KeptPlace> | undefined;
    void goTo((kept?.digest === digest && kept.place) || start);
  }, [digest, goTo, start]);

  useEffect(() => {
    if (!shown) return;
    const { place } = shown;
    // The end has no number, and so it goes by that of the last part.
    const number = shown.part.number ?? parts[place.part - 1]?.number ?? 0;
    keepWithVisit(visit, { digest, place }, parts.length > 1 ? number : undefined);
  }, [visit, digest, parts, shown]);
}
