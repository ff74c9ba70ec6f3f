import { canonicalJson } from '../../protocol/canonical-json';
import { isObject, parseJson, pick } from '../../protocol/json';
import { asString, type SentDeclaration } from '../../protocol/sent';

/** With no `before` it was added, and with no `after` it was removed. */
export interface FieldChange {
  place: string;
  before?: string;
  after?: string;
}

export interface Comparison {
  changes: FieldChange[];
  /** What the entry holds and this review has not seen, such as `tools`. */
  notCompared: string[];
  /** Sentences on why a change may be none of the server's doing. It is a change all the same. */
  remarks?: string[];
}

export function verbOf({ before, after }: FieldChange): 'added' | 'removed' | 'changed' {
  if (before === undefined) return 'added';
  return after === undefined ? 'removed' : 'changed';
}

/** Each field in which two JSON values differ. */
export function differences(
  place: string,
  then: unknown,
  now: unknown,
  joint = '.',
): FieldChange[] {
  if (isObject(then) && isObject(now)) {
    return [...new Set([...Object.keys(then), ...Object.keys(now)])].flatMap((key) =>
      differences(place + joint + key, pick(then, key), pick(now, key)),
    );
  }
  const isPresent = then !== undefined && now !== undefined;
  if (then === now || (isPresent && canonicalJson(then) === canonicalJson(now))) return [];
  // Otherwise a change from "1" to 1 would show as none.
  const isText = [then, now].every((value) => value === undefined || typeof value === 'string');
  const [before, after] = [then, now].map((value) => {
    if (value === undefined) return undefined;
    return isText ? (value as string) : JSON.stringify(value, null, isObject(value) ? 2 : 0);
  });
  return [{ place, before, after }];
}

/** How two lists differ, item by item. An item is known by its name. */
export function listChanges(
  noun: string,
  then: readonly SentDeclaration[],
  now: readonly SentDeclaration[],
): FieldChange[] {
  const [before, after] = [byName(then), byName(now)];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const [old, current] = [before.get(name) ?? [], after.get(name) ?? []];
    return (old.length > current.length ? old : current).flatMap((_, at) =>
      differences(`${noun} ${name}`, old[at], current[at], ' › '),
    );
  });
}

/** In a schema, the order of these lists means nothing. */
const SETS = ['required', 'enum', 'type'];

function withSetsSorted(item: SentDeclaration): SentDeclaration {
  return JSON.parse(JSON.stringify(item ?? null), (key, value: unknown) =>
    SETS.includes(key) && Array.isArray(value)
      ? value.map(canonicalJson).sort().map(parseJson)
      : value,
  ) as SentDeclaration;
}

/** A name may be used twice, and the second must not hide behind the first. */
function byName(items: readonly SentDeclaration[]): Map<string, unknown[]> {
  const groups = new Map<string, unknown[]>();
  const sorted = items
    .map(withSetsSorted)
    .map((item) => ({ item, text: canonicalJson(item) }))
    .sort((a, b) => Number(a.text > b.text) - Number(a.text < b.text));
  for (const { item } of sorted) {
    const name = asString(item?.name) ?? 'with no name';
    const group = groups.get(name) ?? [];
    group.push(item);
    groups.set(name, group);
  }
  return groups;
}
