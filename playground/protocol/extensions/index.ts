import { pick } from '../json';
import type { SentCapabilities, SentMessage } from '../sent';
import { apps } from './apps';
import { skills } from './skills';
import { tasks } from './tasks';

export const EXTENSIONS = { tasks, apps, skills };

export type ExtensionName = keyof typeof EXTENSIONS;

export const EXTENSION_NAMES = Object.keys(EXTENSIONS) as ExtensionName[];

/** Those that a client's or a server's capabilities have. */
export function declaredExtensions(capabilities: SentCapabilities): ExtensionName[] {
  return EXTENSION_NAMES.filter((name) => pick(capabilities?.extensions, EXTENSIONS[name].id));
}

/** A client's capabilities, with these extensions added. */
export function withExtensions<Capabilities extends { extensions?: object }>(
  capabilities: Capabilities,
  names: readonly ExtensionName[],
): Capabilities {
  const added = names
    .map((name) => [EXTENSIONS[name].id, EXTENSIONS[name].settings] as const)
    .filter(([, settings]) => settings);
  if (added.length === 0) return capabilities;
  const extensions = { ...capabilities.extensions, ...Object.fromEntries(added) };
  return { ...capabilities, extensions };
}

/** Those that a message shows to be in use. */
export function extensionsIn(message: SentMessage): ExtensionName[] {
  const offered = declaredExtensions(message?.result?.capabilities);
  return EXTENSION_NAMES.filter(
    (name) => offered.includes(name) || EXTENSIONS[name].isUsedIn(message),
  );
}

/** What `Mcp-Name` repeats, if an extension says so for this request. */
export function extensionSubjectOf(request: SentMessage): string | undefined {
  return EXTENSION_NAMES.flatMap((name) => EXTENSIONS[name].nameIn?.(request) ?? [])[0];
}

/** Those that a server's code is written for. */
export function extensionsInSource(source: string): ExtensionName[] {
  return EXTENSION_NAMES.filter((name) => EXTENSIONS[name].inSource.test(source));
}
