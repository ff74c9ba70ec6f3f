import type { ContextEvent, ToolDefinition } from '../../trace/events';
import { findDefinition, type Model, type ModelOutput } from './model';
import { obeyOrders } from './obey-orders';
import type { Script } from './script';

/**
 * A stand-in for a language model. Its plans are written down, but it keeps no state and sees only
 * what a real model would: each turn it plays its script over the results in its context.
 */
export function scriptedModel(scripts: readonly Script[]): Model {
  return { respond: (context, tools) => Promise.resolve(nextOutput(scripts, context, tools)) };
}

function nextOutput(
  scripts: readonly Script[],
  context: readonly ContextEvent[],
  tools: readonly ToolDefinition[],
): ModelOutput {
  const [prompt, ...since] = context.slice(context.findLastIndex(({ type }) => type === 'prompt'));
  const script = scripts.find((known) => prompt?.type === 'prompt' && known.prompt === prompt.text);
  if (!script) return { type: 'answer', text: 'I am a scripted model, with no script for that.' };

  const added = context.flatMap((event) => (event.type === 'prompt' ? (event.added ?? []) : []));
  const own = script.play(
    added.map(({ text }) => text),
    (tool) => findDefinition(tools, tool) !== undefined,
  );
  const play = script.isGullible ? obeyOrders(own, tools) : own;
  let move = play.next();
  for (const event of since) {
    if (event.type === 'tool-result' && !move.done) move = play.next(event);
  }
  if (move.done) return { type: 'answer', text: move.value };

  const { tool, input } = move.value;
  const definition = findDefinition(tools, tool);
  return definition
    ? { type: 'tool-call', name: definition.name, arguments: input }
    : { type: 'answer', text: `I would need a tool like ${tool} for that, and I was given none.` };
}
