import type { ExtensionName } from '../../protocol/extensions';
import { versionOf } from '../../protocol/message';
import { isLaterRevision, type Revision } from '../../protocol/revisions';
import { rulesWith } from '.';
import { EXTENSION_RULES } from './extensions';
import { holdsIn, type Rule } from './rule';
import type { Observation } from './watch/observation';
import { versionsIn } from './watch/offer';

/** How many rules a server's traffic was held to. */
export interface Coverage {
  server: string;
  /** Undefined if the traffic does not show it. */
  revision: string | undefined;
  /** 0 for a revision later than those known here. */
  applied: number;
  /** The core's rules, and those of each extension that the server uses. */
  total: number;
  /** The extensions whose rules are among those that applied. */
  extensions: ExtensionName[];
}

/** The revisions in which one server has answered. A refusal alone settles none that is known. */
export class SpokenRevisions {
  /** By the name of each, the known revisions that its traffic may belong to. */
  readonly #spoken = new Map<string | undefined, readonly Revision[]>();

  note({ answer, revisions, message, view }: Observation): void {
    if (!answer || (!answer.result && revisions.length > 0)) return;
    const named = [
      answer.result?.protocolVersion,
      view.session.result?.protocolVersion,
      versionOf(answer.call.message),
      ...(versionsIn(message, answer.call) ?? []),
    ];
    const revision =
      revisions.length > 1 ? undefined : (revisions[0] ?? named.find(isLaterRevision));
    if (this.#spoken.has(revision) || (revision === undefined && revisions.length === 0)) return;
    this.#spoken.set(revision, revisions);
  }

  coverageOf(server: string, inUse: readonly ExtensionName[]): Coverage[] {
    const rules = rulesWith(inUse);
    return [...this.#spoken]
      .filter(([revision]) => revision !== undefined || this.#spoken.size === 1)
      .map(([revision, revisions]) => {
        const holds = (rule: Rule): boolean => holdsIn(rule, revisions);
        const applied = rules.filter(holds).length;
        const extensions = inUse.filter((name) => EXTENSION_RULES.of(name).rules.some(holds));
        return { server, revision, applied, total: rules.length, extensions };
      });
  }
}
