import { isObject, parseJson, type JsonObject } from '@/playground/protocol/json';
import { isRevision, REVISIONS } from '@/playground/protocol/revisions';
import type { ClientSettings } from '@/playground/trace/scenario';
import { misuse, type Flags } from '../read-flags';
import type { Target } from '../targets/target';
import { TARGET_FLAGS, targetsFromFlags } from '../targets/targets-from-flags';

/** A day, in seconds. */
const LONGEST_TIMEOUT = 86_400;

export const CHECK_FLAGS = {
  ...TARGET_FLAGS,
  json: { type: 'boolean' },
  strict: { type: 'boolean' },
  migration: { type: 'boolean' },
  trace: { type: 'string' },
  call: { type: 'string', multiple: true },
  revision: { type: 'string' },
  timeout: { type: 'string' },
} as const;

interface ToolCall extends JsonObject {
  name: string;
  arguments: JsonObject;
}

export interface LiveCheck {
  target: Target;
  calls: ToolCall[];
  client: Pick<ClientSettings, 'revision' | 'timeout'>;
}

/** What is to be checked: a running server, or a trace or a log of one. */
export function parseCheckOptions(flags: Flags<typeof CHECK_FLAGS>): LiveCheck | { file: string } {
  const { values, operands, command } = flags;
  const [target, ...others] = targetsFromFlags({ ...values, command });
  const [file] = operands;

  if (target && others.length === 0 && file === undefined) {
    const { call = [], revision, timeout } = values;
    const client = {
      ...(revision !== undefined && { revision: parseRevision(revision) }),
      ...(timeout !== undefined && { timeout: parseTimeout(timeout) }),
    };
    return { target, calls: call.map(parseCall), client };
  }
  if (target || file === undefined) {
    throw misuse('check takes one of: -- COMMAND, --url URL, or a trace file.');
  }
  if (/^https?:\/\//i.test(file)) throw misuse('A server’s address goes after --url.');
  const liveOnly = (['call', 'revision', 'timeout'] as const).find((flag) => flag in values);
  if (liveOnly) throw misuse(`--${liveOnly} needs a running server, not a file.`);
  return { file };
}

/** Reads `NAME` or `NAME={"argument": 1}`. */
function parseCall(text: string): ToolCall {
  const [, name = '', json = '{}'] = /^([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
  const input = parseJson(json);
  if (name && isObject(input)) return { name, arguments: input };
  throw misuse(
    `--call takes a tool's name, then = and a JSON object if it has arguments, as in 'add={"a":1}'.`,
  );
}

function parseRevision(text: string): string {
  if (isRevision(text)) return text;
  throw misuse(`--revision takes one of ${REVISIONS.join(', ')}, not "${text}".`);
}

/** Returns milliseconds. */
function parseTimeout(text: string): number {
  const seconds = /^\d*\.?\d+$/.test(text) ? Number(text) : 0;
  if (seconds > 0 && seconds <= LONGEST_TIMEOUT) return Math.ceil(seconds * 1000);
  throw misuse(
    `--timeout takes a number of seconds, above 0 and up to ${LONGEST_TIMEOUT}, not "${text}".`,
  );
}
