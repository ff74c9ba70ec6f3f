import type { ExtensionName } from '@/playground/protocol/extensions';
import type { JsonObject } from '@/playground/protocol/json';
import type { Decision } from '@/playground/trace/decision';
import { extensionsInUse } from '@/playground/trace/extensions/in-use';
import type { Trace } from '@/playground/trace/trace';
import type { Probe } from '../probes';
import { apps } from './apps';
import { skills } from './skills';
import { tasks } from './tasks';

/** What a server offers through an extension. The JSON has the `items` under the extension's name. */
export interface Listing {
  title: string;
  lines: string[];
  items: JsonObject[];
}

/** What `check` does for a server that uses an extension, besides holding it to its rules. */
export interface ExtensionCheck {
  /** Asks for what the rules need to see, before the probes. Each is made before the next is taken. */
  decisions?(trace: Trace, server: string): Iterable<Decision>;
  probes?: Probe[];
  listing?(trace: Trace, server: string): Listing;
  /** Says what was and was not judged. */
  notes?(trace: Trace, server: string): string[];
}

export const CHECKS: Record<ExtensionName, ExtensionCheck> = { tasks, apps, skills };

export function extensionChecksFor(trace: Trace, server: string): ExtensionCheck[] {
  return extensionsInUse(trace, server).map((name) => CHECKS[name]);
}
