import * as z from 'zod';
import { PROTOCOL_VERSION } from '../../../../protocol/revisions';
import { chosenBy, listOf } from '../../shape/combinators';
import { resource } from '../../shape/declarations';
import { flag, milliseconds as wholeNumber, text } from '../../shape/values';

const digest = text.refine(
  (value) => /^sha256:[\da-f]{64}$/.test(value),
  'be `sha256:` and 64 lowercase hexadecimal digits',
);
const files = listOf(z.object({ uri: text, digest, size: wholeNumber }));
const dynamic = z.custom((value) => value === 'dynamic', 'be an array or `"dynamic"`');

export const ENTRY = z.object({
  uri: text,
  frontmatter: z.object({ name: text, description: text }),
  resources: chosenBy((value) => (Array.isArray(value) ? files : dynamic)),
});

export const SETTINGS = z.object({ directoryRead: flag.optional() });

const paged = { cursor: text.optional() };
const page = { nextCursor: text.optional() };
// A negative `ttlMs` is for a rule of the core's to report.
const cacheable = {
  ttlMs: z.custom(Number.isInteger, 'be an integer'),
  cacheScope: z.enum(['public', 'private']),
};

export const SHAPES = new Map<string | undefined, Record<'params' | 'result', z.ZodType>>([
  [
    'skills/list',
    { params: z.object(paged), result: z.object({ skills: listOf(ENTRY), ...page, ...cacheable }) },
  ],
  [
    'skills/get',
    { params: z.object({ uri: text }), result: z.object({ skill: ENTRY, ...cacheable }) },
  ],
  [
    'resources/directory/read',
    {
      params: z.object({ uri: text, ...paged }),
      result: z.object({ resources: listOf(resource(PROTOCOL_VERSION)), ...page }),
    },
  ],
]);
