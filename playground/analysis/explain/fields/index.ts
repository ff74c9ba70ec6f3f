import type { SentMessage } from '../../../protocol/sent';
import { EXTENSION_WORDS } from '../extensions';
import type { Explanation } from '../spec';
import type { Entry } from './entry';
import { ENVELOPE_FIELDS } from './envelope';
import { FEATURE_FIELDS } from './features';
import { PATTERN_FIELDS } from './patterns';

export const FIELDS = [...ENVELOPE_FIELDS, ...PATTERN_FIELDS, ...FEATURE_FIELDS];

/** The fields to which an extension gives a meaning of its own in this message. */
export function fieldsIn(message: SentMessage): Entry[] {
  return EXTENSION_WORDS.loaded.flatMap((words) => words.fieldsIn?.(message) ?? []);
}

/** What a field of a message means. A tool's own data, such as an argument, has no entry.
 * `own` are asked first: they are what this kind of message has for itself. */
export function explainField(
  path: readonly string[],
  own: readonly Entry[] = [],
): Explanation | undefined {
  const last = path.at(-1) ?? '';
  function fits([pattern]: Entry): boolean {
    if (!pattern.endsWith(last) && !pattern.endsWith('*')) return false;
    const keys = pattern.split(' ');
    return keys.length === path.length && keys.every((key, at) => key === '*' || key === path[at]);
  }
  const found = EXTENSION_WORDS.loaded.reduce(
    (entry, { fields }) => entry ?? fields.find(fits),
    own.find(fits) ?? FIELDS.find(fits),
  );
  return found && { text: found[1], spec: found[2] };
}
