import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { FindingCard, FindingList } from '@/components/playground/inspector/Findings';
import { ShowMore } from '@/components/playground/LongText';
import type { PlayerProps } from '@/components/playground/player-props';
import { Button } from '@/components/ui/Button';
import { InlineText } from '@/components/ui/InlineText';
import styles from '@/components/ui/Panel.module.css';
import { explainIntervention } from '@/playground/analysis/explain/explain-intervention';
import { offeringOf } from '@/playground/analysis/explain/offerings';
import { count } from '@/playground/analysis/explain/phrasing';
import { whatFailed } from '@/playground/analysis/explain/what-failed';
import type { Findings } from '@/playground/analysis/rules/findings';
import type { Finding } from '@/playground/analysis/rules/rule';
import { can } from '@/playground/engine/player/view';
import { FAULTS } from '@/playground/engine/run/faults';
import { methodOf } from '@/playground/protocol/message';
import type { Trace } from '@/playground/trace/trace';
import { inspect } from './lab-state';
import { MigrationList } from './MigrationList';
import { Failures, NOT_SEEN_SINCE, RulesApplied } from './RulesVerdict';
import type { useFindings } from './use-findings';

const AT_ONCE = 30;
/** A few new events are checked within a frame, and the heading should not flicker for them. */
const MAY_LAG = 50;
const RULE_BREAKERS = FAULTS.flatMap(({ title, breaksRule }) =>
  breaksRule ? `“${title}”` : [],
).join(' or ');

export function RulesPanel(
  props: PlayerProps & { findings: ReturnType<typeof useFindings> },
): ReactNode {
  const { findings } = props;
  if (findings === 'loading') return <p className={styles.empty}>Loading the rules…</p>;
  if (findings === 'unavailable') {
    return (
      <p className={styles.empty}>
        The rules could not be downloaded. Reload the page to try again.
      </p>
    );
  }
  return <Report {...props} findings={findings} />;
}

function Report({ player, view, findings }: PlayerProps & { findings: Findings }): ReactNode {
  const { trace } = view;
  const [shown, setShown] = useState(AT_ONCE);
  const checked = useSyncExternalStore(findings.subscribe, findings.checked);

  const groups = alike(findings.all());
  const intervention = explainIntervention(trace, (position) => findings.at(position).length > 0);
  // A server that refuses what the learner tampered with has not failed.
  const failures = whatFailed(trace).filter(
    ({ position }) => !intervention?.isRefusal || position !== intervention.position,
  );
  const coverage = findings.coverage();
  const silent = serversIn(trace).filter((name) => !coverage.some(({ server }) => server === name));
  // The trace outlasts a restart, so what an author has mended and saved is still in it.
  const isPast = ({ server, position }: { server?: string; position: number }): boolean => {
    const offering = view.kind === 'live' && server ? offeringOf(trace, server) : undefined;
    return (
      offering?.transport === 'stdio' &&
      offering.status === 'connected' &&
      position < offering.since
    );
  };
  const heading = headingFor({
    hasFailed: failures.length > 0,
    hasFindings: groups.length > 0,
    isChecking: trace.length - checked > MAY_LAG,
    isJudged: coverage.some(({ applied }) => applied > 0),
    hasGaps: silent.length > 0 || coverage.some(({ applied }) => applied === 0),
    unanswered: unansweredIn(trace),
  });

  return (
    <div className={styles.panel}>
      {heading && <h2>{heading}</h2>}
      <Failures
        failures={failures}
        isPast={isPast}
        onShow={(position) => inspect(player, position)}
      />
      <RulesApplied coverage={coverage} silent={silent} />
      {intervention && (
        <p className={styles.text}>
          <InlineText>{intervention.text}</InlineText>{' '}
          <button
            type="button"
            className={styles.link}
            onClick={() => inspect(player, intervention.position)}
          >
            {intervention.isRefusal ? 'Show the refusal' : 'Show the step'}
          </button>
        </p>
      )}
      {groups.length === 0 && failures.length === 0 && can(view, 'replay') && (
        <p className={styles.faint}>
          Each message is checked against the specification as it crosses the wire, and most faults
          break no rule. For a finding, try {RULE_BREAKERS} under Break, or a server that is broken
          on purpose.
        </p>
      )}
      {groups.length > 0 && (
        <FindingList>
          {groups.slice(0, shown).map(({ first, last, times }, index) => (
            <FindingCard key={index} finding={first}>
              {isPast(last) && <p>{NOT_SEEN_SINCE}</p>}
              <Button size="small" onClick={() => inspect(player, first.position)}>
                {times === 1
                  ? 'Show the message'
                  : `Show the first of ${times.toLocaleString('en')}`}
              </Button>
            </FindingCard>
          ))}
        </FindingList>
      )}
      <ShowMore
        left={groups.length - shown}
        noun="finding"
        onClick={() => setShown(shown + AT_ONCE)}
      />
      <MigrationList trace={trace} onShow={(position) => inspect(player, position)} />
    </div>
  );
}

/** "No rule broken" is said only of servers that worked, and that were judged. */
function headingFor(run: {
  hasFailed: boolean;
  hasFindings: boolean;
  isChecking: boolean;
  isJudged: boolean;
  hasGaps: boolean;
  unanswered: number;
}): string | undefined {
  if (run.hasFailed) return 'Something failed';
  if (run.hasFindings) return undefined;
  if (run.isChecking) return 'Checking…';
  if (!run.isJudged) return 'Nothing has been judged';
  if (run.hasGaps) return 'Not every server has been judged';
  if (run.unanswered > 0) return `${count(run.unanswered, 'request')} with no answer so far`;
  return 'No rule broken so far';
}

function serversIn({ events }: Trace): string[] {
  return [...new Set(events.flatMap((event) => (event.type === 'wire' ? event.server : [])))];
}

/** A subscription is meant to stay open. */
function unansweredIn(trace: Trace): number {
  return trace
    .openRequests()
    .filter(({ event }) => methodOf(event.message) !== 'subscriptions/listen').length;
}

interface Group {
  first: Finding;
  last: Finding;
  times: number;
}

/**
 * Findings that say the same thing count as one, and so do those that one habit of an SDK causes.
 * The MUSTs come first, and at each level what the author can mend.
 */
function alike(findings: readonly Finding[]): Group[] {
  const groups = new Map<string, Group>();
  for (const finding of findings) {
    const { rule, server, by, sdkDeviation, message } = finding;
    const key = [rule.id, server, by, sdkDeviation ?? message].join();
    const group = groups.get(key) ?? { first: finding, times: 0 };
    groups.set(key, { ...group, last: finding, times: group.times + 1 });
  }
  return [...groups.values()].sort(
    ({ first: a }, { first: b }) =>
      a.rule.level.localeCompare(b.rule.level) ||
      Number(Boolean(a.sdkDeviation)) - Number(Boolean(b.sdkDeviation)),
  );
}
