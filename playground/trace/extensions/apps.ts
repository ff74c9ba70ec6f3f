import * as z from 'zod';
import type { SentMessage } from '../../protocol/sent';

const text = z.string();
const own = { type: z.literal('extension'), extension: z.literal('apps'), server: text };
/** `view` counts the views of one server, from 1. A server has one open at a time. */
const inView = { ...own, view: z.int().min(1) };
/** Any JSON, since a view may post what it likes. */
const posted = { from: z.enum(['view', 'host']), message: z.unknown() as z.ZodType<SentMessage> };

/** A message that has been delivered, or that the learner has dropped on its way. */
const message = z.object({ ...inView, ...posted, what: z.enum(['message', 'drop']) });
/** The user presses a control. Where several have that label, `nth` counts them from 0. */
const press = z.object({
  ...inView,
  what: z.literal('press'),
  label: text,
  nth: z.int().optional(),
});
/** The user asks the host to close it. */
const close = z.object({ ...inView, what: z.literal('close') });
/** Its frame is gone. A view that goes past a `limit` is removed at once, with no teardown. */
const closed = z.object({
  ...inView,
  what: z.literal('closed'),
  limit: z.enum(['waiting', 'messages', 'messageSize', 'frame']).optional(),
});

export const event = z.discriminatedUnion('what', [
  /**
   * `response` is the position of the answer to `resources/read`, which has the HTML and declares
   * the domains. Agreeing to those is no event and no decision, so that no link can carry it.
   */
  z.object({ ...inView, what: z.literal('open'), tool: text, uri: text, response: z.int().min(0) }),
  /** A tool names a view that cannot be drawn. `text` says why. */
  z.object({ ...own, what: z.literal('no-view'), tool: text, uri: text, text }),
  message,
  press,
  close,
  closed,
]);

/** What a view does enters a run as decisions, so that a replay needs no view. */
export const decision = z.discriminatedUnion('what', [
  /** `theme` is the page's, for the answer to `ui/initialize`. */
  message.extend({ theme: z.enum(['light', 'dark']).optional() }),
  press,
  close,
  closed,
]);

export type AppsEvent = z.infer<typeof event>;
export type AppsDecision = z.infer<typeof decision>;
export type ViewOpening = Extract<AppsEvent, { what: 'open' }>;
export type ViewMessage = z.infer<typeof message>;
