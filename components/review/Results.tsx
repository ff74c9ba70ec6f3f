import { Download } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import { count } from '@/playground/analysis/explain/phrasing';
import { NO_VERDICT } from '@/playground/review/blind-spots';
import { asJson } from '@/playground/review/export/as-json';
import { asMarkdown } from '@/playground/review/export/as-markdown';
import { tally } from '@/playground/review/export/report';
import { isAbsent, type ReviewSource, type Standing } from '@/playground/review/record/standings';
import type { Review } from '@/playground/review/review-servers';
import { mostSevereFirst, sectionsOf, type Section } from '@/playground/review/sections';
import { Findings } from './Findings';
import { AT_ONCE, More } from './FirstFew';
import { FlowPicture } from './FlowPicture';
import { Remarks } from './Remarks';
import styles from './Review.module.css';
import { ServerList, wordsOf, type Row } from './ServerList';
import { ServerReview } from './ServerReview';
import { useUnderReview } from './under-review';

interface ResultsProps {
  source: ReviewSource;
  review: Review;
  /** In the order of the review's servers, with those that it does not have at the end. */
  standings: readonly Standing[];
}

export function Results({ source, review, standings }: ResultsProps): ReactNode {
  const items = useUnderReview((state) => state.items);
  const remarks = useUnderReview((state) => state.remarks);
  const hasDecision = standings.some(({ entry }) => entry);
  const report = { review, remarks, standings: hasDecision ? standings : undefined };

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const sections = useMemo(() => sectionsOf(review), [review]);
  // Adding a server's tools must not move its card from under the user's hands.
  const [order] = useState(() => mostSevereFirst(sections).map(({ index }) => index));
  const [query, setQuery] = useState('');
  const [limit, setLimit] = useState(AT_ONCE);

  const rowOf = (section: Section): Row => ({
    section,
    standing: section.server && standings[section.index],
  });
  const all: Row[] = [
    ...order
      .flatMap((index) => sections[index] ?? [])
      .filter(({ server, findings }) => server ?? findings.length > 0)
      .map(rowOf),
    // An entry that is left out has a card of its own, and a row only if it was decided on.
    ...standings.filter((each) => isAbsent(each) && each.entry).map((standing) => ({ standing })),
  ];
  const wanted = query.trim().toLowerCase();
  const found = wanted
    ? all.filter((row) => wordsOf(row).join(' ').toLowerCase().includes(wanted))
    : all;
  const shown = found.slice(0, limit);
  const cards = shown.flatMap(({ section }) => section ?? []);
  const rows = [...mostSevereFirst(cards).map(rowOf), ...shown.filter(({ section }) => !section)];
  const flow = (
    <section key="flow" aria-labelledby="flow">
      <h2 id="flow">What can flow where</h2>
      <FlowPicture flow={review.flow} />
      <Findings findings={sections.at(-1)?.findings ?? []} />
    </section>
  );
  const more = (
    <More left={found.length - limit} noun="server" onClick={() => setLimit(limit + AT_ONCE)} />
  );

  return (
    <>
      <section aria-labelledby="findings">
        <h2 id="findings" ref={heading} tabIndex={-1} className={styles.target}>
          Findings
        </h2>
        <p role="status">
          <strong className={styles.strong}>
            {count(review.servers.length, 'server')}: {tally(review.findings)}.
            {sinceDecisions(standings)}
          </strong>{' '}
          {NO_VERDICT}
        </p>
        <Remarks review={review} />
        {(all.length > AT_ONCE || query) && (
          <label className={styles.find}>
            Find a server
            <input
              type="search"
              value={query}
              placeholder="A name, “changed” or “not decided”"
              spellCheck={false}
              onChange={({ target }) => {
                setQuery(target.value);
                setLimit(AT_ONCE);
              }}
            />
          </label>
        )}
        {rows.length > 0 ? (
          <ServerList rows={rows} />
        ) : (
          <p className={styles.more}>No server matches.</p>
        )}
        {more}
        <div className={styles.row}>
          <Button
            size="small"
            onClick={() => download('install-review.md', asMarkdown(report), 'text/markdown')}
          >
            <Download aria-hidden /> Report as Markdown
          </Button>
          <Button size="small" onClick={() => download('install-review.json', asJson(report))}>
            <Download aria-hidden /> Report as JSON
          </Button>
        </div>
      </section>

      {cards.map(({ server, index, findings }) => {
        const [item, standing] = [items[index], standings[index]];
        if (!server || !item || !standing) return flow;
        return (
          <ServerReview key={item.id} {...{ item, source, review, index, findings, standing }} />
        );
      })}
      {more}
      {cards.every(({ server }) => server) && flow}
    </>
  );
}

/** In a long review, the rows that say so may not be drawn. */
function sinceDecisions(standings: readonly Standing[]): string {
  const amount = standings.filter(({ status }) => ['changed', 'missing'].includes(status)).length;
  return amount > 0 ? ` ${count(amount, 'server')} changed or gone since your decision.` : '';
}
