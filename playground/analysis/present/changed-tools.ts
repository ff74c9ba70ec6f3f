import { pick, pickList } from '../../protocol/json';
import type { EventOf, RunEvent } from '../../trace/events';
import type { Trace } from '../../trace/trace';
import { changedFields, type Field } from './fields';

/**
 * What is new in the tools at a step, since they were last declared or offered to the model. The
 * paths lead into the JSON that the step's slide shows.
 */
export function changedTools(trace: Trace, position: number): Field[] {
  const event = trace.events[position];
  if (event?.type === 'policy' && event.what === 'changed') {
    const [pinned, ...later] = declarations(trace, position, event);
    return later.length > 0 ? changedFields(pinned, later.at(-1)) : [];
  }

  const tools = toolsIn(event);
  if (!event || tools.length === 0) return [];
  const earlier = new Map(
    trace.events
      .slice(0, position)
      .filter((each) => each.type === event.type && pick(each, 'server') === pick(event, 'server'))
      .flatMap(toolsIn)
      .map((tool) => [pick(tool, 'name'), tool]),
  );
  // A first list, or its next page, changes nothing.
  if (!tools.some((tool) => earlier.has(pick(tool, 'name')))) return [];

  const list = event.type === 'wire' ? ['result', 'tools'] : [];
  return tools.flatMap((tool, at) =>
    changedFields(earlier.get(pick(tool, 'name')), tool, [...list, String(at)]),
  );
}

/** The tool that the host decides about, as its server last declared it. */
export function declarationBefore(
  trace: Trace,
  position: number,
  event: EventOf<'policy'>,
): unknown {
  return declarations(trace, position, event).at(-1);
}

function declarations(
  trace: Trace,
  position: number,
  { server, tool }: EventOf<'policy'>,
): unknown[] {
  return trace.events
    .slice(0, position)
    .flatMap((each) => (each.type === 'wire' && each.server === server ? toolsIn(each) : []))
    .filter((each) => pick(each, 'name') === tool);
}

function toolsIn(event: RunEvent | undefined): readonly unknown[] {
  if (event?.type === 'definitions') return event.tools.map(({ definition }) => definition);
  return event?.type === 'wire' ? pickList(event.message, 'result', 'tools') : [];
}
