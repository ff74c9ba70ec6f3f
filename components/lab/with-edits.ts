import { savedSource } from '@/components/editor/saved-edits';
import { offeringOf } from '@/playground/analysis/explain/offerings';
import { GALLERY } from '@/playground/content/samples';
import type { View } from '@/playground/engine/player/view';
import { extensionsInSource } from '@/playground/protocol/extensions';
import type { Scenario } from '@/playground/trace/scenario';
import type { ServerSpec } from '@/playground/trace/server-spec';

/**
 * A scenario as it should open, given the run that is on screen. A guided one is about its samples
 * as they were written, and a saved edit may be half done. So there the edit waits under Edit, and
 * Reset keeps only code that the person has run in it, and that started.
 */
export function withEdits(scenario: Scenario, current: View | undefined): Scenario {
  if (scenario.isOpenEnded) return { ...scenario, servers: scenario.servers.map(withSavedEdit) };
  if (current?.scenario.id !== scenario.id || current.scenario.from) return scenario;
  return { ...scenario, servers: scenario.servers.map((spec) => withWorkingEdit(spec, current)) };
}

/** What changes in a server that runs this code. Its client declares what the code is written for. */
export function editOf(
  spec: ServerSpec,
  source: string,
): Pick<ServerSpec, 'source' | 'extensions'> {
  // One that the earlier code had, and that is not declared, has been turned off by the person.
  const sample = GALLERY.find(({ name }) => name === spec.sample);
  const earlier = spec.source === undefined ? sample?.extensions : extensionsInSource(spec.source);
  const known = [...(earlier ?? []), ...(spec.extensions ?? [])];
  const added = extensionsInSource(source).filter((name) => !known.includes(name));
  return added.length > 0
    ? { source, extensions: [...(spec.extensions ?? []), ...added] }
    : { source };
}

export function withSavedEdit(spec: ServerSpec): ServerSpec {
  const source = spec.sample && savedSource(spec.sample);
  return source === undefined ? spec : { ...spec, ...editOf(spec, source) };
}

function withWorkingEdit(spec: ServerSpec, { servers, trace }: View): ServerSpec {
  const source = servers.find(({ name }) => name === spec.name)?.source;
  const offering = offeringOf(trace, spec.name);
  const hasFailed = offering?.status === 'exited' || offering?.failure !== undefined;
  return source === undefined || hasFailed ? spec : { ...spec, ...editOf(spec, source) };
}
