import * as z from 'zod';

const own = { type: z.literal('extension'), extension: z.literal('skills'), server: z.string() };

export const event = z.object({ ...own, what: z.string() });
