import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { canonicalJson } from '../../protocol/canonical-json';
import { EXTENSION_LIST_NAMES, fromExtensions, type ExtensionPins } from '../extensions';
import type { Declarations } from '../subject';
import type { RecordEntry } from './record';

/** Resources are left out: that list is a server's data, and changes in ordinary use. */
export const PINNED_LISTS = ['tools', 'prompts', 'resourceTemplates'] as const;

type Core = Omit<Declarations, 'resources'>;

export interface Pinned extends Core, ExtensionPins {
  /** Those that the server used and the client declared, when this was seen. */
  extensions?: readonly string[];
  withoutExtensions?: Core;
}

export function coreOf({ instructions, tools, prompts, resourceTemplates }: Core): Core {
  return { instructions, tools, prompts, resourceTemplates };
}

/** Those of the extensions' lists that have anything in them. */
export function extensionListsOf(pinned: Pinned): Record<string, readonly unknown[]> {
  return Object.fromEntries(
    EXTENSION_LIST_NAMES.flatMap((list) => (pinned[list]?.length ? [[list, pinned[list]]] : [])),
  );
}

/** A SHA-256 that changes with any character, but not with the order of a list or of keys. */
export function fingerprintOf(declarations: Pinned): string {
  const core = partsOf(declarations);
  const plain = partsOf(declarations.withoutExtensions ?? declarations);
  const text = JSON.stringify([
    ...core,
    ...Object.entries(extensionListsOf(declarations)).map(([list, items]) => [list, sorted(items)]),
    ...(JSON.stringify(plain) === JSON.stringify(core) ? [] : [['withoutExtensions', plain]]),
  ]);
  return `sha256:${bytesToHex(sha256(utf8ToBytes(text)))}`;
}

function partsOf(core: Core): unknown[] {
  return [core.instructions ?? '', ...PINNED_LISTS.map((list) => sorted(core[list]))];
}

function sorted(items: readonly unknown[] = []): string[] {
  return items.map(canonicalJson).sort();
}

type Pins = Pick<RecordEntry, 'folder' | 'launch' | 'declarations' | 'fingerprint' | 'hasOldMasks'>;

/** What is pinned after a later decision on a server. Where that saw less, the earlier pins stay. */
export function pinsAfter(known: Pins | undefined, later: Pins): Pins {
  const earlier = known ?? {};
  const [then, now] = [earlier.declarations, later.declarations];
  const declarations = (now ?? then) && {
    instructions: now?.instructions ?? then?.instructions,
    tools: now?.tools ?? then?.tools,
    prompts: now?.prompts ?? then?.prompts,
    resourceTemplates: now?.resourceTemplates ?? then?.resourceTemplates,
    ...fromExtensions((extension) => extension.pinsAfter(then ?? {}, now ?? {})),
    extensions: (now?.tools ? now : then)?.extensions,
    // If the later client had no extension, its lists are the ones above.
    withoutExtensions:
      now?.withoutExtensions ??
      (now?.tools && !now.extensions ? undefined : then?.withoutExtensions),
  };
  // A trace knows less of how a server is started than its config does.
  const isLess = later.launch?.source !== 'config' && earlier.launch?.source === 'config';
  const launch = isLess ? earlier.launch : (later.launch ?? earlier.launch);
  const keepsAny =
    launch !== later.launch ||
    (['instructions', ...PINNED_LISTS] as const).some(
      (part) => declarations?.[part] !== now?.[part],
    );
  return {
    folder: later.folder ?? earlier.folder,
    hasOldMasks: later.hasOldMasks ?? (keepsAny ? earlier.hasOldMasks : undefined),
    launch,
    fingerprint: declarations && fingerprintOf(declarations),
    declarations,
  };
}
