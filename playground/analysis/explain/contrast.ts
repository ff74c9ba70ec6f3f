import { META } from '../../protocol/message';
import type { SentMessage } from '../../protocol/sent';
import type { WireEvent } from '../../trace/events';
import type { Topic } from '../../trace/topic';
import { code } from './phrasing';

/** A message of one of two runs that are compared. */
interface ComparedMessage {
  topic: Topic;
  event: WireEvent;
}

/** What an older revision does where this revision does something else, or nothing. */
const OLDER_DIFFERENCES: Partial<Record<Topic, string>> = {
  'request:initialize':
    'Discovery is a question that a client may skip. The handshake had to come first, and settled the version and capabilities for the whole connection.',
  'result:initialize':
    'Both name the server’s capabilities. The older server must also remember the client’s from now on.',
  'notification:notifications/initialized':
    'This ended the handshake. With no handshake, there is nothing to end.',
  'request:elicitation/create':
    'The new server ends the request with a question in its result. The older one keeps the request open, and sends one of its own.',
  'result:elicitation/create':
    'The new client calls again with the answer, and any copy of the server can take that call. The older one must answer the very process that is waiting.',
};

/** Says how two runs' messages for one purpose differ, if they do. A side that has no such message is undefined. */
export function contrast(
  left: ComparedMessage | undefined,
  right: ComparedMessage | undefined,
): string | undefined {
  const older = right && left?.topic !== right.topic ? OLDER_DIFFERENCES[right.topic] : undefined;
  if (older) return older;
  if (left && right) return contrastFields(left.event, right.event);

  const alone = left ?? right;
  if (alone?.topic === 'stream-open')
    return 'The HTTP response begins as an event stream, so that more than one message can follow.';
  return alone?.topic === 'http'
    ? 'This is HTTP alone: it carries no MCP message.'
    : 'Only one of the runs has this message.';
}

function contrastFields(left: WireEvent, right: WireEvent): string | undefined {
  const isNew = (read: (message: SentMessage) => unknown): boolean =>
    read(left.message) !== undefined && read(right.message) === undefined;

  if (isNew((message) => message?.params?._meta?.[META.protocolVersion]))
    return 'The new request states its version and capabilities in `_meta`. The older one leans on the handshake.';
  const fields = (['resultType', 'ttlMs', 'cacheScope'] as const).filter((field) =>
    isNew((message) => message?.result?.[field]),
  );
  if (fields.length > 0) return `Only the new result has ${fields.map(code).join(', ')}.`;

  const headers = Object.keys(right.request?.headers ?? {}).filter((name) =>
    name.startsWith('mcp-'),
  );
  if (left.request || headers.length === 0) return undefined;
  return `A line on stdin, or a POST with ${headers.map(code).join(', ')} in its headers.`;
}
