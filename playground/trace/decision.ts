import * as z from 'zod';
import { headersSchema, type RunEvent } from './events';
import { extensionDecisionSchema } from './extensions';
import { capabilitiesSchema, extensionsSchema, serverSpecSchema } from './server-spec';

const text = z.string();
const json = z.record(text, z.unknown());
const position = z.int().min(0);
const server = text;

/** The position of the question in the trace. Left out, it is the oldest open one. */
const question = position.optional();
export const answerSchema = z.discriminatedUnion('type', [
  z.object({ type: z.enum(['allow', 'deny', 'decline', 'cancel']), question }),
  z.object({ type: z.literal('submit'), content: json.optional(), question }),
  z.object({ type: z.literal('model-call'), name: text, arguments: json, question }),
  z.object({ type: z.literal('model-answer'), text, question }),
]);

/** It refuses `real`, so nothing that is read from outside can use a person's key. */
const model: z.ZodType<'learner' | 'real'> = z.literal('learner');
const action = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('prompt'),
    text,
    model: model.optional(),
    isFresh: z.literal(true).optional(),
  }),
  /** Stops waiting for a real model. */
  z.object({ type: z.literal('cancel-prompt') }),
  z.object({ type: z.literal('request'), server, method: text, params: json }),
  z.object({
    type: z.literal('send-raw'),
    server,
    text,
    /** HTTP's. Left out, it is POST. */
    method: text.optional(),
    headers: headersSchema.optional(),
  }),
  /** `request` is a position in the trace. Left out, it is the newest open request. */
  z.object({ type: z.literal('cancel-request'), request: position.optional() }),
]);

/** Changes to a JSON value. One without a `value` removes its field. */
const patch = z.array(z.object({ path: z.array(text), value: z.unknown().optional() }));
const edit = z
  .object({
    message: patch,
    /** Text to send in place of the message, for when it is not JSON. */
    text,
    /** Changes to the fields of a form-encoded request. */
    form: patch,
    headers: patch,
  })
  .partial();
/** These apply to the message that the gate would release next. */
const tampering = z.discriminatedUnion('type', [
  edit.extend({ type: z.literal('edit') }),
  z.object({ type: z.enum(['drop', 'duplicate', 'cut']) }),
]);

const change = z.discriminatedUnion('type', [
  z.object({ type: z.literal('add-server'), spec: serverSpecSchema }),
  z.object({ type: z.literal('remove-server'), server }),
  z.object({
    type: z.literal('restart'),
    server,
    source: text.optional(),
    /** What its client declares from now on. */
    capabilities: capabilitiesSchema.optional(),
    extensions: extensionsSchema.optional(),
    /** The file on disk whose saving is the reason. */
    saved: text.optional(),
  }),
  /** After `reroute`, the server's requests go to its other replica. */
  z.object({ type: z.enum(['kill', 'reroute', 'restart-client']), server }),
  z.object({ type: z.literal('move-clock'), by: z.number() }),
]);

export const decisionSchema = z.discriminatedUnion('type', [
  answerSchema,
  action,
  tampering,
  change,
  extensionDecisionSchema,
]);

/**
 * One thing that a person did. The page, the tests and replays all feed a run these values.
 * Each puts exactly one event in the trace, at once.
 */
export type Decision = z.infer<typeof decisionSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type Action = z.infer<typeof action>;
export type Tampering = z.infer<typeof tampering>;
export type Change = z.infer<typeof change>;
export type ExtensionDecision = z.infer<typeof extensionDecisionSchema>;
/** An extension's decision that is also the event which it makes, and so can be shown as coming next. */
export type ForeseenDecision = Extract<ExtensionDecision, RunEvent>;
export type Edit = z.infer<typeof edit>;
export type Patch = z.infer<typeof patch>;

/** A decision, and how many events the trace held when it was made. */
export interface PlacedDecision {
  position: number;
  decision: Decision;
}
