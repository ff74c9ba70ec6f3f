import * as z from 'zod';
import { transportSchema } from '../../trace/events';
import { momentSchema } from '../../trace/scenario';
import { sharedRecordingSchema, sharedRunSchema } from '../share/schema';

const title = z.string().max(200);
const notes = z.string().max(4_000);

const questionSchema = z.strictObject({
  prompt: z.string().min(1).max(300),
  /** With none, the question is an open one. */
  options: z
    .array(z.strictObject({ text: z.string().min(1).max(200), right: z.boolean().optional() }))
    .max(6)
    .optional(),
  /** Shown with the answer. */
  explanation: notes.optional(),
});

const slideSchema = z.strictObject({
  /** Its number in the run, from 1, or its kind. `occurrence` also counts from 1. */
  step: z.union([
    z.int().min(1),
    momentSchema.extend({ occurrence: z.int().min(1).optional() }).strict(),
  ]),
  /** These two take the place of the playground's own words for the step. */
  title: title.optional(),
  notes: notes.optional(),
  /** The names of the fields, headers or parameters to mark. */
  mark: z.array(z.string().min(1).max(200)).max(10).optional(),
  /** Left out, it shows the step's message. */
  show: z.enum(['message', 'who-sees-what']).optional(),
  /** Put to the room after this slide. */
  question: questionSchema.optional(),
});

/** It has one of `scenario`, `run` and `recording`. With none, it is a slide of words alone. */
const partSchema = z.strictObject({
  title: title.optional(),
  notes: notes.optional(),
  scenario: z.string().max(200).optional(),
  transport: transportSchema.optional(),
  run: sharedRunSchema.omit({ cursor: true }).optional(),
  recording: sharedRecordingSchema.omit({ cursor: true }).optional(),
  /** In the run's order. Left out, every step is a slide. */
  slides: z.array(slideSchema).optional(),
});

export const deckSchema = z.strictObject({
  format: z.literal('building-with-mcp/deck'),
  version: z.literal(1),
  title,
  notes: notes.optional(),
  parts: z.array(partSchema),
});

export type Deck = z.infer<typeof deckSchema>;
export type Part = Deck['parts'][number];
export type Slide = z.infer<typeof slideSchema>;
export type Question = z.infer<typeof questionSchema>;
