import { HEADER_NAME } from '../../protocol/header-name';
import { isObject } from '../../protocol/json';
import { methodOf } from '../../protocol/message';
import { LABEL, labelsIn } from '../../secrets/labels';
import type { MaskedTrace } from '../../secrets/masked-trace';
import type { RequestHead, TraceEvent, WireEvent } from '../../trace/events';
import { wireText } from '../../trace/wire-text';

interface CurlCommand {
  /** For a POSIX shell. */
  text: string;
  /** Those that must be set first, each to a secret that the command leaves out. */
  variables: string[];
  /** It starts with a handshake, because the id of the session is a secret that nobody was shown. */
  opensSession: boolean;
}

type HttpRequest = WireEvent & { request: RequestHead };

const SESSION = 'mcp-session-id';
/** A browser's own, which a HAR file lists. curl writes those that suit its connection. */
const CONNECTION_HEADERS =
  /^(?:host|connection|content-length|accept-encoding|transfer-encoding)$/i;
/** For a request whose headers a log has left out. A server refuses one without these. */
const USUAL_HEADERS = {
  accept: 'application/json, text/event-stream',
  'content-type': 'application/json',
};
/** Linux refuses an argument of 128 KB, and a character may take three bytes. */
const LONGEST_ARGUMENT = 40_000;
const NEXT_LINE = ' \\\n  ';

/** Whether an event is an HTTP request that a command can carry. No argument can hold a NUL. */
export function isCurlable(event: TraceEvent | undefined): event is TraceEvent & HttpRequest {
  if (event?.type !== 'wire' || !event.request || event.gap) return false;
  return /^https?:\/\//i.test(event.request.url) && !event.raw?.includes('\0');
}

/** The command that makes the HTTP request at this position again. */
export function curlCommand(shown: MaskedTrace, position: number): CurlCommand | undefined {
  const { events } = shown.forExport();
  const event = events[position];
  if (!isCurlable(event)) return undefined;

  const shell = new Shell(numberLabels(event.message, shown.unmasked().messageAt(position)));
  const earlier = events.slice(0, position).filter(isCurlable);
  const opening =
    labelsIn(event.request.headers[SESSION] ?? '').length > 0 &&
    earlier.findLast(
      ({ server, message }) => server === event.server && methodOf(message) === 'initialize',
    );

  const commands: string[] = [];
  if (opening) {
    const message = { jsonrpc: '2.0', method: 'notifications/initialized' };
    const { [SESSION]: id = '', 'mcp-protocol-version': version } = event.request.headers;
    const headers = {
      ...opening.request.headers,
      ...(version !== undefined && { 'mcp-protocol-version': version }),
      [SESSION]: id,
    };
    shell.provide(id, 'MCP_SESSION_ID');
    // The token of the handshake may have been replaced since.
    const { authorization } = event.request.headers;
    const signed = (head: RequestHead): RequestHead => ({
      ...head,
      headers: { ...head.headers, ...(authorization !== undefined && { authorization }) },
    });
    const handshake = { ...opening, request: signed(opening.request) };
    const request = signed({ ...opening.request, headers });
    commands.push(
      `MCP_SESSION_ID=$(${shell.curl(handshake, '-o /dev/null -D -')} |\n` +
        `  tr -d '\\r' | awk 'tolower($1) == "${SESSION}:" { print $2 }')`,
      shell.curl({ ...opening, request, message, raw: undefined }, '-o /dev/null'),
    );
  }
  commands.push(shell.curl(event, '-i -N'));

  // A comment would be an error in zsh. This says what to set, and stops if it is not set.
  const checks = [...shell.needed].map(([name, place]) => `: "\${${name}:?set it to ${place}}"`);
  return {
    text: [...checks, ...commands].join(' &&\n'),
    variables: [...shell.needed.keys()],
    opensSession: Boolean(opening),
  };
}

/** Writes shell words in which all is text, apart from a variable in the place of each label. */
class Shell {
  /** The variables that the person has to set, and what to. */
  readonly needed = new Map<string, string>();
  readonly #names = new Map<string, string>();
  readonly #numbers: readonly string[];

  /** `numbers` are the labels that stand for a number, and so lose their JSON quotes. */
  constructor(numbers: readonly string[]) {
    this.#numbers = numbers;
  }

  /** Says that the command itself sets the variable for a label. */
  provide(label: string, name: string): void {
    this.#names.set(label, name);
  }

  curl(event: HttpRequest, flags: string): string {
    const { method, url, isFiltered } = event.request;
    const headers = { ...(isFiltered && !event.peer && USUAL_HEADERS), ...event.request.headers };
    const body = this.#numbers.reduce(
      (text, label) => text.replaceAll(`"${label}"`, label),
      wireText(event),
    );
    const isImplied = method === (body ? 'POST' : 'GET');
    const start = [
      `curl -sS ${flags}`,
      // Brackets and braces in an address are otherwise a pattern.
      /[[\]{}]/.test(url) && '--globoff',
      !isImplied && `-X ${quote(method)}`,
      this.#word(url, 'the address'),
    ];
    const lines = [start.filter(Boolean).join(' ')];

    for (const [name, value] of Object.entries(headers)) {
      // curl would read a name that begins with `@` as a file's.
      if (!HEADER_NAME.test(name) || CONNECTION_HEADERS.test(name)) continue;
      const plainName = name.replace(/\W/g, '-').toLowerCase();
      const header = value === '' ? `${name};` : `${name}: ${value}`;
      lines.push(`-H ${this.#word(header, `the ${plainName} header`, variableFor(plainName))}`);
    }

    if (!body) return lines.join(NEXT_LINE);
    const data = this.#word(body, 'the body, escaped as it would be there');
    if (body.length <= LONGEST_ARGUMENT) return [...lines, `--data-raw ${data}`].join(NEXT_LINE);
    return `printf %s ${data} |\n${[...lines, '--data-binary @-'].join(NEXT_LINE)}`;
  }

  #word(text: string, place: string, wanted?: string): string {
    const parts = text.split(new RegExp(`(${LABEL.source})`));
    return parts
      .map((part, at) => (at % 2 ? `"$${this.#variable(part, place, wanted)}"` : quote(part)))
      .join('');
  }

  #variable(label: string, place: string, wanted?: string): string {
    const known = this.#names.get(label);
    if (known) return known;
    const isFree = wanted !== undefined && ![...this.#names.values()].includes(wanted);
    const name = isFree ? wanted : label.replace('masked-', 'MCP_SECRET_');
    this.#names.set(label, name);
    this.needed.set(name, `the secret in ${place}`);
    return name;
  }
}

/** With the prefix, a header in somebody's file cannot name a variable such as `GITHUB_TOKEN`. */
function variableFor(header: string): string {
  if (header === 'authorization') return 'MCP_TOKEN';
  return `MCP_${header
    .replace(/^(?:x|mcp)-/, '')
    .replaceAll('-', '_')
    .toUpperCase()}`;
}

/** A terminal acts on a control character as it is pasted, so each is spelt in octal. */
function quote(text: string): string {
  if (text === '') return '';
  const spelt = text.replaceAll("'", "'\\''").replace(/[^\P{Cc}\n]+/gu, (controls) => {
    const bytes = Array.from(new TextEncoder().encode(controls));
    return `'"$(printf '${bytes.map((byte) => `\\${byte.toString(8)}`).join('')}')"'`;
  });
  return `'${spelt}'`;
}

function numberLabels(masked: unknown, original: unknown): string[] {
  if (typeof masked === 'string') return typeof original === 'number' ? [masked] : [];
  if (masked === original || !(isObject(masked) || Array.isArray(masked))) return [];
  const originals: unknown[] = Object.values(original ?? {});
  return Object.values(masked).flatMap((value, at) => numberLabels(value, originals[at]));
}
