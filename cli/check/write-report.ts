import { count } from '@/playground/analysis/explain/phrasing';
import { specUrl } from '@/playground/analysis/explain/spec';
import { RULES } from '@/playground/analysis/rules';
import { NO_COVERAGE, wordCoverage } from '@/playground/analysis/rules/word-coverage';
import { EXTENSIONS } from '@/playground/protocol/extensions';
import { isOlderRevision } from '@/playground/protocol/revisions';
import { asList, asString, type SentBlock } from '@/playground/protocol/sent';
import { shorten } from '@/playground/protocol/shorten';
import { safeJson } from '@/playground/review/export/safe-json';
import { printable, quoted } from '../printable';
import { hasFailed, prefixFor, type Report, type ReportedFinding } from './report';
import { migrationAsJson, paragraphsOnMigration, summaryOfMigration } from './write-migration';

/** Characters of one call's result. The JSON has all of it. */
const LONGEST_RESULT = 10_000;

export function asText(report: Report, { explainsMigration = false } = {}): string {
  const { servers, failures, notes, findings, calls, deviations, hasSteps } = report;
  const about = ({ server }: { server: string }): string => prefixFor(server, servers);

  const paragraphs = [
    servers.map(headOf).join('\n'),
    ...failures.map((failure) => withQuote(`FAILED  ${about(failure)}${failure.message}`)),
    ...notes.map((note) => withQuote(`Note: ${note}`)),
    ...report.listings.map((each) => paragraphOnListing(about(each), each)),
    ...byRule(findings).map((group) => paragraphOnRule(about(group[0]), group, hasSteps)),
    ...calls.map((call) => paragraphOnCall(about(call), call)),
    ...remarksOn(deviations).map((remark) => `Remark: ${remark}`),
    ...report.migrations.flatMap((each) =>
      explainsMigration
        ? paragraphsOnMigration(about(each), each, hasSteps)
        : summaryOfMigration(about(each), each),
    ),
    verdictOf(report),
  ];
  return printable(paragraphs.filter(Boolean).join('\n\n'));
}

function remarksOn(deviations: readonly ReportedFinding[]): string[] {
  return byRule(deviations).map(([{ rule, message, probe, sdkDeviation = '' }]) => {
    const cause = probe ? `A probe with ${probe} was sent on purpose. ` : '';
    return `${cause}${shorten(message, 600)} That breaks ${rule.id}, but does not count. ${sdkDeviation}`;
  });
}

function headOf({ name, version, tools, extensions }: Report['servers'][number]): string {
  const revision = version && isOlderRevision(version) ? `${version}, an older revision` : version;
  const parts = [name, revision, tools !== null && count(tools, 'tool')];
  const titles = extensions.map((each) => EXTENSIONS[each].title);
  return [shorten(parts.filter(Boolean).join(' · '), 200), ...titles].join(' · ');
}

/** After its first line, a message has a heading and then what the server printed. */
function withQuote(message: string): string {
  const [first = '', heading, ...printed] = message.split('\n');
  return heading === undefined ? first : `${first}\n  ${heading}\n${quoted(printed.join('\n'))}`;
}

type Group = [ReportedFinding, ...ReportedFinding[]];

function byRule(findings: readonly ReportedFinding[]): Group[] {
  const groups = new Map<string, Group>();
  for (const finding of findings) {
    const key = `${finding.server} ${finding.by} ${finding.rule.id}`;
    const group = groups.get(key);
    if (group) group.push(finding);
    else groups.set(key, [finding]);
  }
  return [...groups.values()];
}

function paragraphOnRule(about: string, [first, ...repeats]: Group, hasSteps: boolean): string {
  const { rule, by, position, where, message } = first;
  const place = [
    `by the ${by}`,
    where && `in ${where}`,
    hasSteps && `at step ${position + 1}`,
    repeats.length > 0 && `and ${count(repeats.length, 'time')} more`,
  ];
  return [
    `${rule.level}  ${about}${rule.id}  (${place.filter(Boolean).join(', ')})`,
    shorten(message, 600),
    `The rule: ${rule.demand}`,
    `To fix it: ${rule.mend}`,
    specUrl(rule.spec),
  ].join('\n  ');
}

function paragraphOnListing(about: string, { title, lines }: Report['listings'][number]): string {
  return [`${about}${title}${lines.length > 0 ? ':' : '.'}`, ...lines].join('\n  ');
}

function listingsAsJson({ listings }: Report): Record<string, object[]> {
  const all: Record<string, object[]> = {};
  for (const { extension, server, items } of listings)
    all[extension] = (all[extension] ?? []).concat(items.map((item) => ({ server, ...item })));
  return all;
}

function paragraphOnCall(about: string, { tool, result }: Report['calls'][number]): string {
  const structured = result?.structuredContent;
  const parts = [
    ...asList(result?.content).map(textOf),
    ...(structured === undefined ? [] : [`structuredContent: ${JSON.stringify(structured)}`]),
  ];
  const text = parts.join('\n') || '(no content)';
  const excess = text.length - LONGEST_RESULT;
  return [
    `${about}${shorten(tool)} returned${result?.isError ? ' an error' : ''}:`,
    quoted(text.slice(0, LONGEST_RESULT)),
    ...(excess > 0 ? [`  And ${count(excess, 'more character')}, which --json has.`] : []),
  ].join('\n');
}

function textOf(block: SentBlock): string {
  const { text, uri } = block?.resource ?? block ?? {};
  const facts = [block?.type, block?.mimeType, uri].flatMap((fact) => asString(fact) ?? []);
  return asString(text) ?? `[${facts.join(', ')}]`;
}

function verdictOf(report: Report): string {
  const { failures, findings, deviations, coverage } = report;
  const musts = findings.filter(({ rule }) => rule.level === 'MUST').length;
  const tally = Object.entries({
    failure: failures.length,
    'broken MUST': musts,
    'broken SHOULD': findings.length - musts,
  })
    .flatMap(([noun, amount]) => (amount > 0 ? count(amount, noun) : []))
    .join(', ');
  const applied = [...new Set(coverage.map(wordCoverage))].join(' ') || NO_COVERAGE;

  if (hasFailed(report)) return `Failed: ${tally}. ${applied}`;
  if (tally) return `Passed, with ${tally}. ${applied}`;
  if (report.isPartial) return `No fault was found in the part that could be judged. ${applied}`;
  const remarks = byRule(deviations).length;
  const besides = remarks > 0 ? `, apart from the ${count(remarks, 'remark')} above` : '';
  return `Passed. No rule was broken in this traffic${besides}. ${applied}`;
}

export function asJson(report: Report): string {
  const { findings, failures, servers, coverage, calls, notes, deviations, error } = report;
  const [widest] = coverage.toSorted((a, b) => b.applied - a.applied);
  return safeJson({
    failures,
    findings: findings.map(({ rule, message, server, by, position }) => ({
      rule: rule.id,
      level: rule.level,
      message,
      server,
      by,
      step: position + 1,
      fix: rule.mend,
      spec: specUrl(rule.spec),
    })),
    servers: servers.map(({ extensions, ...server }) => ({
      ...server,
      ...(extensions.length > 0 && { extensions: extensions.map((name) => EXTENSIONS[name].id) }),
    })),
    rules: { applied: widest?.applied ?? 0, total: widest?.total ?? RULES.length },
    calls: calls.map(({ tool, result }) => ({ tool, result })),
    ...listingsAsJson(report),
    migration: report.migrations.flatMap(migrationAsJson),
    unseen: report.migrations.flatMap(({ server, unseen }) =>
      unseen.map((message) => ({ server, message })),
    ),
    notes: [
      ...failures.map(({ message }) => message),
      ...notes,
      ...report.toolErrors,
      ...remarksOn(deviations),
    ],
    error,
  });
}
