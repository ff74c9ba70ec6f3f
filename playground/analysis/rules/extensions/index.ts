import { Parts } from '../../../protocol/extensions/parts';
import type { SentDeclaration } from '../../../protocol/sent';
import type { TraceEvent } from '../../../trace/events';
import type { Trace } from '../../../trace/trace';
import type { UnplacedFinding } from '../judge';
import type { Rule } from '../rule';
import type { Observation } from '../watch/observation';

/** Is shown each event of one server. `seen` comes with a message that the core rules have read. */
export type Watch = (event: TraceEvent, position: number, seen?: Observation) => UnplacedFinding[];

/** An extension's rules. They apply to a server from the first event that shows it in use. */
export interface ExtensionRules {
  rules: readonly Rule[];
  /** For those that need a memory of their own, or that are about the extension's own events. */
  createWatch?: () => Watch;
  /** The tools that a host which keeps these rules would now give the model, in place of `listed`. */
  wouldOffer?(
    trace: Trace,
    server: string,
    listed: readonly SentDeclaration[],
  ): readonly SentDeclaration[];
}

export const EXTENSION_RULES = new Parts<ExtensionRules>({
  tasks: async () => (await import('./tasks')).rules,
  apps: async () => (await import('./apps')).rules,
  skills: async () => (await import('./skills')).rules,
});
