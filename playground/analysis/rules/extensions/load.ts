import type { ExtensionName } from '../../../protocol/extensions';
import type { RunEvent } from '../../../trace/events';
import { extensionsOf } from '../../../trace/extensions/in-use';
import { EXTENSION_WORDS } from '../../explain/extensions';
import { EXTENSION_RULES } from '.';

/** Fetches what it takes to draw, explain and judge these extensions. */
export async function loadAnalysis(names: readonly ExtensionName[]): Promise<void> {
  await Promise.all([EXTENSION_WORDS.load(names), EXTENSION_RULES.load(names)]);
}

/** The same, for events that come from elsewhere. A run does this by itself. */
export function loadAnalysisFor(events: readonly RunEvent[]): Promise<void> {
  return loadAnalysis([...new Set(events.flatMap(extensionsOf))]);
}
