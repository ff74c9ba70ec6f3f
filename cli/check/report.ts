import { plainMessageName } from '@/playground/analysis/explain/message-name';
import { requestsIn, type SentRequest } from '@/playground/analysis/explain/sent-requests';
import { sequelOf } from '@/playground/analysis/explain/sequel';
import { shownName } from '@/playground/analysis/explain/shown-name';
import { whatFailed, wordFailure, type Failure } from '@/playground/analysis/explain/what-failed';
import { migrationsIn, type Migration } from '@/playground/analysis/migration/migration';
import type { Coverage } from '@/playground/analysis/rules/coverage';
import type { Finding } from '@/playground/analysis/rules/rule';
import { isInputRequired, kindOf, methodOf, subjectOf } from '@/playground/protocol/message';
import { asList, asString, type SentResult } from '@/playground/protocol/sent';
import { shorten } from '@/playground/protocol/shorten';
import type { MaskedTrace } from '@/playground/secrets/masked-trace';
import { hasGap } from '@/playground/trace/logged';
import type { Trace } from '@/playground/trace/trace';
import { describeServers, type ReportedServer } from './describe-servers';
import { CHECKS, extensionChecksFor, type Listing } from './extensions';
import { judge } from './findings';
import { notesOnProcesses, notesOnRequests, quoting, type Note } from './notes';
import { probeTitleOf } from './probes';
import { whyUnchecked } from './why-unchecked';

interface ReportedFailure {
  server: string;
  /** That of the request that failed, if one did. */
  method: string | null;
  message: string;
}

export interface ReportedFinding extends Finding {
  /** Such as "the answer to tools/list". */
  where?: string;
  /** If it is in the answer to a probe, what completes "the probe with …". */
  probe?: string;
}

export interface Report {
  servers: ReportedServer[];
  failures: ReportedFailure[];
  findings: ReportedFinding[];
  /** Breaches that the official SDK commits by itself. They never count. */
  deviations: ReportedFinding[];
  coverage: Coverage[];
  calls: { server: string; tool: string; result: SentResult }[];
  listings: (Listing & { server: string; extension: string })[];
  /** What each older server must change. It never counts. */
  migrations: Migration[];
  /** What the reader should know besides, such as what could not be read or judged. */
  notes: string[];
  /** Each call that gave `isError`, unless that counts as a failure. */
  toolErrors: string[];
  isStrict: boolean;
  /** There is a file in which to look up a step. */
  hasSteps: boolean;
  /** The file does not show all of a connection, so it cannot show that the server worked. */
  isPartial: boolean;
  /** Whether there is a verdict. There may be one even with an `error`. */
  isChecked: boolean;
  /** Why the check could not run, or could not finish. */
  error?: string;
}

interface ReportOptions extends Partial<Pick<Report, 'isStrict' | 'hasSteps'>> {
  /** On how a file was understood. */
  remarks?: readonly string[];
}

export function reportOn(
  trace: MaskedTrace,
  { isStrict = false, hasSteps = false, remarks = [] }: ReportOptions = {},
): Report {
  const { events } = trace;
  const requests = requestsIn(trace);
  const { findings, coverage } = judge(trace);
  const servers = describeServers(trace, coverage);
  const calls = requests
    .filter(({ repliedAt = -1 }) => !hasGap(events[repliedAt]))
    .flatMap((request) => callIn(trace, request));
  const toolErrors = calls.flatMap(toolErrorIn);
  const failed = whatFailed(trace);
  const failures = failed.map((failure) => reportFailure(failure, servers.at(-1)?.name ?? ''));
  const located = findings.map((finding) => locate(trace, finding));
  const notes = [
    ...notesOnRequests(requests),
    ...notesOnProcesses(events),
    ...servers.flatMap(({ name: server }) =>
      extensionChecksFor(trace, server)
        .flatMap((check) => check.notes?.(trace, server) ?? [])
        .map((message) => ({ server, message })),
    ),
  ];

  const named = <Item extends { server: string }>(items: Item[]): Item[] =>
    items.map((item) => ({ ...item, server: shownName(trace, item.server) }));
  const worded = (items: Note[]): string[] =>
    named(withoutRepeats(items)).map(({ server, message }) => prefixFor(server, servers) + message);
  const report = {
    servers: servers.map((server) => ({ ...server, name: shownName(trace, server.name) })),
    failures: named([...withoutRepeats(failures), ...(isStrict ? toolErrors : [])]),
    findings: named(located.filter(({ sdkDeviation }) => sdkDeviation === undefined)),
    deviations: named(located.filter(({ sdkDeviation }) => sdkDeviation !== undefined)),
    coverage: named(coverage),
    calls: named(calls),
    listings: named(
      servers.flatMap(({ name: server, extensions }) =>
        extensions.flatMap((extension) => {
          const listing = CHECKS[extension].listing?.(trace, server);
          return listing ? { ...listing, server, extension } : [];
        }),
      ),
    ),
    migrations: named(migrationsIn(trace)),
    notes: [...remarks, ...worded(notes)],
    toolErrors: isStrict ? [] : worded(toolErrors),
    isStrict,
    hasSteps,
    isPartial: events.some(hasGap) || servers.some(({ version }) => version === null),
  };
  const error = whyUnchecked(events, requests, failed, report);
  return { ...report, isChecked: error === undefined, error };
}

export function hasFailed({ failures, findings, isStrict }: Report): boolean {
  return failures.length > 0 || findings.some(({ rule }) => isStrict || rule.level === 'MUST');
}

/** A server is named only where there are several. */
export function prefixFor(server: string, servers: Report['servers']): string {
  return servers.length > 1 ? `${shorten(server)}: ` : '';
}

function withoutRepeats<Item extends { server: string; message: string }>(items: Item[]): Item[] {
  return [...new Map(items.map((each) => [`${each.server} ${each.message}`, each])).values()];
}

function reportFailure(failure: Failure, lastServer: string): ReportedFailure {
  const { server = lastServer, subject, printed } = failure;
  const method = subject?.type === 'wire' ? methodOf(subject.message) : subject?.method;
  const probe = probeTitleOf(subject);
  const sentence = wordFailure(failure, probe && `The probe with ${probe} (${method ?? ''})`);
  return { server, method: method ?? null, message: quoting(sentence, printed) };
}

function locate(trace: Trace, finding: Finding): ReportedFinding {
  const event = trace.events[finding.position];
  if (event?.type !== 'wire') return finding;
  const probe = probeTitleOf(trace.requestFor(event, finding.position)?.event);
  const where = probe
    ? `the answer to the probe with ${probe}`
    : plainMessageName(trace, event, finding.position);
  return { ...finding, where, probe };
}

function callIn(
  trace: Trace,
  { server, method, event, answer, position }: SentRequest,
): Report['calls'] {
  if (method !== 'tools/call' || kindOf(answer) !== 'result' || isInputRequired(answer)) return [];
  const sequel = sequelOf(trace, position);
  if (sequel && !sequel.result) return [];
  return [
    { server, tool: subjectOf(event.message) ?? '', result: sequel?.result ?? answer?.result },
  ];
}

function toolErrorIn({ server, tool, result }: Report['calls'][number]): ReportedFailure[] {
  if (!result?.isError) return [];
  const text = asList(result.content).flatMap((block) => asString(block?.text) ?? []);
  const message = `tools/call ${shorten(tool)} gave isError: ${shorten(text.join(' '), 600)}`;
  return [{ server, method: 'tools/call', message }];
}
