import type { Action } from '../../trace/decision';
import type { Trace } from '../../trace/trace';
import type { FindingKind } from '../finding';
import type { Comparison } from '../record/differences';
import type { Pinned } from '../record/pins';
import type { Subject } from '../subject';
import type { ExtensionPins, ExtensionSightings } from '.';

/** Something that a server has for the model to read, and that is too long to pin. */
export interface ServedText {
  place: string;
  text: string;
}

/** What the review does for one extension. Each function reads its own part of what it is given. */
export interface ReviewExtension {
  /** The requests that show what no list does. Each is answered before the next is taken. */
  requests(trace: Trace, server: string): Iterable<Action>;
  seenIn(trace: Trace, server: string): ExtensionSightings;
  /** What was not seen, in sentences. */
  gaps(subject: Subject): string[];
  kinds: readonly FindingKind[];
  /** JSON that is checked as a declaration is. */
  declared?(subject: Subject): { place: string; value: unknown }[];
  /** Checked too, but as text whose job is to instruct the model. */
  guidance?(subject: Subject): ServedText[];
  /** What the model can send data out through, other than a tool's own doing. */
  outlets?(subject: Subject): string[];

  pin(subject: Subject): ExtensionPins;
  /** What is pinned after a later decision. Where that saw less, the earlier pins stay. */
  pinsAfter(then: Pinned, now: Pinned): ExtensionPins;
  compare(then: Pinned, now: Pinned, gaps: readonly string[]): Comparison;
  /** By heading. One that is empty is left out. */
  facts(pinned: Pinned): Record<string, string | undefined>;
}
