import { count } from '@/playground/analysis/explain/phrasing';
import { BLIND_SPOTS, NO_VERDICT } from '@/playground/review/blind-spots';
import {
  changeLines,
  evidenceLines,
  factLines,
  partlyReadIn,
  tally,
  type ReviewReport,
} from '@/playground/review/export/report';
import type { ReviewFinding } from '@/playground/review/finding';
import { LEG_TITLES, LEGS, type DataFlow } from '@/playground/review/flow';
import { describeStanding, type Standing } from '@/playground/review/record/standings';
import { mostSevereFirst, sectionsOf, type Section } from '@/playground/review/sections';
import { spellOutLine } from '@/playground/review/spell-out';
import { printable } from '../printable';

export function asText({ review, remarks, standings }: ReviewReport): string {
  const explained = new Set<string>();
  const onSection = ({ server, findings }: Section): string[] => [
    server
      ? indented(heading(server.label + (server.isDisabled ? ' (switched off)' : '')), [
          ...factLines(server),
          ...server.gaps.map(spellOutLine),
        ])
      : indented(heading('What can flow where'), picture(review.flow)),
    ...findings.map((finding) => {
      const isNew = !explained.has(finding.kind);
      explained.add(finding.kind);
      return onFinding(finding, isNew);
    }),
  ];

  const paragraphs = [
    [...partlyReadIn(review), ...remarks]
      .map((remark) => `Note: ${spellOutLine(remark)}`)
      .join('\n'),
    ...mostSevereFirst(sectionsOf(review)).flatMap(onSection),
    indented(heading('What this review cannot see'), BLIND_SPOTS),
    ...(standings ? [heading('Against the record'), ...standings.map(onStanding)] : []),
    `${count(review.servers.length, 'server')}: ${tally(review.findings)}. ${NO_VERDICT}`,
  ];
  // An emoji's joiner is harmless, but not every terminal knows that.
  return printable(paragraphs.filter(Boolean).join('\n\n'));
}

function onFinding(finding: ReviewFinding, isNew: boolean): string {
  const { severity, title, kind, why, advice } = finding;
  return indented(`${severity.toUpperCase()}  ${title} (${kind})`, [
    ...evidenceLines(finding).map((line) => `| ${line}`),
    ...(isNew ? [`Why: ${why}`, `To do: ${advice}`] : ['Why, and what to do: as above.']),
  ]);
}

function onStanding(standing: Standing): string {
  const { server, changes } = standing;
  return indented(
    `${spellOutLine(server)}: ${describeStanding(standing)}`,
    changes.flatMap(changeLines),
  );
}

function picture(flow: DataFlow): string[] {
  const arrows = { private: '──▶ the model', untrusted: '──▶ the model', outlet: '◀── the model' };
  return LEGS.map((leg) => {
    const names = flow[leg].map(({ server, isGuess }) => server + (isGuess ? ' (a guess)' : ''));
    return `${LEG_TITLES[leg].padEnd(18)}${arrows[leg]}   ${spellOutLine(names.join(', ')) || 'none seen'}`;
  });
}

function heading(title: string): string {
  return `== ${spellOutLine(title)} ==`;
}

function indented(first: string, lines: readonly string[]): string {
  return [first, ...lines].join('\n  ');
}
