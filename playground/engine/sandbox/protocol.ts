import * as z from 'zod';
import type { RequestHead, TransportKind } from '../../trace/events';

/** Code, and the circumstances it starts in. */
export interface Executable {
  /** CommonJS. */
  code: string;
  transport: TransportKind;
  seed: string;
  /** Left out, `Math.random` shares `seed` with `crypto`. */
  mathSeed?: string;
  env: Record<string, string>;
}

/** The keys and values of the store that a server's replicas share. */
export type Stored = [key: string, value: string][];

/** A server: its code default-exports a factory. */
export interface Program extends Executable {
  era?: 'legacy';
  stored?: Stored;
}

export interface PlainRequest extends RequestHead {
  body: string;
}

/** What the page tells any sandbox to do. The sandbox ends its work on each command with `idle`. */
export type Control<Started> =
  { type: 'start'; program: Started } | { type: 'wake'; until: number };

/** What the page tells a server's sandbox besides. */
export type Command =
  | { type: 'stdin'; bytes: Uint8Array }
  | { type: 'stdin-end' }
  | { type: 'request'; id: number; request: PlainRequest }
  | { type: 'abort'; id: number }
  | { type: 'stored'; stored: Stored };

const bytes = z.instanceof(Uint8Array);
const id = z.number();

/** What any sandbox reports. It runs other people's code, so the page checks each report. */
export const Report = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('idle'), now: z.number(), nextDue: z.number().nullable() }),
  z.object({ type: z.literal('stdout'), bytes }),
  z.object({ type: z.literal('stderr'), bytes }),
  z.object({ type: z.literal('exit'), code: z.number() }),
]);

/** What a server's sandbox reports besides. */
export const ServerReport = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('response'),
    id,
    status: z.int().min(200).max(599),
    headers: z.record(z.string(), z.string()),
  }),
  z.object({ type: z.literal('chunk'), id, bytes }),
  z.object({ type: z.literal('end'), id, cut: z.boolean() }),
  z.object({ type: z.literal('stored'), stored: z.array(z.tuple([z.string(), z.string()])) }),
]);

export type Report = z.infer<typeof Report>;
export type ServerReport = z.infer<typeof ServerReport>;
