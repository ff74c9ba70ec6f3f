import * as z from 'zod';
import { HEADER_NAME } from '../../protocol/header-name';
import { isObject } from '../../protocol/json';
import { NAMES_PACKAGE, takesValue } from '../reading/commands';
import { quote } from './config-document';
import type { ConfigEntry, Remark } from './config-entry';
import type { ConfiguredServer, Variable } from './configured-server';
import { EntryError, keyword, readFields, text, transportNamed, word } from './read-fields';

const VALUE = {
  value: word.nullish(),
  default: word.nullish(),
  isRequired: z.boolean().nullish(),
  isSecret: z.boolean().nullish().catch(null),
};
const Variables = z.record(text, object(VALUE)).nullish();
const Pair = object({
  ...VALUE,
  variables: Variables,
  name: text.regex(HEADER_NAME, 'has an invalid name.'),
});
const Argument = object({
  ...VALUE,
  variables: Variables,
  type: z.enum(['positional', 'named']),
  name: text.nullish(),
  valueHint: text.nullish(),
  format: text.nullish(),
});
const Remote = object({
  type: keyword,
  url: text.trim(),
  variables: Variables,
  headers: z.array(Pair).nullish(),
});
const Package = object({
  registryType: keyword,
  registryBaseUrl: text.nullish(),
  identifier: text,
  version: text.nullish(),
  runtimeHint: text.nullish(),
  transport: object({ type: keyword }).nullish(),
  runtimeArguments: z.array(Argument).nullish(),
  packageArguments: z.array(Argument).nullish(),
  environmentVariables: z.array(Pair).nullish(),
});

type Declared = Record<string, Variable>;

/** `before` and `after` go around the package's name, and `at` between it and its version. */
interface Runtime {
  command: string;
  before: string[];
  at: string;
  after: string[];
  home: string;
}

const RUNTIMES = new Map<string, Runtime>([
  ['npm', { command: 'npx', before: ['-y'], at: '@', after: [], home: 'registry.npmjs.org' }],
  ['pypi', { command: 'uvx', before: [], at: '@', after: [], home: 'pypi.org' }],
  ['nuget', { command: 'dnx', before: [], at: '@', after: ['--yes', '--'], home: 'api.nuget.org' }],
  [
    'oci',
    { command: 'docker', before: ['run', '-i', '--rm'], at: ':', after: [], home: 'docker.io' },
  ],
]);

/** What a package and a remote have in common. Only the variables that the file declares are filled in. */
const ENTRY = {
  args: [],
  env: {},
  headers: {},
  expands: 'declared-only',
} satisfies Partial<ConfiguredServer>;

export function readRegistryRemote({ name, value, line }: ConfigEntry): ConfiguredServer {
  const remote = readFields(Remote, value);
  const transport = transportNamed(remote.type);
  if (transport === 'stdio') throw new EntryError('A remote cannot use stdio.');

  const variables: Declared = {};
  declare(remote.variables, variables);
  const headers = readPairs(remote.headers, 'input:', variables);
  return { ...ENTRY, name, transport, url: remote.url, headers, variables, line };
}

/** A `server.json` holds no command, so this makes the usual one for the package's registry. */
export function readRegistryPackage(
  { name, value, line }: ConfigEntry,
  remark: Remark,
): ConfiguredServer {
  const fields = readFields(Package, value);
  const { identifier, version, registryBaseUrl, runtimeHint } = fields;
  const runtime = RUNTIMES.get(fields.registryType);
  if (!runtime) throw new EntryError('Its “registryType” is not npm, pypi, nuget or oci.');
  const { command, before, at, after, home } = runtime;

  // The public registry may have someone else's package under the same name.
  if (registryBaseUrl && registryBaseUrl.split('/')[2] !== home) {
    throw new EntryError(`Its package is not on ${home}, where ${command} would look for it.`);
  }
  if (transportNamed(fields.transport?.type ?? 'stdio') !== 'stdio') {
    throw new EntryError('Its package serves HTTP. Start it yourself, and connect to its URL.');
  }
  if (runtimeHint && runtimeHint !== command) {
    remark(`asks for another runtime than ${command}, which is used here.`);
  }

  const variables: Declared = {};
  const env = readPairs(fields.environmentVariables, '', variables);
  const forRuntime = (fields.runtimeArguments ?? []).map((argument) =>
    argument.name && isSwitch(argument, command)
      ? [argument.name]
      : readArgument(argument, variables),
  );
  const isTagged = at === ':' && /[:@]/.test(identifier.split('/').at(-1) ?? '');
  const pinned = version && !isTagged ? identifier + at + version : identifier;
  // Some files spell out the usual start as well.
  const options = forRuntime.filter(([first = '']) => !before.includes(first)).flat();
  // After `--from PACKAGE`, a word that is no option's value is the program to run.
  const source = options.findIndex((word) => NAMES_PACKAGE.test(word));
  const isProgram = (word: string, index: number): boolean =>
    !word.startsWith('-') && !takesValue(command, options[index - 1] ?? '');
  const isNamed = source >= 0 && options.some(isProgram);
  const spec = options[source + 1];
  if (isNamed && version && spec?.replace(/\[.*\]$/, '') === identifier)
    options[source + 1] = spec + (command === 'uvx' ? '==' : at) + version;
  const args = [
    ...before,
    ...options,
    ...(command === 'docker' ? Object.keys(env).flatMap((key) => ['-e', key]) : []),
    ...(isNamed ? [] : [pinned]),
    ...after,
    ...(fields.packageArguments ?? []).flatMap((argument) => readArgument(argument, variables)),
  ];
  for (const [index, word] of args.entries()) {
    if (!Object.hasOwn(variables, word) || variables[word]?.default !== undefined) continue;
    const flag = args[index - 1]?.startsWith('-') ? ` for ${quote(args[index - 1] ?? '')}` : '';
    remark(`needs a value from you${flag}, in place of ${quote(word)}.`);
  }
  return { ...ENTRY, name, transport: 'stdio', command, args, env, variables, line };
}

/** A runtime's switch, such as `--init`, has no value. Nor has `-v`, until the user gives it one. */
function isSwitch(argument: z.infer<typeof Argument>, command: string): boolean {
  const { type, name, value, default: fallback, valueHint, format } = argument;
  if (type !== 'named' || (value ?? fallback) || valueHint) return false;
  if (format) return format === 'boolean';
  return Boolean(name?.includes('=')) || !takesValue(command, name ?? '');
}

function readArgument(argument: z.infer<typeof Argument>, declared: Declared): string[] {
  const flag = argument.type === 'named' && argument.name ? [argument.name] : [];
  const value = argument.value ?? argument.default;
  declare(argument.variables, declared);
  if (typeof value === 'string') return [...flag, value];
  if (!argument.isRequired) return [];
  if (flag.length > 0 && argument.format === 'boolean') return flag;

  const id = argument.valueHint ?? argument.name?.replace(/^-+/, '') ?? 'argument';
  declared[`{${id}}`] = { name: `input:${id}` };
  return [...flag, `{${id}}`];
}

/** Environment variables or headers. One with no fixed value gets a variable of its own name. */
function readPairs(
  pairs: z.infer<typeof Pair>[] | null | undefined,
  prefix: 'input:' | '',
  declared: Declared,
): Record<string, string> {
  return Object.fromEntries(
    (pairs ?? []).map(({ name, value, variables, isRequired, isSecret, default: fallback }) => {
      const isOptional = isRequired ? undefined : true;
      declare(variables, declared, isOptional);
      if (typeof value === 'string') return [name, value];
      declared[`{${name}}`] = {
        name: prefix + name,
        default: fallback ?? undefined,
        isOptional,
        isSecret: isSecret || undefined,
      };
      return [name, `{${name}}`];
    }),
  );
}

function declare(
  variables: z.infer<typeof Variables>,
  declared: Declared,
  isOptional?: true,
): void {
  for (const [id, variable] of Object.entries(variables ?? {})) {
    declared[`{${id}}`] = {
      name: `input:${id}`,
      default: variable.value ?? variable.default ?? undefined,
      isOptional: variable.isRequired ? undefined : isOptional,
      isSecret: variable.isSecret || undefined,
    };
  }
}

/** An object whose keys may also be in snake case, as in the format's earlier versions. */
function object<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.infer<z.ZodObject<Shape>>> {
  const camel = (key: string): string =>
    key.replace(/_(.)/g, (_, next: string) => next.toUpperCase());
  return z.preprocess(
    (value) =>
      isObject(value)
        ? Object.fromEntries(Object.entries(value).map(([key, field]) => [camel(key), field]))
        : value,
    z.object(shape),
  );
}
