import { readFileSync } from 'node:fs';

/** One thing a person does to a field. A string is typed, and a boolean sets a checkbox. */
export type Entry =
  | string
  | boolean
  | { choose: unknown }
  | { json: string }
  | { setNull: true }
  | { typeThenClear: string };

interface ToolSchemaCase {
  name: string;
  /** How other clients have got this kind of schema wrong. */
  fault: string;
  inputSchema: unknown;
  /** Keyed by JSON Pointer. A field that is not here is untouched. */
  typed: Record<string, Entry>;
  expectedArguments: Record<string, unknown>;
}

/** Schemas in the style of common generators, each with exactly what its form must send. */
export const toolSchemas = JSON.parse(
  readFileSync(new URL('tool-schemas.json', import.meta.url), 'utf8'),
) as ToolSchemaCase[];
