import { count } from '../../analysis/explain/phrasing';
import { fromExtensions } from '../extensions';
import { SEVERITIES, type Evidence, type ReviewFinding, type Severity } from '../finding';
import { commandLineOf } from '../reading/commands';
import { verbOf, type FieldChange } from '../record/differences';
import { quoteName, type Standing } from '../record/standings';
import type { Review, ReviewedServer } from '../review-servers';
import { spellOut, spellOutLine } from '../spell-out';

/** All that the text, the JSON and the Markdown are made from. */
export interface ReviewReport {
  review: Review;
  /** How the input was understood. */
  remarks: readonly string[];
  standings?: readonly Standing[];
}

const MOST_NAMED = 5;

/** It comes before the findings, since few findings on what was not read would pass for good news. */
export function partlyReadIn({ servers }: Review): string[] {
  const names = servers.flatMap(({ label, isPartlyRead }) => (isPartlyRead ? label : []));
  if (names.length === 0) return [];
  const rest = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  const where = names.length === 1 ? 'Its section says' : 'Their sections say';
  return [
    `Not read in full: ${names.slice(0, MOST_NAMED).map(quoteName).join(', ')}${rest}. ${where} what the findings do not cover.`,
  ];
}

export const SEVERITY_TITLES: Record<Severity, string> = {
  high: 'High',
  medium: 'Medium',
  note: 'Note',
};

export function tally(findings: readonly ReviewFinding[]): string {
  const parts = SEVERITIES.flatMap((level) => {
    const amount = findings.filter(({ severity }) => severity === level).length;
    if (amount === 0) return [];
    return level === 'note' ? count(amount, 'note') : `${amount} ${level}`;
  });
  return parts.join(', ') || 'no findings';
}

/** A server under review, or an entry of a record. */
type ServerFacts = Partial<
  Pick<ReviewedServer, 'folder' | 'launch' | 'declarations' | 'powers' | 'fingerprint'>
>;

/** What is known of a server, as pairs of a heading and one line, spelt out. */
export function factsOf(server: ServerFacts): [string, string][] {
  const { folder, launch, declarations, powers, fingerprint } = server;
  const facts = {
    Command: launch?.command && commandLineOf([launch.command, ...launch.args]),
    URL: launch?.url,
    Project: folder,
    'Runs in': launch?.cwd,
    Environment: [
      ...(launch?.envNames ?? []),
      ...(launch?.envFile ? [`all of ${launch.envFile}`] : []),
    ].join(', '),
    Headers: launch?.headerNames.join(', '),
    Tools: declarations?.tools && String(declarations.tools.length),
    ...fromExtensions((extension) => extension.facts(declarations ?? {})),
    Powers: declarations?.tools && powers && (powers.join(', ') || 'none that its tools declare'),
    Fingerprint: fingerprint,
  };
  return Object.entries(facts).flatMap(([name, value]) =>
    value ? [[name, spellOutLine(value)]] : [],
  );
}

export function factLines(server: ServerFacts): string[] {
  return factsOf(server).map(([name, value]) => `${name}: ${value}`);
}

export function evidenceLines({ evidence, omitted }: ReviewFinding): string[] {
  const lines = evidence.flatMap((each) => [
    `${each.place}: ${marked(each)}`,
    ...(each.remark ? [`  ${each.remark}`] : []),
  ]);
  return omitted > 0 ? [...lines, `… and ${omitted} more`] : lines;
}

export function changeLines(change: FieldChange): string[] {
  const side = (sign: string, text?: string): string[] =>
    text === undefined
      ? []
      : spellOut(text)
          .split('\n')
          .map((line) => `${sign} ${line}`);
  return [
    `@ ${spellOutLine(change.place)} (${verbOf(change)})`,
    ...side('-', change.before),
    ...side('+', change.after),
  ];
}

function marked({ before, quote, after }: Evidence): string {
  return before || after ? `${before}»${quote}«${after}` : quote;
}
