import { visit } from 'jsonc-parser';
import { wordSyntaxError } from '../../files/import/json-syntax';
import { MAX_NESTING } from '../../form/parse';
import { ConfigError, REPEATED, type ConfigDocument } from './config-document';

/** Reads JSON with comments and trailing commas. `isMembers` is for text with no outer braces. */
export function parseJsonc(text: string, firstLine: number, isMembers: boolean): ConfigDocument {
  const source = isMembers ? `{${text}\n}` : text.replace(/,$/, '');
  const lastLine = firstLine + text.split('\n').length - 1;
  const lines = new Map<object, Map<string, number>>();
  const top: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [top];
  let key = '';

  function add(value: unknown, line: number): void {
    const parent = open.at(-1) ?? top;
    const name = Array.isArray(parent) ? String(parent.length) : key;
    Reflect.set(parent, name, name in parent ? REPEATED : value);
    if (Array.isArray(parent)) mark(name, line);
  }
  function mark(name: string, line: number): void {
    const parent = open.at(-1) ?? top;
    lines.set(parent, (lines.get(parent) ?? new Map<string, number>()).set(name, firstLine + line));
  }
  function begin(container: unknown[] | Record<string, unknown>, line: number): void {
    add(container, line);
    if (open.push(container) > MAX_NESTING) {
      throw new ConfigError(`The config is nested over ${MAX_NESTING} deep.`, firstLine + line);
    }
  }

  visit(
    source,
    {
      onObjectBegin: (_offset, _length, line) =>
        begin(Object.create(null) as Record<string, unknown>, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(name, _offset, _length, line) {
        key = name;
        mark(name, line);
      },
      // A number stays as it was written: 3.10 and a long id must reach the server unrounded.
      onLiteralValue: (value: unknown, offset, length, line) =>
        add(typeof value === 'number' ? source.slice(offset, offset + length) : value, line),
      onError(code, offset, length, line) {
        const cause = wordSyntaxError(code, source.slice(offset, offset + length));
        throw new ConfigError(cause, Math.min(firstLine + line, lastLine));
      },
    },
    { allowTrailingComma: true },
  );

  const lineOf = (container: object, name: string | number): number =>
    lines.get(container)?.get(String(name)) ?? firstLine;
  return { format: 'json', root: top[0], firstLine: lineOf(top, 0), lineOf };
}
