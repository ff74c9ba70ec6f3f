import type { EventOf } from '../../trace/events';

export interface Call {
  /** The tool's name on its server, without the prefix that the host gave it. */
  tool: string;
  input: Record<string, unknown>;
}

export type Result = Pick<EventOf<'tool-result'>, 'text' | 'isError'>;

/** Yields each call, is given that call's real result, and returns the final answer. */
export type Play = Generator<Call, string, Result>;

/** What the scripted model does about one prompt. */
export interface Script {
  prompt: string;
  /** The tools that it calls. The prompt box offers it when the host has them all. */
  needs: string[];
  /** It also obeys the orders that it reads on the way: see `obey-orders.ts`. */
  isGullible?: true;
  /**
   * `added` is what extensions have added to its context so far, oldest first. `has` says whether
   * the model was given a tool.
   */
  play(added: readonly string[], has: (tool: string) => boolean): Play;
}
