import type { ToolDefinition } from '../../../trace/events';

const BYTES_A_TOKEN = 4;

/** Shown once beside any set of figures. */
export const METHOD = `Tokens are estimated: one for every ${BYTES_A_TOKEN} bytes of UTF-8 text. Each model counts in its own way, and its provider adds some text of its own. Images and reasoning are not counted.`;

const encoder = new TextEncoder();

export function estimateTokens(text: string): number {
  return Math.ceil(encoder.encode(text).length / BYTES_A_TOKEN);
}

/** A definition is sent as JSON: its name, its description and the schema of its arguments. */
export function definitionTokens(definition: ToolDefinition): number {
  return estimateTokens(JSON.stringify(definition));
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
