import type { Trace } from '../../trace/trace';
import { contentsAt, type Contents, type Entry } from './contents-at';
import { fieldNames, fieldsHolding, fieldsNamed, spanOf, type Field } from './fields';
import type { Span } from './lines';

/** What one name stands for at a step: fields of its JSON, and headers or parameters. */
export interface Found {
  fields: Field[];
  entries: { entry: Entry; stress?: Span }[];
}

/** The fields, headers and parameters that can be marked at a step, the outermost first. */
export function markableNames(trace: Trace, position: number): string[] {
  const { json, entries = [] } = contentsAt(trace, position) ?? {};
  const names = entries.flatMap(({ name, value }) => (value === undefined ? [] : name));
  return [...new Set([...fieldNames(json), ...names])];
}

/** Those of these names that mark nothing at a step. */
export function unknownMarks(trace: Trace, position: number, mark: readonly string[]): string[] {
  const contents = contentsAt(trace, position);
  return mark.filter((name) => !contents || !findByName(contents, name));
}

export function findByName({ json, entries }: Contents, name: string): Found | undefined {
  const named = entries.filter(
    (entry) => entry.value !== undefined && entry.name.toLowerCase() === name.toLowerCase(),
  );
  return ifAny({ fields: fieldsNamed(json, name), entries: named.map((entry) => ({ entry })) });
}

/** A note may also name a value, such as a tool or a scope. */
export function findByNameOrValue(contents: Contents, words: string): Found | undefined {
  const holding = contents.entries.flatMap((entry) => {
    const stress = spanOf(words, entry.value ?? '');
    return stress ? { entry, stress } : [];
  });
  return (
    findByName(contents, words) ??
    ifAny({ fields: fieldsHolding(contents.json, words), entries: [] }) ??
    ifAny({ fields: [], entries: holding })
  );
}

/** The words in backticks. Of `isError: true`, that is `isError`. */
export function namedIn(text = ''): string[] {
  return text
    .split('`')
    .filter((_, at) => at % 2 === 1)
    .map((code) => code.replace(/: .*/s, '').replace(/^"(.*)"$/, '$1'))
    .filter(Boolean);
}

function ifAny(found: Found): Found | undefined {
  return found.fields.length + found.entries.length > 0 ? found : undefined;
}
