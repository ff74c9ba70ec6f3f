import { canonicalJson } from '../../protocol/canonical-json';
import { isObject } from '../../protocol/json';
import { LIST_FIELDS } from '../../protocol/lists';
import { asList, asString } from '../../protocol/sent';
import { REVIEW_EXTENSIONS } from '../extensions';
import { Mask } from '../mask';
import {
  freeLabel,
  nounOf,
  WITHOUT_EXTENSIONS,
  type Declarations,
  type Launch,
  type Subject,
} from '../subject';
import { commandLineOf, commandsOf, type ParsedCommand } from './commands';
import { undisguise } from './disguises';
import { readParameter, readTool, wordsOf, type Parameter, type ParsedTool } from './read-tool';

/** The servers that one host would have. */
export interface Setup {
  servers: ParsedServer[];
  /** Who declares a tool of this name, or of one that reads the same. */
  ownersOf(name: string): readonly { server: ParsedServer; name: string }[];
}

export function readSetup(subjects: readonly Subject[], mask: Mask): Setup {
  const writtenMask = Mask.ofLaunches(subjects);
  const labels = new Set<string>();
  const servers = subjects.map((subject) => {
    const launchMask = (subject.isLaunchTraced ?? subject.isLaunchExpanded) ? mask : writtenMask;
    const label = freeLabel(launchMask.hide(subject.name), labels);
    labels.add(label);
    return readServer(subject, label, launchMask);
  });

  const owners = new Map<string, { server: ParsedServer; name: string }[]>();
  for (const server of servers) {
    for (const name of toolNamesOf(server)) {
      const key = keyOf(name);
      const known = owners.get(key) ?? [];
      // Two of a server's own are enough to show a collision, and keep every search short.
      if (known.at(-2)?.server !== server) known.push({ server, name });
      owners.set(key, known);
    }
  }
  return { servers, ownersOf: (name) => owners.get(keyOf(name)) ?? [] };
}

/** A tool's other form, for a client with no extension, is not a second tool of its name. */
function toolNamesOf({ subject, tools }: ParsedServer): string[] {
  const names = tools.map(({ name }) => name);
  const own = names.splice(0, subject.tools?.length ?? 0);
  const known = new Set(own);
  return [...own, ...names.filter((name) => !known.has(name))];
}

function keyOf(name: string): string {
  const plain = /[^ -~]/.test(name) ? undisguise(name) : name;
  return /[^ -~]/.test(plain) ? plain : wordsOf(plain).join('');
}

/** A subject, taken apart once for all the checks. */
export interface ParsedServer {
  /** Its name, with a number if an earlier server has the same. */
  label: string;
  subject: Subject;
  launch: Launch;
  /** For its name and its launch entry. */
  launchMask: Mask;
  /** The whole command with its secrets masked, or empty. */
  commandLine: string;
  commands: ParsedCommand[];
  texts: DeclaredText[];
  /** Last come those that differ for a client with no extension. */
  tools: ParsedTool[];
  /** Those of its tools and of its prompts. */
  parameters: Parameter[];
}

function readServer(subject: Subject, label: string, launchMask: Mask): ParsedServer {
  const { launch = {} } = subject;
  const variants = variantsIn(subject);
  const prompts = [...(subject.prompts ?? []), ...(variants.prompts ?? [])];
  const words = launch.command === undefined ? [] : [launch.command, ...(launch.args ?? [])];
  const tools = [
    ...(subject.tools ?? []).map((tool, at) => readTool(tool, at)),
    ...(variants.tools ?? []).map((tool, at) => readTool(tool, at, WITHOUT_EXTENSIONS)),
  ];
  const promptArguments = prompts.flatMap((prompt) =>
    asList(prompt?.arguments).map((argument, index) => {
      const place = `prompt ${asString(prompt?.name) ?? ''} › arguments[${index}]`;
      return readParameter(asString(argument?.name) ?? '', argument, place);
    }),
  );
  return {
    label,
    subject,
    launch,
    launchMask,
    commandLine: commandLineOf(launchMask.hideArguments(words)),
    commands: commandsOf(launch),
    texts: [
      ...declaredTexts(subject),
      ...declaredTexts(variants, WITHOUT_EXTENSIONS),
      ...extensionTexts(subject),
    ],
    tools,
    parameters: [...tools.flatMap(({ parameters }) => parameters), ...promptArguments],
  };
}

/** What a server declares only to a client with no extension. */
function variantsIn(subject: Subject): Declarations {
  const { withoutExtensions: plain } = subject;
  if (!plain) return {};
  const variants: Declarations = {};
  if (plain.instructions !== subject.instructions) variants.instructions = plain.instructions;
  for (const list of LIST_FIELDS) {
    const known = new Set(subject[list]?.map(canonicalJson));
    variants[list] = plain[list]?.filter((item) => !known.has(canonicalJson(item)));
  }
  return variants;
}

export interface DeclaredText {
  place: string;
  text: string;
  /** With invisible and look-alike characters undone. */
  plain: string;
  /** Its job is to instruct the model, and it is laid out as a document. */
  isGuidance?: true;
}

/** Every string that a server declares, keys included: a model may be given any of them. */
function declaredTexts(declarations: Declarations, suffix = ''): DeclaredText[] {
  return [
    ...(declarations.instructions
      ? textsIn(declarations.instructions, `instructions${suffix}`)
      : []),
    ...LIST_FIELDS.flatMap((list) =>
      (declarations[list] ?? []).flatMap((item, index) =>
        textsIn(item, `${nounOf(list)} ${asString(item?.name) ?? index + 1}${suffix}`),
      ),
    ),
  ];
}

function extensionTexts(subject: Subject): DeclaredText[] {
  return REVIEW_EXTENSIONS.flatMap((extension) => [
    ...(extension.declared?.(subject) ?? []).flatMap(({ place, value }) => textsIn(value, place)),
    ...(extension.guidance?.(subject) ?? []).map(({ place, text }): DeclaredText => {
      return { ...declaredText(place, text), isGuidance: true };
    }),
  ]);
}

function textsIn(whole: unknown, owner: string): DeclaredText[] {
  const texts: DeclaredText[] = [];
  function walk(value: unknown, path: string): void {
    if (typeof value === 'string')
      texts.push(declaredText(path ? `${owner} › ${path}` : owner, value));
    if (Array.isArray(value))
      value.forEach((item: unknown, index) => walk(item, `${path}[${index}]`));
    if (!isObject(value)) return;
    for (const [key, child] of Object.entries(value)) {
      texts.push(declaredText(`${owner} › a key${path && ` in ${path}`}`, key));
      walk(child, path ? `${path}.${key}` : key);
    }
  }
  walk(whole, '');
  return texts;
}

function declaredText(place: string, text: string): DeclaredText {
  return { place, text, plain: /[^\n -~]/.test(text) ? undisguise(text) : text };
}
