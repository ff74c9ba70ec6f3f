import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { findIdentity, identityOf, type Identity } from '@/playground/files/deck/edit-deck';
import type { Place } from './create-clicker';
import type { PresentedPart } from './presentation';

/** Enough to know each part again after an edit, and small enough to keep with every place. */
export function outlineOf(parts: readonly PresentedPart[]): Identity[] {
  return parts.map((part) => {
    const { source, title } = identityOf(part);
    const whole = source && source + JSON.stringify([part.given, part.stop]);
    return { source: whole && bytesToHex(sha256(utf8ToBytes(whole))), title };
  });
}

/** The same place in a deck that has been edited since. There is none if its part is gone. */
export function movePlace(place: Place, before: Identity[], after: Identity[]): Place | undefined {
  const moved = before.map((seen, at) => findIdentity(after, seen, at));
  const part = moved[place.part] ?? -1;
  if (part < 0) return undefined;

  const runs: Place['runs'] = {};
  for (const [from, to] of moved.entries()) if (to >= 0) runs[to] ??= place.runs?.[from];
  // Two parts with one run may be taken for each other, and the one on show keeps its own.
  runs[part] = place.runs?.[place.part];
  return { ...place, part, runs };
}
