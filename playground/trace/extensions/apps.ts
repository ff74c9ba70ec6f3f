import * as z from 'zod';

const own = { type: z.literal('extension'), extension: z.literal('apps'), server: z.string() };

export const event = z.object({ ...own, what: z.string() });

export const decision = z.object({ ...own, what: z.string() });
