import { escapeJson } from '../protocol/escapes';
import { parseJson } from '../protocol/json';
import { spansOf, type Span } from './span';

/** `secret` is the whole of it, even where the text has only its start or its end. */
export type FoundSecret = Span & { secret: string };

/** A shorter secret could be anything, so it is masked only where it was found. */
const SHORTEST = 4;
/** From this length on, a secret is masked inside a longer word too. */
export const DISTINCTIVE = 6;
/** The least that is masked of a secret that a quotation cuts short. */
const START = 12;
const LONG = 100;
const LONGEST_CUT = 4_000;
const ELLIPSIS = /…|\.{3}/;
/** Pydantic, for one, quotes a value without its middle. */
const AFTER_ELLIPSIS = /(?:…|\.{3})((?:(?!\.{3})[^…]){12,100})/g;

/** Default passwords and the protocol's own words. Masking them all over would hide only the rest. */
const COMMON =
  /^(?:password|passwd|secret|postgres|postgresql|example|default|changeme|localhost|username|root|admin|object|number|integer|boolean|complete|initialize|server|client|public|private|accept|decline|cancel|resource|input_required|\d{4}-\d\d-\d\d|(?:tools|resources|prompts|notifications|server)\/[\w/]+)$/i;

export function isWord(text: string): boolean {
  return /^(?:[A-Z]?[a-z]{1,15}|[A-Z]{1,15}|\d{1,15})$/.test(text);
}

/** Whether a secret is unlikely to turn up by chance, and so can be masked wherever it does. */
export function isDistinctive(secret: string): boolean {
  return secret.length >= (isWord(secret) ? 6 : SHORTEST) && !COMMON.test(secret);
}

/** Finds any of a set of texts, in one pass however many there are. */
export class KnownSecrets {
  readonly #texts = new Set<string>();
  /** The lengths of those whose first characters have each hash. */
  readonly #lengths = new Map<number, Set<number>>();
  /** The same hashes as a table, which is quicker to ask at each character. */
  #hashes: Uint8Array | undefined;
  readonly #byStart = new Map<string, string[]>();
  readonly #byEnd = new Map<string, string[]>();

  get size(): number {
    return this.#texts.size;
  }

  add(text: string): void {
    if (this.#texts.has(text) || !isDistinctive(text)) return;
    this.#texts.add(text);
    let hash = 0;
    for (let at = 0; at < SHORTEST; at++) hash = rollHash(hash, text.charCodeAt(at));
    (this.#hashes ??= new Uint8Array(HASH_COUNT))[hash] = 1;
    this.#lengths.set(hash, (this.#lengths.get(hash) ?? new Set<number>()).add(text.length));
    if (text.length <= START) return;
    file(this.#byStart, text.slice(0, START), text);
    file(this.#byEnd, text.slice(-START), text);
  }

  in(text: string): FoundSecret[] {
    const hashes = this.#hashes;
    const found: FoundSecret[] = [];
    for (let at = 0, hash = 0; hashes && at < text.length; at++) {
      hash = rollHash(hash, text.charCodeAt(at));
      const start = at + 1 - SHORTEST;
      if (hashes[hash] === 0 || start < 0) continue;

      const match = this.#longestAt(text, start, hash) ?? this.#cutShort(text, start);
      if (!match) continue;
      found.push(match);
      // Secrets may overlap, but to look inside a long one would take too long.
      if (match.end - start > LONG) at = match.end - 1;
    }
    return this.#byEnd.size > 0 ? [...found, ...this.#endsIn(text)] : found;
  }

  #endsIn(text: string): FoundSecret[] {
    if (!ELLIPSIS.test(text)) return [];
    return spansOf(text, AFTER_ELLIPSIS).flatMap(({ start, end: furthest }) => {
      for (let end = furthest; end >= start + START; end--) {
        const candidates = this.#byEnd.get(text.slice(end - START, end));
        const secret = candidates?.find((each) => each.endsWith(text.slice(start, end)));
        if (secret !== undefined) return { start, end, secret };
      }
      return [];
    });
  }

  #longestAt(text: string, start: number, hash: number): FoundSecret | undefined {
    let longest: FoundSecret | undefined;
    for (const length of this.#lengths.get(hash) ?? []) {
      if (length > START && !this.#byStart.has(text.slice(start, start + START))) continue;
      const secret = text.slice(start, start + length);
      const end = start + secret.length;
      if (end > (longest?.end ?? 0) && this.#texts.has(secret) && isMatchAllowed(text, start, end))
        longest = { start, end, secret };
    }
    return longest;
  }

  #cutShort(text: string, start: number): FoundSecret | undefined {
    const candidates = this.#byStart.get(text.slice(start, start + START));
    if (!candidates) return undefined;
    const [part = ''] = text.slice(start, start + LONGEST_CUT).split(ELLIPSIS, 1);
    const secret = candidates.find((each) => each.startsWith(part));
    return secret === undefined ? undefined : { start, end: start + part.length, secret };
  }
}

function file(index: Map<string, string[]>, key: string, text: string): void {
  const others = index.get(key);
  if (others) others.push(text);
  else index.set(key, [text]);
}

const HASH_COUNT = 2 ** 16;

/** Each character moves the others up by four bits, so the last four alone count. */
function rollHash(hash: number, code: number): number {
  return ((hash << 4) ^ code) & (HASH_COUNT - 1);
}

function isMatchAllowed(text: string, start: number, end: number): boolean {
  if (end - start >= DISTINCTIVE && !isWord(text.slice(start, end))) return true;
  const before = text.slice(Math.max(0, start - 20), start);
  // An escape or a colour code ends in a letter or a digit, which is no part of the word after it.
  const startsWord = /(?:^|[^a-zA-Z\d]|\\[nrt]|%[\dA-F]{2}|\[[\d;]*m)$/.test(before);
  return startsWord && !/[a-z\d]/i.test(text.charAt(end));
}

/** The ways in which a secret is written in an address, a form, JSON or a command. */
export function spellingsOf(secret: string): string[] {
  const unescaped = parseJson(`"${secret}"`);
  const plain = [
    secret,
    new URLSearchParams(`s=${secret.replaceAll('&', '%26').replaceAll('+', '%2B')}`).get('s'),
    typeof unescaped === 'string' ? unescaped : null,
  ].filter((text) => text !== null);

  const spellings = plain.flatMap((text) => [
    text,
    escapeJson(text),
    escapeJson(escapeJson(text)),
    escapeJson(text).replace(
      /[^ -~]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
    ),
    text.replaceAll('"', '\\"'),
    encodeURIComponent(text.toWellFormed()),
    new URLSearchParams({ s: text }).toString().slice('s='.length),
  ]);
  return [...new Set(spellings)];
}

/** What gives a secret away without being all of it: each of its lines, and its base64. */
export function fragmentsOf(secret: string): string[] {
  const lines = secret.split(/\s*(?:\n|\\n)\s*/).filter((line) => !/^-----/.test(line));
  const parts = lines.length > 1 ? lines.filter(({ length }) => length >= 16) : [];
  return secret.length < 8 ? parts : [...parts, ...inBase64(secret)];
}

/** Base64 takes three bytes at a time, so a secret inside a longer text has three forms. */
function inBase64(secret: string): string[] {
  const bytes = Array.from(new TextEncoder().encode(secret), (byte) => String.fromCharCode(byte));
  const binary = bytes.join('');
  const inside = [0, 1, 2].map((skipped) => {
    const rest = binary.slice(skipped);
    return btoa(rest.slice(0, rest.length - (rest.length % 3)));
  });
  return [btoa(binary), ...inside].flatMap((text) => [
    text,
    text.replaceAll('+', '-').replaceAll('/', '_'),
  ]);
}
