import { offeringOf } from '../../analysis/explain/offerings';
import type { Imported } from '../../files/import/imported';
import { canonicalJson } from '../../protocol/canonical-json';
import { ERROR } from '../../protocol/error-codes';
import { declaredExtensions } from '../../protocol/extensions';
import { LIST_METHODS, type ListField, type ListMethod } from '../../protocol/lists';
import { kindOf, methodOf } from '../../protocol/message';
import { METHODS } from '../../protocol/methods';
import { asList, type SentResult } from '../../protocol/sent';
import { EventMasker } from '../../secrets/event-masker';
import type { EventOf, TraceEvent, WireEvent } from '../../trace/events';
import { extensionsInUse } from '../../trace/extensions/in-use';
import { hasGap, hostedServersIn, serversIn, withOpenings } from '../../trace/logged';
import { Trace } from '../../trace/trace';
import { fromExtensions } from '../extensions';
import { splitWords } from '../reading/commands';
import { morePages, nounOf, UNNAMED, unreadList, type Subject } from '../subject';

/** Each server of a run or a log, with what it last declared. */
export function subjectsInTrace(
  { events, guessedNames = [UNNAMED] }: Imported,
  kind: 'trace' | 'log',
): Subject[] {
  const hosted = hostedServersIn(events);
  const trace = new Trace(hosted.size > 0 ? events : withOpenings(withoutIdleStarts(events)));
  const subjects = serversIn(events).flatMap((name) => subjectInTrace(trace, name) ?? []);
  if (hosted.size > 0 && kind === 'trace') return subjects;
  // A host's log calls a server what its config does. A name that a server gives itself proves nothing.
  return subjects.map((each) => ({
    ...each,
    nameFrom: guessedNames.includes(each.name) ? 'guess' : 'config',
  }));
}

/** A log may end with starts that got no further. The last one that asked for the tools counts. */
function withoutIdleStarts(events: readonly TraceEvent[]): TraceEvent[] {
  const lastListed = new Map<string, number>();
  const trace = new Trace(events);
  for (const [position, event] of events.entries()) {
    if (event.type === 'wire' && listIn(trace, event, position) === 'tools')
      lastListed.set(event.server, position);
  }
  return events.filter(
    (event, at) => event.type !== 'connect' || at < (lastListed.get(event.server) ?? Infinity),
  );
}

export function subjectInTrace(trace: Trace, name: string): Subject | undefined {
  const offering = offeringOf(trace, name);
  const connect = trace.events[offering?.since ?? -1];
  if (!offering || connect?.type !== 'connect') return undefined;

  const isOpen = offering.version !== undefined;
  const subject: Subject = { name, ...launchOf(connect) };
  if (isOpen) subject.instructions = offering.instructions ?? '';

  const gaps: string[] = [];
  for (const method of LIST_METHODS) {
    const { capability, field } = METHODS[method];
    const pages = pagesOf(trace, name, offering.since, field);
    const isPromised = offering.capabilities?.[capability] !== undefined;
    const onPages = pages.flatMap((page) => asList(page?.[field]));
    // A log may hold a server's answers without the requests.
    const items = offering.lists[method]?.items ?? onPages;
    // Without its tools a server has not been read, whatever it says of them.
    const hasNone = isOpen && (!isPromised || (field !== 'tools' && lacks(trace, name, method)));
    if (pages.length > 0 || hasNone) subject[field] = items;

    const nouns = `${nounOf(field)}s`;
    if (typeof pages.at(-1)?.nextCursor === 'string') gaps.push(morePages(field));
    if (!connect.isLive && endsUnread(trace, name, field)) gaps.push(unreadList(field));
    const latest = new Set(items.map(canonicalJson));
    const isGone = (item: unknown): boolean => !latest.has(canonicalJson(item));
    if (field !== 'resources' && onPages.some(isGone))
      gaps.push(`Its ${nouns} changed while it was connected. Only the last list is checked.`);
  }
  const declared = declaredExtensions(offering.clientCapabilities);
  const extensions = declared.filter((each) => extensionsInUse(trace, name).includes(each));
  if (extensions.length > 0) subject.extensions = extensions;
  const sightings = fromExtensions((extension) => extension.seenIn(trace, name));
  if (Object.keys(sightings).length > 0) subject.sightings = sightings;

  const secrets = secretsAround(trace, name);
  return { ...subject, gaps, ...(secrets.length > 0 && { secrets }) };
}

/** The secrets in a server's headers, log and requests. Its results could pass off any text as one. */
function secretsAround({ events }: Trace, server: string): string[] {
  const masker = new EventMasker();
  for (const event of events) {
    const isResult = event.type === 'wire' && event.message?.result !== undefined;
    if ('server' in event && event.server === server && !isResult) masker.learnEvent(event);
  }
  return masker.secrets;
}

/** Whether a server has answered that it has no such method. */
function lacks(trace: Trace, server: string, method: ListMethod): boolean {
  return trace.events.some(
    (event, position) =>
      event.type === 'wire' &&
      event.server === server &&
      event.message?.error?.code === ERROR.methodNotFound &&
      methodOf(trace.requestFor(event, position)?.event.message) === method,
  );
}

/** Whether a log has only a part of the last such list. */
function endsUnread(trace: Trace, server: string, field: ListField): boolean {
  const last = trace.events.findLast(
    (event, position) =>
      event.type === 'wire' && event.server === server && listIn(trace, event, position) === field,
  );
  return hasGap(last);
}

/** The list that a message has a page of, or would have if the log had it whole. */
function listIn(trace: Trace, event: WireEvent, position: number): ListField | undefined {
  const { from, message, gap, raw = '' } = event;
  if (from === 'client' || kindOf(message) === 'error') return undefined;
  const asked = methodOf(trace.requestFor(event, position)?.event.message);
  return LIST_METHODS.map((method) => ({ method, field: METHODS[method].field })).find(
    ({ method, field }) =>
      gap
        ? asked === method || (asked === undefined && raw.slice(0, 2_000).includes(`"${field}"`))
        : Array.isArray(message?.result?.[field]),
  )?.field;
}

function pagesOf(trace: Trace, server: string, since: number, field: ListField): SentResult[] {
  return trace.events.slice(since).flatMap((event) => {
    if (event.type !== 'wire' || event.server !== server || event.from !== 'server') return [];
    const result = event.message?.result;
    return Array.isArray(result?.[field]) ? [result] : [];
  });
}

/** A simulated server's command and address are made up. */
function launchOf(connect: EventOf<'connect'>): Partial<Subject> {
  const { isLive, isRecorded, transport, target } = connect;
  if (!isLive && !isRecorded) return { nameFrom: 'sample' };
  const [command, ...args] = splitWords(target);
  const launch = transport === 'http' ? { url: target } : { command, args };
  return { nameFrom: 'guess', launch, isLaunchTraced: true };
}
