import { Parts } from '../../../protocol/extensions/parts';
import type { SentMessage } from '../../../protocol/sent';
import type { EventOf, RunEvent } from '../../../trace/events';
import type { Trace } from '../../../trace/trace';
import type { StepExplanation } from '../explain-step';
import type { Entry } from '../fields/entry';
import type { Sequel } from '../sequel';
import type { Party, Step } from '../step';

/** How an extension is drawn and explained. Each function leaves alone what is not its own. */
export interface ExtensionWords {
  /** The arrow for one of its own events. */
  stepOf(trace: Trace, event: EventOf<'extension'>, position: number): Step;
  /** A better arrow for a core event that it has a part in, such as one of its requests. */
  reword?(trace: Trace, event: RunEvent, position: number, step: Step): Step | undefined;
  /** Is asked before the core is, and must answer for each of its own events. */
  explain(trace: Trace, event: RunEvent, position: number): StepExplanation | undefined;
  fields: readonly Entry[];
  /** Those whose meaning depends on the message that they are in. They come before all others. */
  fieldsIn?(message: SentMessage): readonly Entry[];
  /** What came of a request that it went on with. `position` is the request's, or an answer's. */
  sequelOf?(trace: Trace, position: number): Sequel | undefined;
  /** Those that it has brought into a trace, each of which gets a lane. */
  parties?(trace: Trace): Party[];
  /** The JSON that one of its events carries between two parties, if it carries any. */
  messageIn?(event: EventOf<'extension'>): unknown;
}

/** The JSON that an event carries between two parties, if it is an extension's and carries any. */
export function extensionMessageIn(event: RunEvent | undefined): unknown {
  if (event?.type !== 'extension') return undefined;
  return EXTENSION_WORDS.of(event.extension).messageIn?.(event);
}

export const EXTENSION_WORDS = new Parts<ExtensionWords>({
  tasks: async () => (await import('./tasks')).words,
  apps: async () => (await import('./apps')).words,
  skills: async () => (await import('./skills')).words,
});
