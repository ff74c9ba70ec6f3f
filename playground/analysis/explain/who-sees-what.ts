import type {
  ContextEvent,
  EventOf,
  ToolDefinition,
  TraceEvent,
  WireEvent,
} from '../../trace/events';

export interface Knowledge {
  /** What the model has been given or has written. */
  model: {
    tools: ToolDefinition[];
    instructions?: EventOf<'definitions'>['instructions'];
    context: ContextEvent[];
  };
  /** Everything that has reached each server. */
  servers: Map<string, WireEvent[]>;
}

export function whoSeesWhat(events: readonly TraceEvent[]): Knowledge {
  const model: Knowledge['model'] = { tools: [], context: [] };
  const servers: Knowledge['servers'] = new Map();
  const unsentPrompts: EventOf<'prompt'>[] = [];

  for (const event of events) {
    if (event.type === 'connect' && !servers.has(event.server)) servers.set(event.server, []);
    if (event.type === 'wire' && reachesServer(event)) servers.get(event.server)?.push(event);

    // A prompt is the host's alone until the host calls the model.
    if (event.type === 'prompt') unsentPrompts.push(event);
    if (event.type === 'definitions') {
      model.tools = event.tools.map(({ definition }) => definition);
      model.instructions = event.instructions;
      if (unsentPrompts[0]?.isFresh) model.context = [];
      const prompt = unsentPrompts.shift();
      if (prompt) model.context.push(event.added ? { ...prompt, added: event.added } : prompt);
    }
    if (event.type === 'model-retry') model.tools = afterRetry(model.tools, event);
    if (event.type === 'tool-call' || event.type === 'tool-result' || event.type === 'answer') {
      model.context.push(event);
    }
  }
  return { model, servers };
}

function afterRetry(given: ToolDefinition[], retry: EventOf<'model-retry'>): ToolDefinition[] {
  return given.flatMap((definition) => {
    const changed = retry.tools?.find((tool) => tool.definition.name === definition.name);
    if (!changed) return definition;
    return retry.what === 'leave-out' ? [] : changed.definition;
  });
}

/** What passes between the authorization server and anyone else never comes near the MCP server. */
function reachesServer({ from, peer }: WireEvent): boolean {
  return from === 'client' && (!peer || peer === 'resource-metadata' || peer === 'server-page');
}
