import { isObject } from '../protocol/json';
import { isSecretName } from './names';
import { isFlag } from './names-in-text';

/** `name` is that of the field that holds the text. A key has none, and is `isKey`. */
type ChangeText = (text: string, name: string, isKey: boolean) => string;

/** In a schema these hold a value of the property, so they go by the property's name. */
const VALUE_KEYWORDS = ['default', 'const'];

/**
 * Changes every string, number and key of a JSON value. What has no change in it is not copied,
 * so masking a trace that has no secrets takes no memory.
 */
export function mapText<Value>(value: Value, change: ChangeText, name = ''): Value {
  if (typeof value === 'string') return change(value, name, false) as Value;
  if (typeof value === 'number') {
    const changed = change(String(value), name, false);
    return changed === String(value) ? value : (changed as Value);
  }
  if (Array.isArray(value)) {
    const items = value.map((item: unknown, at) =>
      isPair(item)
        ? mapPair(item, change)
        : mapText(item, change, nameAfter(value[at - 1], item) ?? name),
    );
    return items.every((item, at) => item === value[at]) ? value : (items as Value);
  }
  if (!isObject(value)) return value;

  let entries: [string, unknown][] | undefined;
  let at = 0;
  for (const key of Object.keys(value)) {
    const child = mapText(value[key], change, nameIn(value, key, name));
    const newKey = change(key, '', true);
    if (newKey !== key || child !== value[key])
      (entries ??= Object.entries(value))[at] = [newKey, child];
    at++;
  }
  return entries ? (Object.fromEntries(entries) as Value) : value;
}

/** Headers are often listed as `[[name, value], …]`. */
function isPair(item: unknown): item is [string, unknown] {
  return Array.isArray(item) && item.length === 2 && namesSecret(item[0]);
}

function mapPair(pair: [string, unknown], change: ChangeText): unknown[] {
  const [name, value] = [mapText(pair[0], change), mapText(pair[1], change, pair[0])];
  return name === pair[0] && value === pair[1] ? pair : [name, value];
}

function namesSecret(name: unknown): name is string {
  return typeof name === 'string' && isSecretName(name);
}

/** In a list of arguments, a value goes by the flag before it, and a hash by its download. */
export function nameAfter(previous: unknown, item: unknown): string | undefined {
  if (typeof previous !== 'string' || typeof item !== 'string') return undefined;
  if (!/^--?[\w.-]{1,80}$|^https?:\/\/\S{1,2000}\.\w{2,4}$/.test(previous)) return undefined;
  return !item.startsWith('-') || (namesSecret(previous) && !isFlag(item)) ? previous : undefined;
}

function nameIn(object: Record<string, unknown>, key: string, outer: string): string {
  if (VALUE_KEYWORDS.includes(key)) return outer;
  if (key !== 'value' && key !== 'Value') return key;
  // Headers and variables are often listed as `{ name, value }`, and an edit has `{ path, value }`.
  const name: unknown = Array.isArray(object.path) ? object.path.at(-1) : object.name;
  const secretName = [name, object.Name, object.key, object.Key, outer].find(namesSecret);
  return secretName ?? (typeof name === 'string' ? name : key);
}
