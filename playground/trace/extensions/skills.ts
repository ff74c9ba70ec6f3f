import * as z from 'zod';

const text = z.string();
/** `skill` is the URI of its `SKILL.md`. `text` is what the host found, for the user. */
const own = {
  type: z.literal('extension'),
  extension: z.literal('skills'),
  server: text,
  skill: text,
  text,
};

export const event = z.discriminatedUnion('what', [
  /** The host checks a `file` for the model. `listed` is its entry's digest, and `digest` its own. */
  z.object({
    ...own,
    what: z.enum(['verified', 'unverified', 'mismatch']),
    file: text,
    listed: text.optional(),
    digest: text.optional(),
  }),
  /** An entry is not valid, or is no longer the one that the user allowed. */
  z.object({ ...own, what: z.enum(['declined', 'changed']) }),
]);
