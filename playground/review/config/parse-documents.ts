import { createScanner } from 'jsonc-parser';
import { parse, TomlError } from 'smol-toml';
import { INVISIBLE, SINGLE_BACKSLASH } from '../../files/import/json-syntax';
import { takeAddLines, type AddLine } from './add-lines/take-add-lines';
import { ConfigError, type ConfigDocument } from './config-document';
import { parseJsonc } from './parse-jsonc';
import { parseYaml } from './parse-yaml';

const MAX_BLOCKS = 1_000;
const FENCE = /^\s*(?:```|~~~)/;
const TOML_LINE = /^[ \t]*(?:\[[[ \t"']*mcp|["']?mcp_servers(?!["']?:)|(?:command|url)[ \t]*=)/m;
const JSON_FIELD = /"(?:command|url|mcpServers)" ?:/;
const ABOUT_SERVERS = /servers|command|url|packages|extensions|cmd|uri|mcp_config/i;
const YAML_SECTION = /^[ \t]*["']?(?:mcpServers|mcp[-_]servers|extensions)["']?:[ \t]*(?:#.*)?$/m;
const YAML_KEY = /^(?:- +)?["']?[\w .-]{1,80}["']?:(?: |$)/;
const YAML_FIELD = /\b(?:command|cmd|url|uri)["']?: /;
/** A Copilot agent is Markdown, with its settings between two lines of dashes at the top. */
const FRONT_MATTER = /^---[ \t]*\n(?:(?!---).*\n)*?mcp-servers:.*\n(?:(?!---).*\n)*(?=---)/;

interface Parsed {
  documents: (ConfigDocument | ConfigError)[];
  addLines: AddLine[];
}

/** Parses a whole file, or else the commands and code blocks of a README that may hold servers. */
export function parseDocuments(text: string): Parsed {
  const whole = parseDocument(FRONT_MATTER.exec(text.slice(0, 100_000))?.[0] ?? text, 1);
  // A comment or a string may hold a fence or a command, and the host would read neither.
  if (whole && (!(whole instanceof ConfigError) || jsonShapeOf(text)))
    return { documents: [whole], addLines: [] };

  const { addLines, rest } = takeAddLines(text);
  const blocks = codeBlocks(rest)
    .filter(({ code }) => ABOUT_SERVERS.test(code))
    .flatMap(({ code, firstLine }) => parseDocument(code, firstLine) ?? []);
  if (blocks.length > 0) return { documents: blocks, addLines };
  const remainder = addLines.length > 0 ? parseDocument(rest, 1) : whole;
  return { documents: remainder ? [remainder] : [], addLines };
}

function parseDocument(text: string, firstLine: number): ConfigDocument | ConfigError | undefined {
  const shape = jsonShapeOf(text);
  try {
    // In JSON, no line ends at the colon after a list's name, unless a brace starts the next.
    if (shape === 'members' && YAML_SECTION.test(text) && !/:\s*\{/.test(text))
      return parseYaml(text, firstLine);
    if (shape) return parseJsonc(text.trimEnd(), firstLine, shape === 'members');
    if (TOML_LINE.test(text)) return parseToml(text, firstLine);
    if (isYaml(text)) return parseYaml(text, firstLine);
    if (!JSON_FIELD.test(text)) return undefined;
    return new ConfigError('Remove what comes before the config’s first { or name.', firstLine);
  } catch (error) {
    if (error instanceof ConfigError) return error;
    throw error;
  }
}

/** A host's file has its section. A part of one starts with a key, as prose and programs do not. */
function isYaml(text: string): boolean {
  if (YAML_SECTION.test(text)) return true;
  const first = /^[ \t]*(?!---)([^\s#].*)/m.exec(text)?.[1] ?? '';
  return YAML_KEY.test(first) && YAML_FIELD.test(text) && !JSON_FIELD.test(text);
}

/** Whether the text, past any comments, starts with `{` or with `"name":`. */
function jsonShapeOf(text: string): 'object' | 'members' | undefined {
  const scanner = createScanner(text, true);
  const next = (): string => {
    scanner.scan();
    return text.charAt(scanner.getTokenOffset());
  };
  const first = next();
  if (first === '{') return 'object';
  return /["'“]/.test(first) && next() === ':' ? 'members' : undefined;
}

function codeBlocks(text: string): { code: string; firstLine: number }[] {
  const lines = text.split('\n');
  const fences = lines.flatMap((line, index) => (FENCE.test(line) ? [index] : []));
  if (fences.length > 2 * MAX_BLOCKS) throw new ConfigError('The text has over 1,000 code blocks.');
  return fences.flatMap((start, index) =>
    index % 2 === 0
      ? [{ code: lines.slice(start + 1, fences[index + 1]).join('\n'), firstLine: start + 2 }]
      : [],
  );
}

/** The first name on a line, after `mcp_servers.` if that is there. */
const KEY = /^[\s[]*(["']?mcp_servers["']?\s*\.\s*)?(?:"([^"]*)"|'([^']*)'|([\w-]+))/;

function parseToml(text: string, firstLine: number): ConfigDocument {
  let root: unknown;
  try {
    root = parse(text, { integersAsBigInt: true });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new ConfigError(causeOf(error, text), firstLine + error.line - 1);
  }

  // The parser keeps no positions, so a server's line is where its name first appears as a key.
  const inFull = new Map<string, number>();
  const alone = new Map<string, number>();
  for (const [index, line] of text.split('\n').entries()) {
    const [, prefix, double, single, bare] = KEY.exec(line) ?? [];
    const name = double ?? single ?? bare;
    const lines = prefix ? inFull : alone;
    if (name !== undefined && !lines.has(name)) lines.set(name, firstLine + index);
  }
  const lineOf = (_container: object, key: string | number): number =>
    inFull.get(String(key)) ?? alone.get(String(key)) ?? firstLine;
  return { format: 'toml', root, firstLine, lineOf };
}

function causeOf({ message, line, column }: TomlError, text: string): string {
  // The rest of the library's message quotes the lines around the fault.
  const [cause = ''] = message.split('\n');
  if (cause.includes('escape')) return SINGLE_BACKSLASH;
  const character = text.split('\n')[line - 1]?.[column - 1] ?? '';
  if (/[\u00A0\p{Cf}]/u.test(character)) return INVISIBLE;
  return /[“”‘’]/.test(character)
    ? 'TOML needs straight quotes, and these are curly.'
    : `${cause}.`;
}
