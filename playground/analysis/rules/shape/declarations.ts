// What a server says that it offers, and the content that it returns.
import * as z from 'zod';
import type { Revision } from '../../../protocol/revisions';
import { byField, byTag, from, listOf, mapOf, older, only } from './combinators';
import { freeMeta, named, presented } from './metadata';
import { anyObject, base64, flag, integer, priority, role, text, uri, uriTemplate } from './values';

const ToolAnnotations = z
  .object({
    title: text,
    readOnlyHint: flag,
    destructiveHint: flag,
    idempotentHint: flag,
    openWorldHint: flag,
  })
  .partial();

const ToolExecution = z.object({
  taskSupport: z.enum(['forbidden', 'optional', 'required']).optional(),
});

function annotations(revision: Revision): z.ZodType {
  return z
    .object({
      audience: listOf(role),
      priority,
      ...from('2025-06-18', revision, { lastModified: text }),
    })
    .partial();
}

export function tool(revision: Revision): z.ZodType {
  const anySchema = z.object(from('2025-11-25', revision, { $schema: text.optional() }));
  const objectSchema = anySchema.extend({
    type: z.literal('object'),
    ...older(revision, {
      properties: mapOf(anyObject).optional(),
      required: listOf(text).optional(),
    }),
  });
  return declaration(revision).extend({
    inputSchema: objectSchema,
    ...from('2025-06-18', revision, { outputSchema: objectSchema.optional() }),
    ...from('2026-07-28', revision, { outputSchema: anySchema.optional() }),
    ...from('2025-03-26', revision, { annotations: ToolAnnotations.optional() }),
    ...only('2025-11-25', revision, { execution: ToolExecution.optional() }),
  });
}

export function resource(revision: Revision): z.ZodType {
  return readable(revision).extend({ uri, size: integer.optional() });
}

export function resourceTemplate(revision: Revision): z.ZodType {
  return readable(revision).extend({ uriTemplate });
}

export function prompt(revision: Revision): z.ZodType {
  const argument = named(revision).extend({
    description: text.optional(),
    required: flag.optional(),
  });
  return declaration(revision).extend({ arguments: listOf(argument).optional() });
}

function declaration(revision: Revision): z.ZodObject {
  return presented(revision).extend(freeMeta(revision));
}

function readable(revision: Revision): z.ZodObject {
  return declaration(revision).extend({
    mimeType: text.optional(),
    annotations: annotations(revision).optional(),
  });
}

export function resourceContents(revision: Revision): z.ZodType {
  const contents = z.object({ uri, mimeType: text.optional(), ...freeMeta(revision) });
  return byField({ text: contents.extend({ text }), blob: contents.extend({ blob: base64 }) });
}

/** The blocks that results and sampling messages have in common, by `type`. */
export function basicBlocks(revision: Revision): Record<string, z.ZodType> {
  const media = block(revision).extend({ data: base64, mimeType: text });
  return {
    text: block(revision).extend({ text }),
    image: media,
    ...from('2025-03-26', revision, { audio: media }),
  };
}

export function contentBlock(revision: Revision): z.ZodType {
  return byTag('type', {
    ...basicBlocks(revision),
    ...from('2025-06-18', revision, { resource_link: resource(revision) }),
    resource: block(revision).extend({ resource: resourceContents(revision) }),
  });
}

function block(revision: Revision): z.ZodObject {
  return z.object({ annotations: annotations(revision).optional(), ...freeMeta(revision) });
}
