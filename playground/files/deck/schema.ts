import * as z from 'zod';
import { transportSchema } from '../../trace/events';
import { LIMITS } from '../../trace/limits';
import { momentSchema } from '../../trace/scenario';
import { sharedRecordingSchema, sharedRunSchema } from '../share/schema';

export const DECK_FORMAT = 'building-with-mcp/deck';

/** The most characters in each kind of text, and the most items in each list. */
export const MOST = { title: 200, notes: 4_000, prompt: 300, option: 200, options: 6, marks: 10 };

const title = z.string().max(MOST.title);
const notes = z.string().max(MOST.notes);

/** A deck may be written by hand, so a key that it does not know is refused with those that it does. */
function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = `The fields here are ${Object.keys(shape).join(', ')}.`;
  return z.strictObject(shape, {
    error: ({ code }) => (code === 'unrecognized_keys' ? known : undefined),
  });
}

const questionSchema = fields({
  prompt: z.string().min(1).max(MOST.prompt),
  /** With none, the question is an open one. */
  options: z
    .array(fields({ text: z.string().min(1).max(MOST.option), right: z.boolean().optional() }))
    .max(MOST.options)
    .optional(),
  /** Shown with the answer. */
  explanation: notes.optional(),
});

const slideSchema = fields({
  /** Its number in the run, from 1, or its kind. `occurrence` also counts from 1. */
  step: z.union([
    z.int().min(1),
    fields({ ...momentSchema.shape, occurrence: z.int().min(1).optional() }),
  ]),
  /** These two take the place of the playground's own words for the step. */
  title: title.optional(),
  notes: notes.optional(),
  /** The names of the fields, headers or parameters to mark. */
  mark: z.array(z.string().trim().min(1).max(200)).max(MOST.marks).optional(),
  /** Left out, it shows the step's message. */
  show: z.enum(['message', 'who-sees-what']).optional(),
  /** Put to the room after this slide. */
  question: questionSchema.optional(),
});

/** It has one of `scenario`, `run` and `recording`. With none, it is a slide of words alone. */
const partSchema = fields({
  title: title.optional(),
  notes: notes.optional(),
  scenario: z.string().trim().max(200).optional(),
  transport: transportSchema.optional(),
  run: sharedRunSchema.omit({ cursor: true }).optional(),
  recording: sharedRecordingSchema.omit({ cursor: true }).optional(),
  /** In the run's order. Left out, every step is a slide. */
  slides: z.array(slideSchema).optional(),
});

export const deckSchema = fields({
  format: z.literal(DECK_FORMAT),
  version: z.literal(1),
  title,
  notes: notes.optional(),
  parts: z.array(partSchema).max(LIMITS.deckParts),
});

export type Deck = z.infer<typeof deckSchema>;
export type Part = Deck['parts'][number];
export type Slide = z.infer<typeof slideSchema>;
export type Question = z.infer<typeof questionSchema>;
