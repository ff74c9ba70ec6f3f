import { isObject, pick, pickText } from '../../protocol/json';
import { asString, type SentAnnotations, type SentDeclaration } from '../../protocol/sent';
import { undisguise } from './disguises';

export interface Parameter {
  place: string;
  name: string;
  words: string[];
  description: string;
  schema: unknown;
}

export type Effect = 'reads' | 'writes' | 'destroys' | 'sends' | 'runs';

export interface ParsedTool {
  name: string;
  place: string;
  words: string[];
  /** The first sentence of its description. */
  summary: string;
  /** What the first verb in its name says that it does, or else the verb that opens its summary. */
  effect: Effect | undefined;
  parameters: Parameter[];
  annotations: SentAnnotations;
}

const VERBS: [Effect, (word: string | undefined) => boolean][] = [
  [
    'reads',
    anyOf(`get list read search searches find fetch fetches query view show describe check lookup look
      count download browse return retrieve print preview validate open inspect summarize`),
  ],
  [
    'destroys',
    anyOf('delete remove drop erase wipe purge destroy truncate overwrite revoke terminate kill'),
  ],
  [
    'sends',
    anyOf('send post publish publishes upload reply forward share tweet push submit invite'),
  ],
  ['runs', anyOf('run exec execute eval evaluate spawn')],
  [
    'writes',
    anyOf(`create add write update edit set save move rename insert modify merge install transfer
      pay cancel append replace`),
  ],
];

export function readTool(declaration: SentDeclaration, index: number, suffix = ''): ParsedTool {
  const name = asString(declaration?.name) ?? String(index + 1);
  const place = `tool ${name}${suffix}`;
  const words = wordsOf(undisguise(name));
  const description = asString(declaration?.description) ?? '';
  const summary = description.trim().split(/(?<=\.)\s|\n/, 1)[0] ?? '';
  return {
    name,
    place,
    words,
    summary,
    effect: words.map(effectOf).find(Boolean) ?? effectOf(wordsOf(summary)[0]),
    parameters: parametersIn(declaration?.inputSchema, `${place} › inputSchema`),
    annotations: declaration?.annotations,
  };
}

export function effectOf(word: string | undefined): Effect | undefined {
  return VERBS.find(([, isOne]) => isOne(word))?.[0];
}

export function readParameter(name: string, schema: unknown, place: string): Parameter {
  const description = pickText(schema, 'description') ?? '';
  return { place, name, words: wordsOf(undisguise(name)), description, schema };
}

/** At any depth, so also those under `items`, `anyOf` and `$defs`. */
function parametersIn(schema: unknown, place: string): Parameter[] {
  if (typeof schema !== 'object' || schema === null) return [];
  return Object.entries(schema).flatMap(([key, value]: [string, unknown]) => {
    if (key !== 'properties' || !isObject(value)) return parametersIn(value, `${place}.${key}`);
    return Object.entries(value).flatMap(([name, child]) => {
      const own = `${place}.properties.${name}`;
      return [readParameter(name, child, own), ...parametersIn(child, own)];
    });
  });
}

/** The words of a name in any style, in lower case: `getUserID` and `get_user-id` are alike. */
export function wordsOf(name: string): string[] {
  return (
    name
      .replace(/([a-z\d])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? []
  );
}

/** A test for any of these words, which are given with spaces between them. */
export function anyOf(list: string): (word: string | undefined) => boolean {
  const words = new Set<string | undefined>(list.trim().split(/\s+/));
  return (word) => words.has(word) || words.has(word?.replace(/s$/, ''));
}

export const POWERS = ['files', 'network', 'environment', 'commands'] as const;
export type Power = (typeof POWERS)[number];

const isFile = anyOf('file filesystem directory directories dir folder');
const isPath = anyOf('path filepath filename file directory dir folder source destination');
const isAddress = anyOf('url uri endpoint href');
const isFetching =
  anyOf(`fetch fetches download request navigate browse visit scrape crawl curl http
  webhook web webpage page post upload content load`);
const isCode = anyOf('command cmd shell bash script code python javascript powershell terminal');

const POWER_TESTS: Record<Power, (tool: ParsedTool, words: string[]) => boolean> = {
  files: ({ parameters }, words) =>
    words.some(isFile) &&
    parameters.some(({ words }) => isPath(words.at(-1))) &&
    // A path in a hosted repository is not one on this machine.
    !parameters.some(({ name }) => name === 'repo' || name === 'owner'),

  network: ({ parameters }, words) =>
    parameters.some((parameter) => {
      const described = wordsOf(parameter.description);
      const takesAddress =
        /^(?:url|href)s?$/.test(parameter.words.at(-1) ?? '') ||
        described[0] === 'url' ||
        (isAddress(parameter.words.at(-1)) && /https?:/.test(parameter.description)) ||
        (pick(parameter.schema, 'format') === 'uri' && described.includes('url'));
      return takesAddress && [...words, ...described].some(isFetching);
    }),

  environment: ({ effect, words, summary }) =>
    (effect === 'reads' || effect === undefined) &&
    (words.some((word) => /^(?:env|printenv|getenv|environ)$/.test(word)) ||
      /\benv(?:ironment)? var/i.test(summary)),

  commands: ({ effect, words, parameters }) =>
    (effect === 'runs' || (effect === undefined && words.some(isCode))) &&
    parameters.some(({ words, schema }) => isCode(words.at(-1)) && !pick(schema, 'enum')) &&
    (effect === 'runs' || words.every((word) => word !== 'code')),
};

/** What a tool's name, summary and parameters say that it can do. Its code may do more. */
export function powersOf(tool: ParsedTool): Power[] {
  const words = [...tool.words, ...wordsOf(tool.summary)];
  return POWERS.filter((power) => POWER_TESTS[power](tool, words));
}
