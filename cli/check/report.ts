import { offeringOf, type Offering } from '@/playground/explain/offerings';
import { count, shorten } from '@/playground/explain/phrasing';
import { specUrl } from '@/playground/explain/spec';
import type { Finding } from '@/playground/rules/rule';
import type { TraceEvent } from '@/playground/trace/events';
import { isResponse, PROTOCOL_VERSION } from '@/playground/trace/message';
import { Trace } from '@/playground/trace/trace';
import { printable } from '../printable';
import { troublesIn } from './troubles';

export interface Report {
  servers: { name: string; version: string | null; tools: number | null }[];
  findings: readonly Finding[];
  /** What the reader should know besides, such as a request that failed. */
  notes: string[];
  /** Why nothing could be checked. */
  error?: string;
}

export function reportOn(
  events: readonly TraceEvent[],
  findings: readonly Finding[],
  { isLive }: { isLive: boolean },
): Report {
  const trace = new Trace(events);
  const names = new Set(events.flatMap((event) => ('server' in event && event.server) || []));
  const servers = [...names].map((name) => describe(name, offeringOf(trace, name)));
  const troubles = troublesIn(trace);
  const notes = [
    ...servers.flatMap(({ name, version }) =>
      version !== null && version !== PROTOCOL_VERSION
        ? [`${name} speaks ${version}, so only the rules that both revisions share were checked.`]
        : [],
    ),
    ...troubles,
  ];

  // A server that answers, and breaks a MUST in doing so, has been checked even if it is unusable.
  const isChecked =
    servers.some(({ version }) => version !== null) ||
    (findings.some(({ rule }) => rule.level === 'MUST') &&
      events.some(
        (event) =>
          event.type === 'wire' && isResponse(event.message) && (event.response?.status ?? 0) < 300,
      ));
  if (isChecked || !isLive) return { servers, findings, notes };

  const error = `The server could not be checked. ${troubles.at(-1) ?? ''}`;
  return { servers, findings: [], notes: [], error };
}

function describe(name: string, offering: Offering | undefined): Report['servers'][number] {
  const tools = offering?.lists['tools/list']?.items.length ?? null;
  return { name, version: offering?.version ?? null, tools };
}

export function asJson({ findings, ...rest }: Report): string {
  const plain = findings.map(({ rule, message, server, by, position, sdkDeviation }) => ({
    rule: rule.id,
    level: rule.level,
    message,
    server,
    by,
    step: position + 1,
    fix: rule.mend,
    spec: specUrl(rule.spec),
    sdkDeviation,
  }));
  // JSON leaves some characters as they are that a terminal would act on.
  return JSON.stringify({ findings: plain, ...rest }, null, 2).replace(
    /[\u007f-\u009f\u200b-\u200f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function asText({ servers, findings, notes }: Report): string {
  const heads = servers.map(({ name, version, tools }) =>
    [name, version, tools !== null && count(tools, 'tool')].filter(Boolean).join(' · '),
  );
  const byRule = new Map<string, Finding[]>();
  for (const finding of findings) {
    const key = `${finding.server} ${finding.rule.id}`;
    byRule
      .set(key, byRule.get(key) ?? [])
      .get(key)
      ?.push(finding);
  }
  const musts = findings.filter(({ rule }) => rule.level === 'MUST').length;
  const verdict =
    findings.length === 0
      ? 'No rule was broken in this traffic.'
      : `${count(musts, 'broken MUST')}, ${count(findings.length - musts, 'broken SHOULD')}.`;

  const paragraphs = [
    heads.map((head) => shorten(head, 200)).join('\n'),
    ...[...byRule.values()].flatMap(paragraphOn),
    ...notes.map((note) => `Note: ${note}`),
    verdict,
  ];
  return printable(paragraphs.filter(Boolean).join('\n\n'));
}

function paragraphOn([first, ...repeats]: Finding[]): string[] {
  if (!first) return [];
  const { rule, by, position, message, sdkDeviation } = first;
  const more = repeats.length > 0 ? `, and ${count(repeats.length, 'time')} more` : '';
  const lines = [
    `${rule.level}  ${rule.id}  (by the ${by}, at step ${position + 1}${more})`,
    shorten(message, 600),
    sdkDeviation ? `This is the SDK's own doing: ${sdkDeviation}` : `To fix it: ${rule.mend}`,
    specUrl(rule.spec),
  ];
  return [lines.join('\n  ')];
}
