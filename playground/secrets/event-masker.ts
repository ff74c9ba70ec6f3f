import { parseJson } from '../protocol/json';
import { methodOf } from '../protocol/message';
import type { RunEvent, WireEvent } from '../trace/events';
import { findSecrets } from './find-secrets';
import { privateKeysIn } from './known-shapes';
import { Masker } from './masker';
import { cookiesIn } from './named-values';
import { spansOf, type Span } from './span';
import { unwrapped } from './wrapped-lines';

/** The fields by which events refer to each other. A secret may equal a server's name. */
const STRUCTURE = new Set(
  'type server from how what peer transport remedy fallback gap time stamp exchange question model ending extension'.split(
    ' ',
  ),
);

/** A masker that knows the parts of an event. */
export class EventMasker extends Masker {
  /** The servers whose log has begun a private key, and not yet ended it. */
  readonly #insideKey = new Set<string>();

  learnEvent(event: RunEvent): void {
    learnCredentials(this, event);
    if (event.type === 'tamper') this.learnEvent(event.original);
    else if (event.type === 'wire') this.#learnMessage(event);
    else if (event.type === 'log' || event.type === 'host-log')
      this.#learnLog(event.server, event.text, 'text');
    else if (event.type === 'connect') this.learn(event.target, 'settings', 'target');
    else for (const [name, value] of contentOf(event)) this.learn(value, 'message', name);
  }

  hideEvent<Event extends RunEvent>(event: Event): Event {
    let masked: RunEvent = event;
    for (const [name, value] of contentOf(event)) {
      const hidden =
        event.type === 'tamper' && name === 'original'
          ? this.hideEvent(event.original)
          : this.hide(value, name);
      if (hidden !== value) masked = { ...masked, [name]: hidden };
    }
    const isChanged =
      'message' in masked && event.type === 'wire' && masked.message !== event.message;
    return (masked.type === 'wire' && isChanged ? withAgreeingText(masked) : masked) as Event;
  }

  #learnMessage({ server, from, message, raw, request, response, peer, gap }: WireEvent): void {
    // The address and headers of a request to a server are the user's own settings.
    this.learn(request?.url, peer ? 'message' : 'settings', 'url');
    this.learn(request?.headers, (text, name) => {
      const isOwn = !peer && !/^(?:mcp-|last-event-id)/.test(name);
      return findSecrets(text, isOwn ? 'settings' : 'message', name);
    });
    // A response's headers are full of ids.
    this.learn(response?.headers, (text, name) =>
      /key|token|secret|session/.test(name) ? findSecrets(text, 'message', name) : [],
    );

    if (methodOf(message) === 'notifications/message')
      this.#learnLog(server, message?.params?.data, 'data');
    this.learn(message, 'message', 'message');
    if (gap) this.learn(raw, 'log', 'raw');
    else if (from === 'server' && message === undefined && !peer)
      this.#learnLog(server, raw, 'raw');
    else this.learn(raw, 'message', 'raw');
  }

  #learnLog(server: string, value: unknown, name: string): void {
    if (typeof value === 'string') this.learn(unwrapped(value)?.text, 'log', name);
    this.learn(
      value,
      (text, field) => {
        const { spans, isOpen } = privateKeysIn(text, this.#insideKey.has(server));
        if (isOpen) this.#insideKey.add(server);
        else this.#insideKey.delete(server);
        return [...spans, ...findSecrets(text, 'log', field)];
      },
      name,
    );
  }
}

function contentOf(event: RunEvent): [string, unknown][] {
  return Object.entries(event).filter(
    ([name, value]) => !STRUCTURE.has(name) && typeof value !== 'number',
  );
}

/** The exact text may spell a secret in a way of its own. If so, it gives way to the message. */
function withAgreeingText(event: WireEvent): WireEvent {
  const { raw, ...rest } = event;
  if (raw === undefined || event.gap) return event;
  const json = parseJson(raw.slice(raw.indexOf('{'), raw.lastIndexOf('}') + 1));
  return JSON.stringify(json) === JSON.stringify(event.message) ? event : rest;
}

const NAMES =
  'access_token|refresh_token|id_token|code|code_verifier|client_secret|client_assertion|assertion|subject_token|registration_access_token';
const IS_NAME = new RegExp(`^(?:${NAMES}|dpop)$`);
const IN_QUERY = new RegExp(`(?:^|[?&#])(?:${NAMES})=([^&#\\s]+)`, 'g');
const IN_JSON = new RegExp(`"(?:${NAMES})"\\s*:\\s*"((?:[^"\\\\]|\\\\.)+)`, 'g');

/**
 * The places where HTTP and OAuth put secrets. A share link refers to a simulated run's tokens by
 * their order in these places, so a change here must not add or drop one in such a run.
 */
export function findCredentials(text: string, name: string): Span[] {
  return spansFor(text, name.toLowerCase()).filter(
    ({ start, end }) => !/^masked-\d+$/.test(text.slice(start, end)),
  );
}

function spansFor(text: string, name: string): Span[] {
  if (name === 'authorization') return spansOf(text, /^(?:\S+ +)?(.+)$/gs);
  if (name === 'cookie' || name === 'set-cookie') return cookiesIn(name, text);
  // A number under `code` is an error's.
  if (IS_NAME.test(name)) return /^-?\d{0,5}$/.test(text) ? [] : [{ start: 0, end: text.length }];
  return [...spansOf(text, IN_QUERY), ...spansOf(text, IN_JSON)];
}

function learnCredentials(masker: Masker, event: RunEvent): void {
  if (event.type === 'tamper') learnCredentials(masker, event.original);
  // In MCP's own messages, such a name as `code` means something else.
  else if ('peer' in event || event.type === 'browser') masker.learn(event, findCredentials);
  else if (event.type === 'wire') masker.learn([event.request, event.response], findCredentials);
}

/** Labels the credentials in a run, in their order. A replay of the run gives the same labels. */
export function maskerOfCredentials(events: readonly RunEvent[]): Masker {
  const masker = new Masker();
  for (const event of events) {
    learnCredentials(masker, event);
    masker.hide(event);
  }
  return masker;
}
