import * as z from 'zod';
import type { ExtensionName } from '../protocol/extensions';
import { decisionSchema, type Answer, type Decision, type ForeseenDecision } from './decision';
import { transportSchema } from './events';
import { extensionEventSchema } from './extensions';
import { capabilitiesSchema, serverSpecSchema } from './server-spec';
import type { Topic } from './topic';

const text = z.string();

const client = z.object({
  /** The revisions that the client offers, best first. Left out, the SDK's own. */
  versions: z.array(text).optional(),
  /** Opens with `initialize`, as a client of 2025-11-25 would. */
  era: z.literal('legacy').optional(),
  capabilities: capabilitiesSchema,
  /** Whether the model's tool calls carry a `progressToken`. Calls made by hand always do. */
  wantsProgress: z.boolean(),
});

/** Those that are added here are for the run and the command, and no link can set them. */
export interface ClientSettings extends z.infer<typeof client> {
  /** Those that its server's entry turns on. A client does not declare every extension that it uses. */
  extensions?: readonly ExtensionName[];
  /** Speaks this revision alone, of either era. A server that does not speak it is a failure. */
  revision?: string;
  /** Milliseconds that any one request may wait, in place of `LIMITS.requestTime`. */
  timeout?: number;
  /** Nobody is there to cancel a call, so one that only reports progress is ended sooner. */
  isUnattended?: boolean;
}

/** A kind of step. `about` narrows it to steps about one tool or one server. */
export const momentSchema = z.object({ at: text as z.ZodType<Topic>, about: text.optional() });
export type Moment = z.infer<typeof momentSchema>;

/** A place in a run that can be reached with nobody at the keyboard. */
export interface Stop {
  /** The last step to take. `occurrence` counts from 1. */
  after: Moment & { occurrence?: number };
  /** For the run's questions, in order. Past these, it agrees to everything. */
  answers?: Answer[];
  /** Goes on from there, until one more message has crossed the wire. */
  andNextMessage?: boolean;
}

const AT_REST = [
  'prompt',
  'request',
  'send-raw',
  'move-clock',
  'restart',
  'restart-client',
  'kill',
  'reroute',
] as const;
/** The decisions that need no message to be held. */
export type DecisionAtRest =
  Extract<Decision, { type: (typeof AT_REST)[number] }> | ForeseenDecision;
const atRest = decisionSchema.refine(
  (decision) =>
    AT_REST.some((each) => each === decision.type) ||
    extensionEventSchema.safeParse(decision).success,
);

/**
 * Something that a scenario does on the learner's behalf, as one step: just `before` a moment, or
 * once the run is at rest. Answering questions is always left to the learner.
 */
const move = z.union([
  z.object({ before: momentSchema, make: decisionSchema }),
  /** `fault` is an id from `engine/run/faults.ts`. */
  z.object({ before: momentSchema, fault: text }),
  z.object({ make: atRest as z.ZodType<DecisionAtRest> }),
]);
export type Move = z.infer<typeof move>;

export const authorizationServerSchema = z.object({
  /** Put in every access token, whichever server the client asked for. */
  audience: text.optional(),
});
export type AuthorizationServerSettings = z.infer<typeof authorizationServerSchema>;

/** All of a scenario that decides what happens in its run. */
export const setupSchema = z.object({
  id: text.max(200),
  servers: z.array(serverSpecSchema).max(100),
  transport: transportSchema,
  /** Where the client differs from the usual one. */
  client: (client.partial() as z.ZodType<Partial<ClientSettings>>).optional(),
  /** A client file to run in place of the host, against the first server. `input` is JSON. */
  program: z.object({ source: text, input: z.unknown().optional() }).optional(),
  /** Where the simulated authorization server differs from a sound one. */
  authorizationServer: authorizationServerSchema.optional(),
  /** What the user asks, once every server is connected. */
  prompt: text.optional(),
  /** Made in this order. */
  moves: z.array(move).optional(),
  /** Fixes the servers' randomness. Left out, it is the scenario's id. */
  seed: text.optional(),
  /** Connects at once and then waits for the learner, instead of being stepped through. */
  isOpenEnded: z.literal(true).optional(),
});

export interface Scenario extends z.infer<typeof setupSchema> {
  title: string;
  /** What there is to see, in a sentence or two. */
  summary: string;
  /** What to say at a step, after the general explanation of that kind of step. */
  notes: (Moment & { say: string })[];
  /** Puts a note before the general explanation, where the note is what the reader came for. */
  leadsWithNotes?: true;
  /** What the slide of its reply shows, where its point is what the turns cost or who was told what. */
  closingSlide?: 'tokens' | 'who-sees-what';
  /** Has a server that breaks the rules on purpose. */
  isBroken?: true;
  /** Made by an exercise's check, with input of its own. */
  isCheck?: true;
  /** Set when it is somebody else's: a run from a link, or a recording from a file. */
  from?: 'link' | 'file';
}

/** A heading in a menu of scenarios, and what is under it. */
export interface ScenarioGroup {
  label: string;
  scenarios: readonly Scenario[];
}
