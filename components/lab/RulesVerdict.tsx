import { Fragment, type ReactNode } from 'react';
import { Printed } from '@/components/playground/Printed';
import { useShownName } from '@/components/playground/shown-names';
import { InlineText } from '@/components/ui/InlineText';
import styles from '@/components/ui/Panel.module.css';
import { count } from '@/playground/analysis/explain/phrasing';
import { wordFailure, type Failure } from '@/playground/analysis/explain/what-failed';
import type { Coverage } from '@/playground/analysis/rules/coverage';
import { NO_COVERAGE, wordCoverage } from '@/playground/analysis/rules/word-coverage';
import { shorten } from '@/playground/protocol/shorten';

const FAILURES_SHOWN = 3;

export const NOT_SEEN_SINCE = 'Not seen since the last restart.';

/** What went wrong apart from the rules, the latest first. */
export function Failures({
  failures,
  isPast,
  onShow,
}: {
  failures: readonly Failure[];
  isPast: (failure: Failure) => boolean;
  onShow: (position: number) => void;
}): ReactNode {
  const nameOf = useShownName();
  if (failures.length === 0) return null;
  const earlier = failures.length - FAILURES_SHOWN;
  return (
    <section className={styles.problem} aria-label="What failed">
      {failures
        .slice(-FAILURES_SHOWN)
        .reverse()
        .map((failure, index) => (
          <Fragment key={index}>
            <p>
              {failure.server !== undefined && <b>{nameOf(failure.server)}: </b>}
              <InlineText>{shorten(wordFailure(failure), 300)}</InlineText>{' '}
              {isPast(failure) && `${NOT_SEEN_SINCE} `}
              <button
                type="button"
                className={styles.link}
                onClick={() => onShow(failure.position)}
              >
                Show the step
              </button>
            </p>
            {failure.printed && <Printed text={failure.printed} />}
          </Fragment>
        ))}
      {earlier > 0 && <p>And {count(earlier, 'earlier failure')}.</p>}
    </section>
  );
}

/** How many rules applied, in a line for each revision. What was not judged comes first. */
export function RulesApplied({
  coverage,
  silent,
}: {
  coverage: readonly Coverage[];
  silent: readonly string[];
}): ReactNode {
  const nameOf = useShownName();
  const lines = new Map<string, string[]>();
  if (silent.length > 0) lines.set(NO_COVERAGE, [...silent]);
  for (const each of coverage.toSorted((a, b) => a.applied - b.applied)) {
    lines.set(wordCoverage(each), [...(lines.get(wordCoverage(each)) ?? []), each.server]);
  }
  if (lines.size === 0) return null;

  return (
    <section className={styles.text} aria-label="Rules that applied">
      {[...lines].map(([words, servers]) => (
        <p key={words}>
          <b>{servers.map(nameOf).join(', ')}:</b> {words}
        </p>
      ))}
    </section>
  );
}
