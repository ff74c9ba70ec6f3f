import { escapeRegExp } from '../../protocol/escapes';
import type { Span } from './lines';

/** A place in some JSON. An item of a list has its index as its key. */
export interface Field {
  path: readonly string[];
  /** The part of its text that matters. */
  stress?: Span;
}

/** A message may be huge, and a slide is drawn at every press. */
const MOST_FIELDS = 5_000;
const DEEPEST = 12;
const MOST_CHANGES = 20;

interface Member extends Field {
  /** Left out for an item of a list. */
  key?: string;
  value: unknown;
}

/** The outermost fields by this name, such as each tool's `name`. */
export function fieldsNamed(json: unknown, name: string): Field[] {
  return outermost(membersIn(json).filter(({ key }) => key === name || shortKey(key) === name));
}

/** The outermost texts that are these words, or else that have them in them. */
export function fieldsHolding(json: unknown, words: string): Field[] {
  const members = membersIn(json);
  const equal = members.filter(({ value }) => isPlain(value) && String(value) === words);
  if (equal.length > 0) return outermost(equal);
  return outermost(
    members.flatMap(({ path, value }) => {
      const stress = typeof value === 'string' ? spanOf(words, value) : undefined;
      return stress ? { path, stress } : [];
    }),
  );
}

/** Where a text first has these words, other than as a piece of a longer word. */
export function spanOf(words: string, text: string): Span | undefined {
  const start = text.search(new RegExp(`(?<![a-zA-Z\\d])${escapeRegExp(words)}(?![a-zA-Z\\d])`));
  return start < 0 ? undefined : [start, start + words.length];
}

export function fieldNames(json: unknown): string[] {
  return membersIn(json).flatMap(({ key }) => shortKey(key) ?? []);
}

/** The fields that `after` has added or changed. In a text, the words that differ are stressed. */
export function changedFields(before: unknown, after: unknown, path: string[] = []): Field[] {
  if (typeof before === 'string' && typeof after === 'string') {
    return before === after ? [] : [{ path, stress: changedSpan(before, after) }];
  }
  if (!isContainer(before) || !isContainer(after)) return before === after ? [] : [{ path }];
  return Object.entries(after)
    .flatMap(([key, value]) => changedFields(before[key], value, [...path, key]))
    .slice(0, MOST_CHANGES);
}

export function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function changedSpan(before: string, after: string): Span {
  const shorter = Math.min(before.length, after.length);
  let [start, fromEnd] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + fromEnd < shorter && before.at(-1 - fromEnd) === after.at(-1 - fromEnd)) fromEnd++;
  return [start, Math.max(start + 1, after.length - fromEnd)];
}

/** A key in `_meta` goes by its last part too. */
function shortKey(key: string | undefined): string | undefined {
  return key?.replace(/^[\w-]+(?:\.[\w-]+)+\//, '');
}

/** From the top down. */
function membersIn(json: unknown): Member[] {
  const members: Member[] = [{ path: [], value: json }];
  for (const { path, value } of members) {
    if (!isContainer(value) || path.length >= DEEPEST) continue;
    for (const key of Object.keys(value).slice(0, Math.max(0, MOST_FIELDS - members.length))) {
      members.push({
        path: [...path, key],
        value: value[key],
        ...(!Array.isArray(value) && { key }),
      });
    }
  }
  return members.slice(1);
}

/** `_meta` is about the message, so what the message itself says comes first. */
function outermost(fields: Field[]): Field[] {
  const own = fields.filter(({ path }) => !path.slice(0, -1).includes('_meta'));
  const best = own.length > 0 ? own : fields;
  return best
    .filter(({ path }) => path.length === best[0]?.path.length)
    .map(({ path, stress }) => ({ path, stress }));
}

function isPlain(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}
