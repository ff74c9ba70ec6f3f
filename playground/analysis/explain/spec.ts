import { EXTENSION_NAMES, EXTENSIONS } from '../../protocol/extensions';
import { PROTOCOL_VERSION } from '../../protocol/revisions';

/**
 * A page of the specification, perhaps with a heading: `basic/patterns/mrtr#basic-workflow`. One of
 * an older revision begins with its date: `2025-06-18/basic/lifecycle`. An extension has one page
 * for all revisions: `extension/tasks#task-polling`.
 */
export type SpecPlace = string;

export function specUrl(place: SpecPlace): string {
  const [, name, heading = ''] = /(?:^|\/)extension\/(\w+)(#.*)?$/.exec(place) ?? [];
  const extension = EXTENSION_NAMES.find((each) => each === name);
  if (extension) return EXTENSIONS[extension].specification + heading;
  const dated = /^\d{4}-/.test(place) ? place : `${PROTOCOL_VERSION}/${place}`;
  return `https://modelcontextprotocol.io/specification/${dated}`;
}

/** Plain words, in which backticks mark code, and where the specification says more. */
export interface Explanation {
  text: string;
  spec?: SpecPlace;
}
