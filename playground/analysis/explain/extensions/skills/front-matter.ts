import { parse } from 'yaml';
import { canonicalJson } from '../../../../protocol/canonical-json';
import { isObject, pick, type JsonObject } from '../../../../protocol/json';

/** Characters. YAML is slow to parse, and a name with a description takes about a thousand. */
export const LONGEST_FRONT_MATTER = 64_000;

/** The YAML between the two lines of dashes that a `SKILL.md` begins with. */
export function frontMatterOf(markdown: string): string | undefined {
  const opening = /^\uFEFF?---\r?\n/.exec(markdown)?.[0];
  if (opening === undefined) return undefined;
  const rest = markdown.slice(opening.length);
  const end = rest.search(/(?<![^\n])---[\t ]*\r?(?![^\n])/);
  return end < 0 ? undefined : rest.slice(0, end);
}

/** The fields in which the YAML differs from an entry's, or `undefined` if it is no YAML mapping. */
export function fieldsThatDiffer(yaml: string, listed: JsonObject): string[] | undefined {
  try {
    const own: unknown = parse(yaml, { logLevel: 'error' });
    if (!isObject(own)) return undefined;
    const fields = new Set([...Object.keys(own), ...Object.keys(listed)]);
    // In an object, a field that is missing differs from one that is null.
    const valueIn = (object: JsonObject, field: string): string =>
      canonicalJson({ value: pick(object, field) });
    return [...fields].filter((field) => valueIn(own, field) !== valueIn(listed, field));
  } catch {
    return undefined;
  }
}
