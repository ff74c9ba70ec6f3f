import type { ExtensionName } from '../protocol/extensions';
import type { ListField } from '../protocol/lists';
import type { SentDeclaration } from '../protocol/sent';
import type { ConfiguredServer } from './config/configured-server';
import type { ExtensionSightings } from './extensions';

/** How a server is started or reached. A config's entry is one, and so is `{ command, args }`. */
export type Launch = Partial<ConfiguredServer>;

/** What a server tells a client about itself. A part that is absent has not been seen. */
export interface Declarations {
  /** Empty if the server has none. */
  instructions?: string;
  tools?: readonly SentDeclaration[];
  prompts?: readonly SentDeclaration[];
  resources?: readonly SentDeclaration[];
  resourceTemplates?: readonly SentDeclaration[];
}

/**
 * Who named a server: its host's `config`, or the `user` for this review. A `guess`, such as `server`
 * or a name made from a command, may fit other servers too. A `sample` runs only in the playground.
 */
export const NAME_SOURCES = ['config', 'user', 'guess', 'sample'] as const;
export type NameSource = (typeof NAME_SOURCES)[number];

/** What a server is called when nothing names it. */
export const UNNAMED = 'server';

/** A server to review: as much of it as is known. */
export interface Subject extends Declarations {
  name: string;
  /** Those that it uses and that the client declared. A server may list other things without them. */
  extensions?: readonly ExtensionName[];
  /** What it declared to a second client, which had none. */
  withoutExtensions?: Declarations;
  sightings?: ExtensionSightings;
  /** Left out, it is `config`. */
  nameFrom?: NameSource;
  /** The project that it belongs to, where its command alone does not say. */
  folder?: string;
  launch?: Launch;
  /** The launch entry was read back from a trace, so it lacks what only the config says. */
  isLaunchTraced?: true;
  /** Its variables have been filled in, so the launch entry may hold any of `secrets`. */
  isLaunchExpanded?: true;
  /** Values to mask, besides those that are written in the launch entry. */
  secrets?: readonly string[];
  /** What could not be read, such as a page of a list. */
  gaps?: readonly string[];
}

/** The same server, with what was seen of it elsewhere in place of its own declarations. */
export function withDeclarations(subject: Subject, seen: Subject): Subject {
  const { extensions, withoutExtensions, sightings, gaps } = seen;
  const secrets = [...new Set([...(subject.secrets ?? []), ...(seen.secrets ?? [])])];
  const declared = { ...declarationsOf(seen), extensions, withoutExtensions, sightings };
  return { ...subject, ...declared, gaps, secrets };
}

export function declarationsOf(seen: Declarations): Declarations {
  const { instructions, tools, prompts, resources, resourceTemplates } = seen;
  return { instructions, tools, prompts, resources, resourceTemplates };
}

/** Follows the name of something that a server declares only to a client with no extension. */
export const WITHOUT_EXTENSIONS = ' (without extensions)';

export function morePages(list: ListField): string {
  return `Its list of ${nounOf(list)}s has more pages, which were not seen.`;
}

export function unreadList(list: ListField): string {
  return `The log does not have its last list of ${nounOf(list)}s whole.`;
}

/** What one item of a list is called, such as “resource template”. */
export function nounOf(list: ListField): string {
  return list === 'resourceTemplates' ? 'resource template' : list.slice(0, -1);
}

/** The name, with a number after it if it is taken: `notes (2)`. */
export function freeLabel(name: string, taken: ReadonlySet<string>): string {
  let label = name;
  for (let copy = 2; taken.has(label); copy++) label = `${name} (${copy})`;
  return label;
}

export function withoutNumber(label: string): string {
  return label.replace(/ \(\d+\)$/, '');
}
