import { whoSeesWhat } from '../../../analysis/explain/who-sees-what';
import type { ContextEvent, ToolDefinition, TraceEvent } from '../../../trace/events';
import { LIMITS } from '../../../trace/limits';
import { promptText, systemPrompt } from '../../model/real/turns';
import { definitionTokens, estimateTokens, sum } from './estimate-tokens';

export const PARTS = ['definitions', 'instructions', 'conversation', 'results'] as const;
export type Part = (typeof PARTS)[number];

/** One request to the model. Each part, and the total, is an estimate of tokens. */
export interface MeteredTurn extends Record<Part, number> {
  total: number;
  /** The tool whose result came last. Left out, the turn follows a prompt. */
  after?: string;
}

const ABOUT_THE_MODEL = new Set<TraceEvent['type']>([
  'prompt',
  'definitions',
  'model-retry',
  'tool-call',
  'tool-result',
  'answer',
]);

/** What the host has sent the model in each turn so far, oldest first. */
export function meterTurns(events: readonly TraceEvent[]): MeteredTurn[] {
  const told = events.filter(
    (event) =>
      ABOUT_THE_MODEL.has(event.type) ||
      (event.type === 'change' && event.what === 'cancel-prompt'),
  );
  return turnStarts(told).map((at) => {
    const { tools, instructions = [], context } = whoSeesWhat(told.slice(0, at + 1)).model;
    const isResult = ({ type }: ContextEvent): boolean => type === 'tool-result';
    const parts = {
      definitions: sum(tools.map(tokensOf)),
      instructions: estimateTokens(systemPrompt(instructions) ?? ''),
      conversation: sum(context.filter((event) => !isResult(event)).map(tokensOf)),
      results: sum(context.filter(isResult).map(tokensOf)),
    };
    const last = context.at(-1);
    const after = last?.type === 'tool-result' && { after: last.name };
    return { ...parts, total: sum(Object.values(parts)), ...after };
  });
}

/** The events straight after which the agent loop asks the model. */
function turnStarts(events: readonly TraceEvent[]): number[] {
  const starts: number[] = [];
  let [openCalls, turnsLeft] = [0, 0];

  for (const [at, event] of events.entries()) {
    if (event.type === 'definitions') [openCalls, turnsLeft] = [0, LIMITS.modelTurns];
    if (event.type === 'change') turnsLeft = 0;
    if (event.type === 'tool-call') openCalls++;
    if (event.type === 'tool-result') openCalls--;
    // The request that a provider refused gives way to the one that follows it.
    if (event.type === 'model-retry') starts.splice(-1, 1, at);

    const isAsked = event.type === 'definitions' || (event.type === 'tool-result' && !openCalls);
    if (isAsked && turnsLeft-- > 0) starts.push(at);
  }
  return starts;
}

/** Every later turn carries the same things again, and a result may be megabytes long. */
const known = new WeakMap<object, number>();

function tokensOf(item: ContextEvent | ToolDefinition): number {
  const tokens =
    known.get(item) ??
    ('type' in item ? sum(textsOf(item).map(estimateTokens)) : definitionTokens(item));
  known.set(item, tokens);
  return tokens;
}

function textsOf(event: ContextEvent): string[] {
  if (event.type === 'prompt') return [promptText(event)];
  if (event.type !== 'tool-call') return [event.text];
  return [event.text ?? '', event.name, JSON.stringify(event.arguments)];
}
