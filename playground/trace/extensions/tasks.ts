import * as z from 'zod';

const own = { type: z.literal('extension'), extension: z.literal('tasks'), server: z.string() };
/** `handle` is the position of the answer with which the task began. */
const ofTask = { ...own, handle: z.int().min(0) };

export const event = z.discriminatedUnion('what', [
  /** The host begins to `follow` a task, or the user has it `cancel` one. */
  z.object({ ...ofTask, what: z.enum(['follow', 'cancel']) }),
  /** `ms` have passed, and it is time to poll. `failure` says why the last try came to nothing. */
  z.object({ ...ofTask, what: z.literal('wait'), ms: z.number(), failure: z.string().optional() }),
  /** The host stops polling a task that has not been seen to end. */
  z.object({ ...ofTask, what: z.literal('give-up'), text: z.string() }),
]);

/** `task` counts those that the host has followed on the server, from 1. Left out, it is the last. */
export const decision = z.object({ ...own, what: z.literal('cancel'), task: z.int().optional() });

export type TasksEvent = z.infer<typeof event>;
