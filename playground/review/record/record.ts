import * as z from 'zod';
import type { SentDeclaration } from '../../protocol/sent';
import { EXTENSION_LISTS } from '../extensions';
import { NAME_SOURCES } from '../subject';
import type { Pinned } from './pins';

export const DECISIONS = ['approve', 'restrict', 'reject'] as const;
export type ReviewDecision = (typeof DECISIONS)[number];

export const DECIDED: Record<ReviewDecision, string> = {
  approve: 'Approved',
  restrict: 'Restricted',
  reject: 'Rejected',
};

const names = z.array(z.string());
const values = z.record(z.string(), z.string()).optional();
const list = z
  .array(z.unknown() as z.ZodType<SentDeclaration>)
  .readonly()
  .optional();

/** A launch entry with its secrets masked, and its variables as they were written. */
const LaunchFacts = z.object({
  /** A trace has the command or the address, and nothing else. */
  source: z.enum(['config', 'trace']),
  transport: z.enum(['stdio', 'http', 'sse']),
  command: z.string().nullable(),
  args: names,
  url: z.string().nullable(),
  envNames: names,
  headerNames: names,
  /** A record of version 1 has none of these five. */
  env: values,
  headers: values,
  /** Those that the file declares for its variables, away from where they are used. */
  defaults: values,
  hostSettings: values,
  isDisabled: z.boolean().optional(),
  envFile: z.string().nullable(),
  cwd: z.string().nullable(),
  autoApproves: z.union([names, z.literal('everything')]),
});
export type LaunchFacts = z.infer<typeof LaunchFacts>;

const CoreDeclarations = z.looseObject({
  instructions: z.string().optional(),
  tools: list,
  prompts: list,
  resourceTemplates: list,
});

const extensionLists = Object.fromEntries(
  Object.entries(EXTENSION_LISTS).map(([name, item]) => [name, z.array(item).optional()]),
);

const RecordEntry = z.looseObject({
  name: z.string(),
  nameFrom: z.enum(NAME_SOURCES),
  folder: z.string().optional(),
  /** Some of it was pinned in version 1, which masked other text than is masked now. */
  hasOldMasks: z.literal(true).optional(),
  decision: z.enum(DECISIONS),
  notes: z.string(),
  decidedAt: z.iso.datetime({ offset: true }),
  launch: LaunchFacts.loose().optional(),
  fingerprint: z.string().optional(),
  declarations: (
    CoreDeclarations.extend({
      ...extensionLists,
      extensions: names.optional(),
      withoutExtensions: CoreDeclarations.optional(),
    }) as z.ZodType<Pinned>
  ).optional(),
  findings: z.array(z.looseObject({ kind: z.string(), severity: z.string(), title: z.string() })),
});

export const ReviewRecord = z.looseObject({
  format: z.literal('building-with-mcp/review'),
  version: z.literal(3),
  servers: z.array(RecordEntry),
  /** The servers that extensions supplied, and that the config was known not to describe. */
  extensions: names.optional(),
});

const Version2 = ReviewRecord.extend({ version: z.literal(2) });

const Version1 = ReviewRecord.extend({
  version: z.literal(1),
  servers: z.array(RecordEntry.omit({ nameFrom: true })),
});

export const AnyVersion = z.discriminatedUnion('version', [Version1, Version2, ReviewRecord]);

/** One decision, with what it was made on. */
export type RecordEntry = z.infer<typeof RecordEntry>;
export type ReviewRecord = z.infer<typeof ReviewRecord>;

export const NO_RECORD: ReviewRecord = {
  format: 'building-with-mcp/review',
  version: 3,
  servers: [],
};

/** Adds an entry, or puts it in the place of the one named `replaced`. */
export function withEntry(
  record: ReviewRecord,
  entry: RecordEntry,
  replaced?: string,
): ReviewRecord {
  const at = record.servers.findIndex(({ name }) => name === replaced);
  const servers = at < 0 ? [...record.servers, entry] : record.servers.with(at, entry);
  return { ...record, servers };
}
