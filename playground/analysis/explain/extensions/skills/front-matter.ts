import { parse, YAMLParseError } from 'yaml';
import { canonicalJson } from '../../../../protocol/canonical-json';
import { isObject, pick, type JsonObject } from '../../../../protocol/json';
import { code } from '../../phrasing';

/** Characters. YAML is slow to parse, and a name with a description takes about a thousand. */
export const LONGEST_FRONT_MATTER = 64_000;

/** The YAML between the two lines of dashes that a `SKILL.md` begins with. */
export function frontMatterOf(markdown: string): string | undefined {
  const opening = /^\uFEFF?---[\t ]*\r?\n/.exec(markdown)?.[0];
  if (opening === undefined) return undefined;
  const rest = markdown.slice(opening.length);
  const end = rest.search(/(?<![^\n])---[\t ]*\r?(?![^\n])/);
  return end < 0 ? undefined : rest.slice(0, end);
}

/** How the YAML differs from an entry's fields, if it does, in a sentence that quotes no value. */
export function differenceFrom(yaml: string, listed: JsonObject): string | undefined {
  try {
    const own: unknown = parse(yaml, { logLevel: 'error' });
    if (!isObject(own)) return 'Its front matter is not a YAML mapping.';
    const fields = new Set([...Object.keys(own), ...Object.keys(listed)]);
    // In an object, a field that is missing differs from one that is null.
    const valueIn = (object: JsonObject, field: string): string =>
      canonicalJson({ value: pick(object, field) });
    const differing = [...fields].filter((field) => valueIn(own, field) !== valueIn(listed, field));
    if (differing.length === 0) return undefined;
    return `Its front matter differs from its entry’s in ${differing.slice(0, 5).map(code).join(', ')}.`;
  } catch (error) {
    if (!(error instanceof YAMLParseError && error.linePos))
      return 'Its front matter is not valid YAML.';
    // The file's first line is the dashes.
    const line = error.linePos[0].line + 1;
    const hint = error.code === 'BLOCK_AS_IMPLICIT_KEY' ? ' Quote a value that has a colon.' : '';
    return `Its front matter is not valid YAML, at line ${line}.${hint}`;
  }
}
