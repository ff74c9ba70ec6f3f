import { BLIND_SPOTS, NO_VERDICT } from '../blind-spots';
import type { ReviewFinding } from '../finding';
import type { ReviewRecord } from '../record/record';
import { describeDecision, describeStanding, isAbsent, type Standing } from '../record/standings';
import { mostSevereFirst, sectionsOf, type Section } from '../sections';
import { spellOut, spellOutLine } from '../spell-out';
import {
  changeLines,
  evidenceLines,
  factLines,
  partlyReadIn,
  SEVERITY_TITLES,
  tally,
  type ReviewReport,
} from './report';

const LIMITS = ['## What this review cannot see', NO_VERDICT, `- ${BLIND_SPOTS.join('\n- ')}`];

/** A review, with any decisions and changes, to keep beside a config or to send to a colleague. */
export function asMarkdown({ review, remarks, standings = [] }: ReviewReport): string {
  const present = new Map(
    standings.filter((each) => !isAbsent(each)).map((each) => [each.server, each]),
  );
  const onSection = ({ server, findings }: Section): string[] => {
    if (!server)
      return findings.length > 0 ? ['## The servers together', ...findings.flatMap(onFinding)] : [];
    const standing = present.get(server.label);
    return [
      `## ${inlineCode(server.label)}`,
      codeBlock([...factLines(server), ...server.gaps.map(spellOutLine)]),
      ...(server.isDisabled ? ['The config switches it off.'] : []),
      ...(standing ? onStanding(standing) : []),
      ...findings.flatMap(onFinding),
    ];
  };
  const notes = [...partlyReadIn(review), ...remarks];
  return join([
    '# Install review',
    ...(notes.length > 0 ? ['About the input:', codeBlock(notes.map(spellOutLine))] : []),
    `Findings: ${tally(review.findings)}.`,
    ...mostSevereFirst(sectionsOf(review)).flatMap(onSection),
    ...standings
      .filter(isAbsent)
      .flatMap((standing) => [`## ${inlineCode(standing.server)}`, ...onStanding(standing)]),
    ...LIMITS,
  ]);
}

/** The decisions alone. Only the JSON can be compared with a later review. */
export function recordAsMarkdown({ servers }: ReviewRecord): string {
  return join([
    '# Install review: decisions',
    ...servers.flatMap((entry) => [
      `## ${inlineCode(entry.name)}`,
      `${describeDecision(entry)}.`,
      ...notesBlock(entry.notes),
      codeBlock([
        ...factLines(entry),
        ...entry.findings.map(({ severity, title }) =>
          spellOutLine(`Finding (${severity}): ${title}`),
        ),
      ]),
    ]),
    ...LIMITS,
  ]);
}

function onFinding(finding: ReviewFinding): string[] {
  return [
    `### ${SEVERITY_TITLES[finding.severity]}: ${finding.title}`,
    codeBlock(evidenceLines(finding)),
    `**Why it matters.** ${finding.why}`,
    `**What to do.** ${finding.advice}`,
  ];
}

function onStanding(standing: Standing): string[] {
  const { entry, changes } = standing;
  return [
    `**${describeStanding(standing, inlineCode)}**`,
    ...notesBlock(entry?.notes ?? ''),
    ...(changes.length > 0 ? [codeBlock(changes.flatMap(changeLines), 'diff')] : []),
  ];
}

function join(blocks: string[]): string {
  return `${blocks.join('\n\n')}\n`;
}

// Text from outside goes only into code, where no Markdown, HTML or bare address has any effect.
function inlineCode(text: string): string {
  const line = spellOutLine(text);
  const ticks = fenceFor(line, 1);
  const space = line === '' || ticks.length > 1 ? ' ' : '';
  return ticks + space + line + space + ticks;
}

/** The lines must be spelt out already. */
function codeBlock(lines: readonly string[], language = 'text'): string {
  const text = lines.join('\n');
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

function notesBlock(notes: string): string[] {
  return notes ? ['Notes:', codeBlock([spellOut(notes)])] : [];
}

function fenceFor(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}
