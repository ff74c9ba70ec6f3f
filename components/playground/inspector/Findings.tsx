import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/InlineText';
import { SpecLink } from '@/components/ui/SpecLink';
import type { Finding } from '@/playground/analysis/rules/rule';
import { useShownName } from '../shown-names';
import styles from './Findings.module.css';

export function FindingCard({
  finding,
  children,
}: {
  finding: Finding;
  children?: ReactNode;
}): ReactNode {
  const { rule, by, isForged, message, sdkDeviation } = finding;
  const server = useShownName()(finding.server);
  // A server that has given no name may have none but "server".
  const named = by === 'server' ? `the server ${server}` : `the ${by} of ${server}`;
  const party = server === 'server' || by === 'host' ? `the ${by}` : named;

  return (
    <li className={styles.finding} data-level={rule.level}>
      <p className={styles.charge}>
        <TriangleAlert size={15} aria-hidden />
        <span>
          {isForged ? `You, as ${party},` : `T${party.slice(1)}`} broke a <b>{rule.level}</b>
        </span>
        <code>{rule.id}</code>
      </p>
      <p>
        <InlineText>{message}</InlineText>
      </p>
      <p className={styles.rest}>
        <b>The rule:</b> <InlineText>{rule.demand}</InlineText> <SpecLink to={rule.spec} />
      </p>
      <p className={styles.rest}>
        <b>{sdkDeviation ? 'An official SDK does this by itself:' : 'To fix it:'}</b>{' '}
        <InlineText>{sdkDeviation ?? rule.mend}</InlineText>
      </p>
      {children}
    </li>
  );
}

export function FindingList({ children }: { children: ReactNode }): ReactNode {
  return (
    <ul className={styles.findings} aria-label="Findings">
      {children}
    </ul>
  );
}
