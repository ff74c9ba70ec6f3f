import * as z from 'zod';
import { SINGLE_BACKSLASH } from '../../files/import/json-syntax';
import { REPEATED } from './config-document';
import type { ConfiguredServer } from './configured-server';

/** Why one entry cannot be read. The other entries of its file still are. */
export class EntryError extends Error {}

/** The entry is as its host wants it, and no edit would make it say how the server starts. */
export class ExtensionError extends EntryError {}

/** `"D:\new\tools"` is valid JSON, and has a line break and a tab in it. */
const MANGLED_PATH =
  /(?:^(?:\.\.?|%\w+%|\\\w+|\$\{[\w:]+\})|(?:^|=)[a-z]:)(?:[\\/][^=]*)?[\b\f\n\r\t]/i;

const MAX_VALUES = 10_000;

const KINDS: Partial<Record<string, string>> = {
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object',
  record: 'an object',
};

export const text = z
  .string()
  .refine((value) => !MANGLED_PATH.test(value), `has a broken path. ${SINGLE_BACKSLASH}`)
  .refine((value) => !value.includes('\0'), 'has a null character.')
  .refine((value) => !value.includes('\uFFFD'), 'has a damaged character. Save the file as UTF-8.');

/** A word from a fixed set, such as a transport's name. */
export const keyword = text.trim().toLowerCase();

/** People leave the quotes off a port or a switch. */
export const word = z.preprocess(
  (value) => (typeof value === 'boolean' || typeof value === 'bigint' ? String(value) : value),
  text,
);

export const path = text
  .trim()
  .refine((value) => !/[\b\f\n\r\t]/.test(value), `is broken. ${SINGLE_BACKSLASH}`);

/** Environment variables or headers. */
export const pairs = z.record(text, word.nullable()).transform(withoutNulls);

export function withoutNulls<Value>(
  record: Record<string, Value | null | undefined>,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(record).filter((pair): pair is [string, Value] => (pair[1] ?? null) !== null),
  );
}

/** Checks an entry against a schema, with a message that names the field and never its value. */
export function readFields<Fields>(schema: z.ZodType<Fields>, value: unknown): Fields {
  if (isHuge(value)) throw new EntryError('It holds over 10,000 values.');
  const { data, error } = schema.safeParse(value, { error: describe });
  if (!error) return data;

  const [{ path, message } = { path: [], message: '' }] = error.issues;
  // Deeper keys are the user's own, and a secret may have been typed in place of one.
  const field = `“${String(path[0])}”`;
  const subject = ['It', field][path.length] ?? `Something in ${field}`;
  throw new EntryError(`${subject} ${message}`);
}

/** Checking a million wrong values, each with its own message, would freeze the page. */
function isHuge(value: unknown): boolean {
  const values = [value];
  for (const next of values) {
    if (typeof next !== 'object' || next === null) continue;
    for (const child of Object.values(next)) if (values.push(child) > MAX_VALUES) return true;
  }
  return false;
}

function describe(issue: z.core.$ZodRawIssue): string {
  if (issue.input === REPEATED) return 'appears twice, and only one can be meant.';
  if (issue.input === undefined) return 'is missing.';
  const kind = issue.code === 'invalid_type' ? KINDS[issue.expected] : undefined;
  return kind ? `must be ${kind}.` : 'is not of a known kind.';
}

/** The transport that a `type` field names, in any host's spelling. */
export function transportNamed(type: string): ConfiguredServer['transport'] {
  if (type === 'stdio' || type === 'local') return 'stdio';
  if (/^(streamable[-_]?)?http$/.test(type)) return 'http';
  if (type === 'sse') return 'sse';
  throw new EntryError('Its type is not stdio, http or sse.');
}
