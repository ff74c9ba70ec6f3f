import type { Revision } from '../../protocol/revisions';
import { messageShape, shapeJudgement } from './message-shape';
import { holdsIn, infoOf, type Breach, type Finding, type Judgement, type Rule } from './rule';
import type { Call } from './watch/calls';
import type { Observation } from './watch/observation';
import { firstOf } from './wording';

/** A finding that has yet to be given its place in the trace. */
export type UnplacedFinding = Omit<Finding, 'position' | 'server'>;

interface Circumstances {
  by: Finding['by'];
  isForged: boolean;
  revisions: readonly Revision[];
}

export function judgeMessage(seen: Observation, rules: readonly Rule[]): UnplacedFinding[] {
  const { event, revisions } = seen;
  if (revisions.length === 0) return [];
  const circumstances = { by: event.from, isForged: event.forged === true, revisions };
  const findings: UnplacedFinding[] = [];
  const broken: Rule[] = [];

  for (const rule of rules) {
    const applies = rule.meetsOlderClients ?? holdsIn(rule, revisions);
    const judgement = applies ? judgementOf(rule, seen) : undefined;
    if (judgement === undefined) continue;
    broken.push(rule);
    findings.push(...findingsFor(rule, judgement, circumstances));
  }
  return [...findings, ...findingsFor(messageShape, shapeJudgement(seen, broken), circumstances)];
}

export function judgeEarlyClose(
  call: Call,
  revisions: readonly Revision[],
  rules: readonly Rule[],
): UnplacedFinding[] {
  return rules
    .filter((rule) => holdsIn(rule, revisions))
    .flatMap((rule) =>
      findingsFor(rule, rule.onEarlyClose?.(call, revisions), {
        by: 'server',
        isForged: false,
        revisions,
      }),
    );
}

function judgementOf(rule: Rule, seen: Observation): Judgement {
  const { event, call, outcome } = seen;
  const aboutExchange =
    (event.response && call && rule.onResponseHead?.(event.response, call, seen)) ??
    (outcome && rule.onOutcome?.(outcome));
  if (aboutExchange !== undefined || !seen.isMcp) return aboutExchange;
  return (
    rule.onFrame?.(seen) ??
    (event.from === 'client' ? clientJudgement(rule, seen) : serverJudgement(rule, seen))
  );
}

function clientJudgement({ onRequest, onInputAnswer }: Rule, seen: Observation): Judgement {
  const { call, view, inputAnswers } = seen;
  if (onInputAnswer) return firstOf(inputAnswers.map(onInputAnswer));
  return call?.isRequest ? onRequest?.(call, view, seen) : undefined;
}

function serverJudgement(rule: Rule, seen: Observation): Judgement {
  const { notification, answer, inputRequests } = seen;
  if (notification !== undefined) return rule.onServerNotification?.(notification, seen);

  const { onAnswer, onComplete, onInputRequest } = rule;
  return (
    (answer && onAnswer?.(answer)) ??
    (answer?.isComplete ? onComplete?.(answer) : undefined) ??
    (onInputRequest && firstOf(inputRequests.map((input) => onInputRequest(input, seen))))
  );
}

export function findingsFor(
  rule: Rule,
  judgement: Judgement,
  { by, isForged, revisions }: Circumstances,
): UnplacedFinding[] {
  if (judgement === undefined) return [];
  const { message, sdkDeviation, mend }: Breach =
    typeof judgement === 'string' ? { message: judgement } : judgement;
  // What the learner wrote is not the SDK's doing.
  const isSdk = sdkDeviation !== undefined && !isForged;
  const info = { ...infoOf(rule, revisions), ...(mend && { mend }) };
  return [{ rule: info, by, isForged, message, ...(isSdk && { sdkDeviation }) }];
}
