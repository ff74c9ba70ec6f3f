import {
  isOlderRevision,
  PROTOCOL_VERSION,
  REVISIONS,
  type Revision,
} from '../../protocol/revisions';
import type { ResponseHead, Sender } from '../../trace/events';
import type { SpecPlace } from '../explain/spec';
import type { Call } from './watch/calls';
import type { Answer, InputAnswer, InputRequest, Observation } from './watch/observation';
import type { Viewpoint } from './watch/viewpoint';

type Level = 'MUST' | 'SHOULD';

/** Backticks mark code in all of these words. */
export interface RuleInfo {
  /** Stable, because scripts will match on it: `result-type-present`. */
  id: string;
  level: Level;
  /** What the rule demands, in one sentence. */
  demand: string;
  /** How to mend a breach, in a sentence or two. */
  mend: string;
  spec: SpecPlace;
}

/** A host and a view have a link of their own, which is not the wire. */
type Culprit = Sender | 'host' | 'view';

export interface Finding {
  rule: RuleInfo;
  /** The position in the trace of the event to mark. */
  position: number;
  server: string;
  /** Who broke the rule. */
  by: Culprit;
  /** The learner wrote or altered the message, in that sender's place. */
  isForged: boolean;
  /** What was seen, with the offending value. */
  message: string;
  /** Set where the official SDK is known to behave this way by itself: what it does. */
  sdkDeviation?: string;
}

export interface Breach extends Pick<Finding, 'message' | 'sdkDeviation'> {
  /** For a breach that the rule's own advice does not fit. */
  mend?: string;
}

/** What was seen, or `undefined` if the rule was kept or the trace cannot tell. */
export type Judgement = string | Breach | undefined;

/**
 * A rule, and the points in the traffic at which to check it. Each check is shown the connection as the sender
 * knew it just before, and a breach is the sender's.
 */
export interface Rule extends RuleInfo {
  /** The revisions that have this rule. It is shown no traffic of any other. */
  revisions: readonly Revision[];
  /** What differs in a revision, and in those before it. The fields above are the latest one's. */
  earlier?: Partial<Record<Revision, Partial<Omit<RuleInfo, 'id'>>>>;
  /** It is about how a server meets a request that looks older, so it is shown such traffic too. */
  meetsOlderClients?: true;
  /** JSON Pointers at which this rule's breach needs no second report from `message-shape`. */
  covers?: RegExp;

  /** Anything that either side sends, JSON or not. */
  onFrame?: (seen: Observation) => Judgement;
  onRequest?: (call: Call, view: Viewpoint, seen: Observation) => Judgement;
  /** Each answer in a retry's `inputResponses`, or a client's result for an older server. */
  onInputAnswer?: (input: InputAnswer) => string | undefined;

  /** The status and headers of any HTTP response, even one that carries no MCP message. */
  onResponseHead?: (head: ResponseHead, call: Call, seen: Observation) => Judgement;
  onServerNotification?: (method: string, seen: Observation) => Judgement;
  /** A result or an error whose request is known. */
  onAnswer?: (answer: Answer) => Judgement;
  /** The same, and also an HTTP failure that holds no JSON-RPC. */
  onOutcome?: (answer: Answer) => Judgement;
  /** Only a final result. */
  onComplete?: (answer: Answer) => Judgement;
  /** Each request in a result's `inputRequests`, or one that an older server sends itself. */
  onInputRequest?: (input: InputRequest, seen: Observation) => string | undefined;
  /** The server closes the stream of a request that is still waiting for its response. */
  onEarlyClose?: (call: Call, revisions: readonly Revision[]) => Judgement;
}

// Traffic does not always show its revision, so each of these takes all that it may belong to.

export function holdsIn(rule: Rule, revisions: readonly Revision[]): boolean {
  return revisions.length > 0 && revisions.every((revision) => rule.revisions.includes(revision));
}

/** Whether the traffic is surely of this revision or a later one. */
export function isAtLeast(first: Revision, revisions: readonly Revision[]): boolean {
  return revisions.every((revision) => revision >= first);
}

/** Whether the traffic is surely of a revision with a handshake. */
export function isOlder(revisions: readonly Revision[]): boolean {
  return revisions.every(isOlderRevision);
}

/** The rule as the most lenient of these revisions has it, and among equals the latest. */
export function infoOf(rule: Rule, revisions: readonly Revision[]): RuleInfo {
  const versions = revisions
    .filter((revision) => rule.revisions.includes(revision))
    .map((revision) => infoIn(rule, revision));
  return (
    versions.findLast(({ level }) => level === 'SHOULD') ??
    versions.at(-1) ??
    infoIn(rule, PROTOCOL_VERSION)
  );
}

function infoIn(rule: Rule, revision: Revision): RuleInfo {
  const { id, level, demand, mend, spec } = REVISIONS.reduceRight<RuleInfo>(
    (info, each) => (each >= revision ? { ...info, ...rule.earlier?.[each] } : info),
    rule,
  );
  return {
    id,
    level,
    demand,
    mend,
    spec: revision === PROTOCOL_VERSION ? spec : `${revision}/${spec}`,
  };
}
