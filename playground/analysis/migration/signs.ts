// What one message of an older revision shows of the things that 2026-07-28 changes.
import { errorCodeOf, OLDER_ERROR } from '../../protocol/error-codes';
import { isObject, pick } from '../../protocol/json';
import { kindOf, methodOf } from '../../protocol/message';
import { methodInfo } from '../../protocol/methods';
import { asList, type SentCapabilities, type SentMessage } from '../../protocol/sent';
import type { WireEvent } from '../../trace/events';
import { cursorIn, isEventStream } from '../../trace/wire-text';
import { code } from '../explain/phrasing';
import type { ChangeId } from './changes';

interface Sign {
  id: ChangeId;
  /** What the server did, to follow "The server". Backticks mark code. */
  text: string;
  /** The server offers this, which does not show that it is ever used. */
  isDeclared?: true;
  /** It matters which call the server was handling. */
  isOfCall?: true;
}

/** What a server's own requests and notifications show, by method. */
const SENT = new Map<string, ChangeId[]>([
  ['elicitation/create', ['server-requests']],
  ['sampling/createMessage', ['server-requests', 'sampling']],
  ['roots/list', ['server-requests', 'roots']],
  ['ping', ['ping']],
  ['notifications/elicitation/complete', ['url-elicitation']],
  ['notifications/resources/updated', ['resource-subscriptions']],
  ['notifications/tools/list_changed', ['list-changes']],
  ['notifications/prompts/list_changed', ['list-changes']],
  ['notifications/resources/list_changed', ['list-changes']],
  ['notifications/message', ['log-level', 'logging']],
  ['notifications/tasks/status', ['tasks']],
]);

/** What a client's request shows, if the server serves it. One that it refuses is not its to change. */
const SERVED = new Map<string, ChangeId>([
  ['resources/subscribe', 'resource-subscriptions'],
  ['resources/unsubscribe', 'resource-subscriptions'],
  ['logging/setLevel', 'log-level'],
  ['ping', 'ping'],
]);

const RESERVED_CODES = { lowest: -32099, highest: -32020 };

/** `request` is the one that the event answers, or in whose HTTP exchange it travels. */
export function signsIn(event: WireEvent, request: WireEvent | undefined): Sign[] {
  if (event.peer) return event.peer === 'authorization-server' ? registrationIn(event) : [];
  if (event.from === 'client') return fromClient(event);

  const { message } = event;
  const isBatch = Array.isArray(message) && message.some((each) => kindOf(each) !== 'other');
  const messages: SentMessage[] = isBatch ? message : [message];
  return [
    ...(isBatch ? [{ id: 'batches', text: 'sent a batch' } as const] : []),
    ...overHttp(event, request),
    ...messages.flatMap((each) => [...sentIn(each), ...errorIn(each), ...resultIn(each, request)]),
  ];
}

function fromClient({ message, request, forged }: WireEvent): Sign[] {
  if (forged) return [];
  return present(
    methodOf(message) === 'notifications/roots/list_changed' && {
      id: 'roots-changed',
      text: 'was sent `notifications/roots/list_changed`',
    },
    // A log may begin after the handshake, and CORS may hide the header that gave the id.
    request?.headers['mcp-session-id'] !== undefined && {
      id: 'session',
      text: 'was sent its `Mcp-Session-Id`',
    },
  );
}

function overHttp(event: WireEvent, request: WireEvent | undefined): Sign[] {
  const { response } = event;
  const isStream = response?.status === 200 && isEventStream(response.headers);
  const isGet = isStream && request?.request?.method === 'GET';
  const isResumed = request?.request?.headers['last-event-id'] !== undefined;
  const isSession =
    response?.headers['mcp-session-id'] !== undefined &&
    methodOf(request?.message) === 'initialize';
  return present(
    isSession && { id: 'session', text: 'issued an `Mcp-Session-Id`' },
    isGet && !isResumed && { id: 'get-stream', text: 'answered a GET with a stream' },
    isGet && isResumed && { id: 'resumption', text: 'resumed a stream from `Last-Event-ID`' },
    cursorIn(event).id !== undefined && {
      id: 'resumption',
      text: 'gave an event an `id`',
      isDeclared: true,
    },
    opensHttpWithSse(event) && { id: 'http-sse', text: 'sent an `endpoint` event' },
  );
}

/** Whether this is the first event of the transport of 2024-11-05, which names where to post. */
export function opensHttpWithSse({ exchange, raw = '' }: WireEvent): boolean {
  return exchange !== undefined && /^event: ?endpoint$/m.test(raw);
}

function sentIn(message: SentMessage): Sign[] {
  const method = methodOf(message);
  if (method === undefined) return [];
  const { elicitationId, includeContext, task } = message?.params ?? {};
  const isOfTask = method.startsWith('tasks/') || task !== undefined;
  // No request at all may come from a server now, even one that it made up.
  const ids = SENT.get(method) ?? (kindOf(message) === 'request' ? ['server-requests'] : []);
  return present(
    ...ids.map((id) => ({ id, text: `sent ${code(method)}` })),
    isOfTask && { id: 'tasks', text: `sent ${code(method)} for a task` },
    method === 'elicitation/create' &&
      elicitationId !== undefined && { id: 'url-elicitation', text: 'sent an `elicitationId`' },
    (includeContext === 'thisServer' || includeContext === 'allServers') && {
      id: 'include-context',
      text: `set \`includeContext\` to ${code(includeContext)}`,
    },
  ).map((sign) => ({ ...sign, isOfCall: true }));
}

function errorIn(message: SentMessage): Sign[] {
  const number = errorCodeOf(message);
  if (number === undefined) return [];
  const text = `answered with the error ${number}`;
  if (number === OLDER_ERROR.urlRequired) return [{ id: 'url-elicitation', text, isOfCall: true }];
  if (number === OLDER_ERROR.missingResource) return [{ id: 'not-found-code', text }];
  const isReserved = number >= RESERVED_CODES.lowest && number <= RESERVED_CODES.highest;
  // With a list of versions, -32022 has the meaning that the specification gives it.
  const isOwn = isReserved && message?.error?.data?.supported === undefined;
  return present(isOwn && { id: 'reserved-error-codes', text, isOfCall: true });
}

function resultIn(message: SentMessage, request: WireEvent | undefined): Sign[] {
  const result = message?.result;
  if (!isObject(result)) return [];
  // A log that begins late may have the handshake's result without its request.
  const method = methodOf(request?.message) ?? (isWelcome(message) ? 'initialize' : undefined);
  if (method === undefined) return [];

  if (method === 'initialize') {
    const text = `answered \`initialize\` with ${code(result.protocolVersion)}`;
    return [{ id: 'handshake', text }, ...declaredIn(result.capabilities)];
  }
  const gone = method.startsWith('tasks/') ? 'tasks' : SERVED.get(method);
  if (gone) return [{ id: gone, text: `served ${code(method)}` }];

  const lacksHints = result.ttlMs === undefined || result.cacheScope === undefined;
  const head = request?.request;
  return present(
    result.resultType === undefined && {
      id: 'result-fields',
      text: 'sent a result with no `resultType`',
    },
    lacksHints &&
      methodInfo(method).isCacheable && {
        id: 'result-fields',
        text: 'sent a list or a resource without `ttlMs` and `cacheScope`',
      },
    head &&
      !head.isFiltered &&
      head.headers['mcp-method'] === undefined && {
        id: 'request-headers',
        text: 'served a request with no `Mcp-Method`',
      },
    request?.message?.params?.task !== undefined &&
      result.task !== undefined && { id: 'tasks', text: 'started a task', isOfCall: true },
    ...asList(result.tools).map(
      (tool) =>
        ['optional', 'required'].includes(pick(tool, 'execution', 'taskSupport') as string) &&
        declared('tasks', `\`taskSupport\` for ${code(tool?.name)}`),
    ),
  );
}

/** Whether this is the result of `initialize`. */
export function isWelcome(message: SentMessage): boolean {
  return message?.result?.protocolVersion !== undefined && isObject(message.result.capabilities);
}

function declaredIn(capabilities: SentCapabilities): Sign[] {
  return present(
    isObject(capabilities?.logging) && declared('logging', '`logging`'),
    isObject(capabilities?.tasks) && declared('tasks', '`tasks`'),
    capabilities?.resources?.subscribe === true &&
      declared('resource-subscriptions', '`resources.subscribe`'),
    ...(['tools', 'prompts', 'resources'] as const).map(
      (list) =>
        capabilities?.[list]?.listChanged === true &&
        declared('list-changes', code(`${list}.listChanged`)),
    ),
  );
}

/** Registration may stay beside its replacement, for the clients that lack that. */
function registrationIn({ message }: WireEvent): Sign[] {
  const isOnlyWay =
    pick(message, 'registration_endpoint') !== undefined &&
    pick(message, 'client_id_metadata_document_supported') !== true;
  const text =
    'has an authorization server that offers registration, and takes no client’s document';
  return present(isOnlyWay && { id: 'dynamic-registration', text, isDeclared: true });
}

function declared(id: ChangeId, what: string): Sign {
  return { id, text: `declared ${what}`, isDeclared: true };
}

function present(...signs: (Sign | false | undefined)[]): Sign[] {
  return signs.filter((sign) => typeof sign === 'object');
}
