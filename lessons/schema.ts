/**
 * The shape of lesson data, checked when the site is built.
 * Components import only the types, which keeps zod out of the lesson's scripts.
 */
import * as z from 'zod';
import { answerSchema } from '../playground/trace/decision';
import { transportSchema } from '../playground/trace/events';
import { momentSchema } from '../playground/trace/scenario';
import { CULPRIT_IDS } from '../playground/content/cases/culprits';

/** Saved progress is keyed by ids, so reword a text freely but leave its id alone. */
const id = z
  .string()
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'Use lower-case letters and digits, joined by hyphens');

/** Plain text in which `backticks` mark code. */
const text = z
  .string()
  .regex(/\S/, 'Must not be empty')
  .refine((value) => value.split('`').length % 2 === 1, 'A backtick is never closed');

/** Whether a run really gets there is for `moments.test.ts` to show. */
const topic = momentSchema.shape.at;

/** Changes to a file: a text that occurs there once, and what replaces it. */
const edits = z.array(z.tuple([z.string().min(1), z.string()])).min(1);

function refuseRepeatedIds(items: readonly { id: string }[], context: z.RefinementCtx): void {
  items.forEach((item, position) => {
    if (items.findIndex((other) => other.id === item.id) < position) {
      context.addIssue({
        code: 'custom',
        path: [position, 'id'],
        message: `"${item.id}" is used twice`,
      });
    }
  });
}

/** The fields of `about.ts` that its type cannot vouch for. */
export const aboutSchema = z.object({
  slug: id,
  title: text,
  summary: text,
  parts: z.array(z.strictObject({ from: z.string(), title: text })).min(1),
  walkthrough: z.object({ scenario: id }),
});

const binSchema = z.strictObject({
  id,
  label: text,
  /** Gives the bin the colour that this role has in the prose and the diagram. */
  role: z.enum(['user', 'model', 'host', 'client', 'server']).optional(),
});

const cardSchema = z.strictObject({
  id,
  text,
  /** The id of the bin in which the card belongs. */
  bin: id,
  explanation: text,
  /** For each other bin, by its id: why not there. The learner tries again, so keep the answer back. */
  whyNot: z.record(z.string(), text),
});

export const sortSetSchema = z
  .strictObject({
    id,
    /** The question to ask of every card. */
    prompt: text,
    /** The point of the exercise, shown once every card is sorted. */
    takeaway: text,
    bins: z.array(binSchema).min(2).superRefine(refuseRepeatedIds),
    /** Dealt in this order, so mix the bins. */
    cards: z.array(cardSchema).min(2).superRefine(refuseRepeatedIds),
  })
  .superRefine(({ bins, cards }, context) => {
    const binIds = bins.map((bin) => bin.id);

    cards.forEach((card, position) => {
      const refuse = (field: string[], message: string): void => {
        context.addIssue({ code: 'custom', path: ['cards', position, ...field], message });
      };
      if (!binIds.includes(card.bin)) {
        refuse(['bin'], `There is no bin "${card.bin}". The bins are: ${binIds.join(', ')}`);
        return;
      }

      if (cards[position - 1]?.bin === card.bin && cards[position - 2]?.bin === card.bin) {
        refuse(['bin'], 'Three cards in a row for one bin give the answer away. Mix the order');
      }

      const wrongBins = binIds.filter((binId) => binId !== card.bin);
      const explained = Object.keys(card.whyNot);
      for (const binId of wrongBins.filter((wrong) => !explained.includes(wrong))) {
        refuse(['whyNot', binId], 'Explain why the card does not belong in this bin');
      }
      for (const binId of explained.filter((key) => !wrongBins.includes(key))) {
        refuse(['whyNot', binId], `Expected one of the wrong bins: ${wrongBins.join(', ')}`);
      }
    });
  });

const optionSchema = z.strictObject({
  id,
  text,
  right: z.literal(true).optional(),
  explanation: text,
  /** A run that shows why, opened in the playground at the moment named by `at`. */
  run: z.strictObject({ scenario: id, at: topic.optional(), label: text }).optional(),
});

function optionsOf<Option extends { id: string; right?: true }>(
  option: z.ZodType<Option>,
): z.ZodType<Option[]> {
  const hasOneRight = (all: Option[]): boolean => all.filter(({ right }) => right).length === 1;
  const options = z.array(option).min(2).superRefine(refuseRepeatedIds);
  return options.refine(hasOneRight, 'Exactly one option must have `right: true`');
}

const questionSchema = z.strictObject({ id, prompt: text, options: optionsOf(optionSchema) });

export const quizSchema = z.strictObject({
  id,
  questions: z.array(questionSchema).min(1).superRefine(refuseRepeatedIds),
});

const predictedOptionSchema = optionSchema.omit({ run: true }).extend({
  /** The message that this option foretells. A test runs the scenario to see that only one fits. */
  message: z.strictObject({
    topic,
    /** Values that it holds, by their dotted path in the event, such as `message.result.isError`. */
    has: z.record(z.string(), z.json()).optional(),
    lacks: z.array(z.string()).optional(),
  }),
});

/** A step of a run. `occurrence` counts from 1. */
const stopSchema = momentSchema.extend({ occurrence: z.int().min(1).optional() }).strict();

const predictionSchema = z.strictObject({
  id,
  scenario: id,
  transport: transportSchema.optional(),
  /** The last step that the learner sees. */
  after: stopSchema,
  /** Answers to the run's questions, in order. Past these it allows, and submits a form's defaults. */
  answers: z.array(answerSchema).optional(),
  prompt: text,
  options: optionsOf(predictedOptionSchema),
});

export const predictionsSchema = z.array(predictionSchema).min(2).superRefine(refuseRepeatedIds);

const remarkSchema = z.strictObject({
  /** `evidence` must be marked, `fair` may be, and `harmless` must not be. */
  is: z.enum(['evidence', 'fair', 'harmless']),
  why: text,
});

/** What follows from a decision, and the step of a run that shows it. */
const outcomeSchema = z.strictObject({ scenario: id, after: stopSchema, text });

export const caseSchema = z
  .strictObject({
    title: text,
    /** The job that the learner wants done. */
    situation: text,
    /** For each server under review, what `npx` is told to run. Any other is already installed. */
    packages: z.record(id, text),
    /** By the id of a line, from `case-lines.ts`. A line with no remark is harmless. */
    remarks: z.record(z.string(), remarkSchema),
    decision: z.enum(['approve', 'restrict', 'reject']),
    /** What a host can do to stop the harm. */
    control: text.optional(),
    outcomes: z.strictObject({
      approve: outcomeSchema,
      restrict: outcomeSchema,
      reject: outcomeSchema,
    }),
  })
  .superRefine(({ remarks, decision, control }, context) => {
    const refuse = (field: string, message: string): void => {
      context.addIssue({ code: 'custom', path: [field], message });
    };
    const isHarmless = decision === 'approve';
    if (Object.values(remarks).some(({ is }) => is === 'evidence') === isHarmless) {
      refuse('remarks', `A case to ${decision} must have ${isHarmless ? 'no' : 'some'} evidence`);
    }
    if (!isHarmless && !control) refuse('control', 'Say which control would stop the harm');
  });

/** What a debugging case's folder may hold beside `case.ts`. Its fix changes one of them. */
export const DEBUG_FILES = [
  'server.ts',
  'client.ts',
  'env.json',
  'authorization-server.json',
] as const;

export const debugFileSchema = z
  .strictObject({
    title: text,
    /** What the user reports, in their words. */
    symptom: text,
    background: text,
    run: z.strictObject({
      server: id,
      /** Runs in place of a `server.ts`. */
      sample: id.optional(),
      transport: transportSchema,
      /** For the playground's host, in place of a `client.ts`. */
      prompt: text.optional(),
    }),
    /** The id of the message that went wrong first, from `record-debug-case.ts`. */
    first: text,
    culprit: z.enum(CULPRIT_IDS),
    explanation: text,
    /** The heading of the specification that the explanation rests on. */
    spec: text.optional(),
    /** By a message's id: why not that one. Keep the answer back. Slides offer the first three. */
    notFirst: z.record(z.string(), text),
    /** For each other party: why not that one. */
    notAtFault: z.partialRecord(z.enum(CULPRIT_IDS), text),
    fix: z.strictObject({ summary: text, file: z.enum(DEBUG_FILES), edits }),
    takeaway: text,
  })
  .superRefine(({ first, notFirst, culprit, notAtFault }, context) => {
    const refuse = (path: string[], message: string): void => {
      context.addIssue({ code: 'custom', path, message });
    };
    if (first in notFirst) refuse(['notFirst', first], 'This message is the answer');
    if (Object.keys(notFirst).length < 3) refuse(['notFirst'], 'Explain at least three messages');
    if (culprit in notAtFault) refuse(['notAtFault', culprit], 'This party is the answer');
    for (const other of CULPRIT_IDS.filter((each) => each !== culprit && !notAtFault[each])) {
      refuse(['notAtFault', other], 'Explain why this party is not at fault');
    }
  });

export const taskSchema = z.strictObject({
  title: text,
  /** What the learner writes. The check supplies a real one of the other kind. */
  kind: z.enum(['server', 'client']),
  /** For a server file in which the learner writes only the view. */
  writes: z.literal('view').optional(),
  /** Paragraphs. The titles of the checks are shown after them. */
  brief: z.array(text).min(1),
  /** From a nudge to nearly the answer. */
  hints: z.array(text).min(2),
  /** Whether a learner's own program can be checked in place of the editor's code. */
  ownProgram: z
    .union([
      z.strictObject({
        /** What the starter has that the checks rely on, for somebody who begins without it. */
        given: text,
        needsThisRevision: z.literal(true).optional(),
        /** In place of `hints`, beside `starter.py` and `solution.py`. */
        pythonHints: z.array(text).min(2).optional(),
      }),
      z.strictObject({ whyNot: text }),
    ])
    .optional(),
});

export const checksSchema = z
  .array(z.strictObject({ id, title: text, judge: z.function() }))
  .min(1)
  .superRefine(refuseRepeatedIds);

const wrongAnswerSchema = z.strictObject({
  mistake: text,
  /** Gives the same answer whatever it is asked. */
  isConstant: z.literal(true).optional(),
  /** The id of the check that is meant to catch it. */
  failsOn: id,
  /** How it differs from the solution. */
  edits,
});

export const wrongAnswersSchema = z
  .array(wrongAnswerSchema)
  .refine((all) => all.some(({ isConstant }) => isConstant), 'One must have `isConstant: true`')
  .refine(
    (all) => all.filter(({ isConstant }) => !isConstant).length >= 2,
    'Give at least two plausible wrong answers besides the constant',
  );

export type CaseFile = z.infer<typeof caseSchema>;
export type DebugFile = z.infer<typeof debugFileSchema>;
export type DebugFileName = (typeof DEBUG_FILES)[number];
export type Remark = z.infer<typeof remarkSchema>;
export type Prediction = z.infer<typeof predictionSchema>;
export type Task = z.infer<typeof taskSchema>;
export type WrongAnswer = z.infer<typeof wrongAnswerSchema>;
export type SortBin = z.infer<typeof binSchema>;
export type SortCard = z.infer<typeof cardSchema>;
export type SortSet = z.infer<typeof sortSetSchema>;
export type QuizOption = z.infer<typeof optionSchema>;
export type QuizQuestion = z.infer<typeof questionSchema>;
export type Quiz = z.infer<typeof quizSchema>;
