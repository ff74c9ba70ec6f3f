import { pickList, pickText } from '../../protocol/json';
import { inReadingOrder } from '../../protocol/message';
import type { EventOf, RunEvent, WireEvent } from '../../trace/events';
import type { Trace } from '../../trace/trace';
import { formBodyOf, isEventStream, wireText } from '../../trace/wire-text';
import { extensionMessageIn } from '../explain/extensions';
import { claimsIn } from '../explain/web/claims-in';
import { parameterGroups } from '../explain/web/parameters';
import { declarationBefore } from './changed-tools';

/** A header or a parameter. One with no value is a heading, such as a request's first line. */
export interface Entry {
  name: string;
  value?: string;
  /** Shown only if the slide is about it, since a body has first claim on the room. */
  isExtra?: boolean;
  /** Where it is from, if it is not on the wire as it stands. */
  remark?: string;
}

/** All that a slide could show of a step: somebody's words, or a head and a body. */
export interface Contents {
  quote?: string;
  entries: Entry[];
  json?: unknown;
  /** A body that is not JSON. */
  text?: string;
}

const LISTS = ['tools', 'resources', 'resourceTemplates', 'prompts'];

/** What a host puts before the prompt, such as a view's note. */
export const ADDED_TEXT = 'Added text';

/** Nothing, for a step that carries nothing, such as a restart. */
export function contentsAt(trace: Trace, position: number): Contents | undefined {
  const selected = trace.events[position];
  const event = selected?.type === 'tamper' ? selected.original : selected;
  if (!event) return undefined;
  if (event.type === 'wire') return wireContents(event);
  if (event.type === 'browser') return { entries: parametersOf(event) };
  if (event.type === 'outcome') return outcomeContents(trace, event);

  const quote = quoteOf(event)?.trim();
  if (quote) return { entries: [], quote };
  const json = event.type === 'policy' ? declarationBefore(trace, position, event) : jsonOf(event);
  const added = event.type === 'definitions' ? (event.added ?? []) : [];
  const entries = added.map(({ text }) => ({ name: ADDED_TEXT, value: text.replace(/\s+/g, ' ') }));
  return json === undefined ? undefined : { entries, json };
}

function quoteOf(event: RunEvent): string | undefined {
  if (event.type === 'consent' && !event.isWithdrawn) return event.allowed ? 'Allow' : 'Deny';
  if (event.type === 'connect') return event.target;
  if (event.type === 'page') return event.lines.join('\n');
  return 'text' in event && event.type !== 'tool-call' ? event.text : undefined;
}

function jsonOf(event: RunEvent): unknown {
  if (event.type === 'extension') return inReadingOrder(extensionMessageIn(event));
  if (event.type === 'definitions') return event.tools.map(({ definition }) => definition);
  if (event.type === 'tool-call') return { name: event.name, arguments: event.arguments };
  if (event.type === 'consent-request') return { name: event.tool, arguments: event.arguments };
  if (event.type === 'input-request') return event.request;
  if (event.type === 'action') return { method: event.method, params: event.params };
  if (event.type !== 'input' || event.isWithdrawn) return undefined;
  return { action: event.action, ...(event.content && { content: event.content }) };
}

/** The slide before had the message, so this one has its words, as a host would show them. */
function outcomeContents(trace: Trace, outcome: EventOf<'outcome'>): Contents | undefined {
  const response = trace.events[outcome.response ?? -1];
  const result = response?.type === 'wire' ? response.message?.result : undefined;
  if (result === undefined) return undefined;
  const quote = ['content', 'contents', 'messages']
    .flatMap((key) => pickList(result, key))
    .flatMap((item) => pickText(item, 'text') ?? pickText(item, 'content', 'text') ?? [])
    .join('\n')
    .trim();
  if (quote) return { entries: [], quote };

  // A list may have come in pages, of which the response is only the last.
  const key = LISTS.find((each) => pickList(result, each).length > 0);
  if (!key) return { entries: [], json: result };
  const items = trace.events
    .slice(outcome.action, (outcome.response ?? 0) + 1)
    .filter((each) => each.type === 'wire' && each.server === outcome.server)
    .flatMap((each) => pickList(each, 'message', 'result', key));
  const names = items.flatMap((item) => pickText(item, 'name') ?? []);
  return { entries: [], quote: names.join(', ') };
}

function wireContents(event: WireEvent): Contents | undefined {
  const { request, response, peer } = event;
  const json = inReadingOrder(event.message);
  const text = json === undefined && !formBodyOf(event) ? wireText(event).trim() : '';
  const parameters = parametersOf(event);
  const isBare = json === undefined && !text && parameters.length === 0;

  const remark = isBare && !isEventStream(response?.headers ?? {}) ? 'with no body' : undefined;
  const start = response
    ? `HTTP ${response.status}`
    : request && !peer && `${request.method} ${request.url}`;
  const headers = Object.entries((request ?? response)?.headers ?? {})
    // These two are among the parameters, split into their parts.
    .filter(([name]) => name !== 'location' && name !== 'www-authenticate')
    .map(([name, value]) => ({ name, value, isExtra: !isBare }));
  const claims = ['iss', 'aud', 'scope'].flatMap((name) => {
    const value = request && pickText(claimsIn(event), name);
    return value ? { name, value, isExtra: true, remark: 'in the token' } : [];
  });

  const entries = [
    ...(start ? [{ name: start, remark }] : []),
    ...parameters,
    ...headers,
    ...claims,
  ];
  return entries.length > 0 || !isBare ? { entries, json, text } : undefined;
}

function parametersOf(event: WireEvent | EventOf<'browser'>): Entry[] {
  return parameterGroups(event).flatMap(({ title, parameters }) => [
    { name: title },
    ...parameters.map(([name, value = '']) => ({ name, value })),
  ]);
}
