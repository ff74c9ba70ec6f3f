import type { ClientCapabilities } from '@modelcontextprotocol/client';
import * as z from 'zod';
import { EXTENSION_NAMES } from '../protocol/extensions';
import { transportSchema } from './events';

const text = z.string();
export const capabilitiesSchema = z.record(text, z.unknown()) as z.ZodType<ClientCapabilities>;
export const extensionsSchema = z.array(z.enum(EXTENSION_NAMES));

/** What the user has told the host about one server. Tools go by their names on that server. */
const policy = z
  .object({
    /** Called without asking. */
    autoApprove: z.array(text),
    /** Never offered to the model. */
    turnedOff: z.array(text),
    /** Offers a tool only while it is declared as it was the first time. */
    pinsDeclarations: z.literal(true),
  })
  .partial();

const simulated = z.object({
  /** The host's own name for the server. */
  name: text.regex(/^[a-z\d-]+$/),
  /** A folder of `content/samples`, or `case/` and a folder of `content/cases`. */
  sample: text.optional(),
  /** TypeScript to run in place of the sample's. */
  source: text.optional(),
  /** For a server that has only one transport, whatever the scenario's is. */
  transport: transportSchema.optional(),
  /** Serves it as a server of 2025-11-25, with a handshake and sessions. */
  era: z.literal('legacy').optional(),
  /** Environment variables for a sandboxed server. */
  env: z.record(text, text).optional(),
  /** Fixes `Math.random` alone, so that it repeats from run to run while `crypto` does not. */
  mathSeed: text.optional(),
  /** Left out, the model gets every tool, and the user is asked about every call. */
  policy: policy.optional(),
  /** Those that its client declares. Left out, that is all for a real server, and else none. */
  extensions: extensionsSchema.optional(),
});

export type PolicySettings = z.infer<typeof policy>;

export interface ServerSpec extends z.infer<typeof simulated> {
  /** A real server, which the run's `reach` finds by name. With `era`, the client is the older one. */
  isLive?: true;
  /** What its client declares, once a restart has set that. */
  capabilities?: ClientCapabilities;
}

/** It drops `isLive`, so nothing that is read from outside can reach a real server. */
export const serverSpecSchema: z.ZodType<ServerSpec> = simulated;

/** Whether any of these servers runs code of its own, in place of a sample's. */
export function hasEditedCode(servers: readonly ServerSpec[]): boolean {
  return servers.some(({ source }) => source !== undefined);
}
