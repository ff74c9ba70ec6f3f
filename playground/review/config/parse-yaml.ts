import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type ErrorCode,
} from 'yaml';
import { INVISIBLE, SINGLE_BACKSLASH } from '../../files/import/json-syntax';
import { MAX_NESTING } from '../../form/parse';
import { isObject } from '../../protocol/json';
import { MEGABYTE } from '../../trace/limits';
import { ConfigError, REPEATED, type ConfigDocument } from './config-document';

/** YAML is slow to parse, and each `<<` copies what it merges. More would freeze the page. */
const MAX_LENGTH = MEGABYTE;
const MAX_MERGED = 100_000;

const NEEDS_QUOTES = 'A value that starts with a sign such as @, * or ! goes in quotes.';
const TOO_DEEP = `The config is nested over ${MAX_NESTING} deep.`;

/** The library's own messages may quote the file. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'YAML is indented with spaces, and this line has a tab.',
  BAD_DQ_ESCAPE: SINGLE_BACKSLASH,
  BAD_SCALAR_START: NEEDS_QUOTES,
  TAG_RESOLVE_FAILED: NEEDS_QUOTES,
  MISSING_CHAR: 'A closing quote, a comma, a colon or a dash is missing, here or above.',
  BAD_INDENT: 'This line is indented wrongly, or a closing bracket is missing above it.',
  BLOCK_AS_IMPLICIT_KEY:
    'This line is indented wrongly, or a value with a colon in it needs quotes.',
  MULTILINE_IMPLICIT_KEY: 'This line is indented wrongly, or lacks a colon after its name.',
  MULTIPLE_DOCS: 'The config has ended, but more follows after a line of dashes.',
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

/** Reads YAML into the same values as `parseJsonc` gives. */
export function parseYaml(text: string, firstLine: number): ConfigDocument {
  if (text.length > MAX_LENGTH) throw new ConfigError('The YAML is over 1 MB.');
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => firstLine + lineCounter.linePos(offset).line - 1;
  const lineOfNode = (node: unknown): number => lineAt(isNode(node) ? node.range?.[0] : 0);
  const options = { lineCounter, prettyErrors: false, uniqueKeys: false };
  const { contents, errors, warnings } = parseDocument(text, options);
  // A password that starts with ! would be taken for a tag, and dropped with only a warning.
  const fault = errors[0] ?? warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
  if (fault) {
    const line = lineAt(fault.pos[0]);
    const isInvisible = /[:-]\u00A0/.test(text.split('\n')[line - firstLine] ?? '');
    const cause = isInvisible ? INVISIBLE : CAUSES[fault.code];
    throw new ConfigError(cause ?? 'This is not valid YAML.', line);
  }

  const lines = new Map<object, Map<string, number>>();
  let mergedCount = 0;
  const anchors = new Map<string, unknown>();

  function read(node: unknown, depth: number): unknown {
    if (depth > MAX_NESTING) throw new ConfigError(TOO_DEEP, lineOfNode(node));
    if (isAlias(node)) {
      if (anchors.has(node.source)) return anchors.get(node.source);
      throw new ConfigError(NEEDS_QUOTES, lineOfNode(node));
    }
    const value = valueOf(node, depth + 1);
    if (isNode(node) && node.anchor) anchors.set(node.anchor, value);
    return value;
  }

  function valueOf(node: unknown, depth: number): unknown {
    // A number stays as it was written: 3.10 and a long id must reach the server unrounded.
    if (isScalar(node)) return typeof node.value === 'number' ? node.source : node.value;
    if (isSeq(node)) {
      const list = node.items.map((item) => read(item, depth));
      lines.set(list, new Map(node.items.map((item, at) => [String(at), lineOfNode(item)])));
      return list;
    }
    if (!isMap(node)) return null;

    const own = Object.create(null) as Record<string, unknown>;
    const keyLines = new Map<string, number>();
    for (const { key, value } of node.items) {
      const name = isScalar(key) ? (key.source ?? '') : '';
      own[name] = name in own ? REPEATED : read(value, depth);
      keyLines.set(name, lineOfNode(key));
    }
    for (const merged of [own['<<']].flat().filter(isObject)) {
      if ((mergedCount += Object.keys(merged).length) > MAX_MERGED)
        throw new ConfigError('The config merges over 100,000 values.', lineOfNode(node));
      for (const [name, value] of Object.entries(merged)) if (!(name in own)) own[name] = value;
    }
    delete own['<<'];
    lines.set(own, keyLines);
    return own;
  }

  const root = read(contents, 0);
  const lineOf = (container: object, key: string | number): number =>
    lines.get(container)?.get(String(key)) ?? firstLine;
  return { format: 'yaml', root, firstLine: lineOfNode(contents), lineOf };
}
