import { MEGABYTE } from '../../trace/limits';

export const MAX_CONFIG_SIZE = 5 * MEGABYTE;
export const MAX_SERVERS = 1_000;

/** Parsed JSON, TOML or YAML. */
export interface ConfigDocument {
  format: 'json' | 'toml' | 'yaml';
  root: unknown;
  firstLine: number;
  /** The line on which a key of an object, or an item of a list, starts. */
  lineOf: (container: object, key: string | number) => number;
}

/** Stands for the value of a key that an object has twice. It is a fault only if it is read. */
export const REPEATED = Symbol('repeated');

/** A fault in a config. Its message holds no value from the file, since any may be a secret. */
export class ConfigError extends Error {
  readonly reason: string;

  constructor(reason: string, line?: number) {
    super(line === undefined ? reason : atLine(line, reason));
    this.reason = reason;
  }
}

export function atLine(line: number, text: string): string {
  return `Line ${line}: ${text}`;
}

/** A name from the file, made short and safe to print in a terminal. */
export function quote(name: string): string {
  return `“${name.slice(0, 80).replace(/\p{C}/gu, '\uFFFD')}${name.length > 80 ? '…' : ''}”`;
}

/** What is shown in place of a name, where a whole block of a README could not be read. */
export const UNREAD_PART = 'A part of the file';
