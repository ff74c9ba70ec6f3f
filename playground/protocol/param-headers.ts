import { HEADER_NAME } from './header-name';
import { isObject, pick, pickList, type JsonObject } from './json';

const ANNOTATION = 'x-mcp-header';
const HEADER_TYPES: unknown[] = ['string', 'integer', 'boolean'];
/** The values of these keywords are data, so a key in them is no annotation. */
const DATA_KEYWORDS = ['const', 'default', 'enum', 'examples'];
/** The keys inside these keywords are names that the schema's author chose. */
const MAP_KEYWORDS = [
  'properties',
  'patternProperties',
  'dependentSchemas',
  '$defs',
  'definitions',
];

interface MirroredParam {
  header: string;
  path: string[];
}

/** The arguments that a tool wants copied into headers (Streamable HTTP, "Schema Extension"). */
export function mirroredParams(inputSchema: unknown): {
  params: MirroredParam[];
  problem?: string;
} {
  const params: MirroredParam[] = [];
  for (const { schema, path } of annotated(inputSchema, [])) {
    const name = schema[ANNOTATION];
    const header = `mcp-param-${String(name).toLowerCase()}`;
    const refuse = (why: string): { params: []; problem: string } => ({
      params: [],
      problem: `${ANNOTATION} ${JSON.stringify(name)} ${why}`,
    });

    if (typeof name !== 'string' || !HEADER_NAME.test(name))
      return refuse('is not a valid header name');
    if (!path?.length) return refuse('is not reached through "properties" alone');
    if (!hasHeaderType(schema)) return refuse('is not on a string, integer or boolean');
    if (params.some((param) => param.header === header)) return refuse('is used twice');
    params.push({ header, path });
  }
  return { params };
}

/** The `Mcp-Param-*` headers that a call with these arguments must have. */
export function paramHeaders(inputSchema: unknown, input: unknown): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const { header, path } of mirroredParams(inputSchema).params) {
    const value = pick(input, ...path);
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') {
      headers[header] = encodeHeaderValue(String(value));
    }
  }
  return headers;
}

/** Streamable HTTP, "Value Encoding". */
export function encodeHeaderValue(value: string): string {
  const isPlain = /^[\t\x20-\x7e]*$/.test(value) && value === value.trim();
  if (isPlain && !(value.startsWith('=?base64?') && value.endsWith('?='))) return value;
  const bytes = Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte));
  return `=?base64?${btoa(bytes.join(''))}?=`;
}

/** It may also be null, for which the header is left out (Streamable HTTP, "Server Behavior"). */
function hasHeaderType(schema: JsonObject): boolean {
  const branches = schema.type === undefined ? pickList(schema, 'anyOf') : [schema];
  const types = branches
    .flatMap((branch) => pick(branch, 'type'))
    .filter((type) => type !== 'null');
  return types.length > 0 && types.every((type) => HEADER_TYPES.includes(type));
}

/** `path` is undefined once the walk has left the chain of `properties`. */
function* annotated(
  schema: unknown,
  path: string[] | undefined,
): Generator<{ schema: Record<string, unknown>; path: string[] | undefined }> {
  if (Array.isArray(schema)) for (const item of schema) yield* annotated(item, undefined);
  if (!isObject(schema)) return;
  if (ANNOTATION in schema) yield { schema, path };

  for (const [keyword, value] of Object.entries(schema)) {
    if (MAP_KEYWORDS.includes(keyword) && isObject(value)) {
      for (const [key, child] of Object.entries(value)) {
        yield* annotated(child, keyword === 'properties' && path ? [...path, key] : undefined);
      }
    } else if (!DATA_KEYWORDS.includes(keyword)) {
      yield* annotated(value, undefined);
    }
  }
}
