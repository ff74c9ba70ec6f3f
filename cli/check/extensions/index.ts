import type { ExtensionName } from '@/playground/protocol/extensions';
import type { Decision } from '@/playground/trace/decision';
import { extensionsInUse } from '@/playground/trace/extensions/in-use';
import type { Trace } from '@/playground/trace/trace';
import { apps } from './apps';

/** What `check` does for a server that uses an extension, besides holding it to its rules. */
export interface ExtensionCheck {
  /** Asks for what the rules need to see, before the probes. Each is made before the next is taken. */
  decisions?(trace: Trace, server: string): Iterable<Decision>;
  /** Says what was and was not judged. */
  notes?(trace: Trace, server: string): string[];
}

const CHECKS: Partial<Record<ExtensionName, ExtensionCheck>> = { apps };

export function extensionChecksFor(trace: Trace, server: string): ExtensionCheck[] {
  return extensionsInUse(trace, server).flatMap((name) => CHECKS[name] ?? []);
}
