import { findSecrets } from './find-secrets';
import {
  DISTINCTIVE,
  fragmentsOf,
  isDistinctive,
  isWord,
  KnownSecrets,
  spellingsOf,
  type FoundSecret,
} from './known-secrets';
import { labelsIn } from './labels';
import { mapText } from './map-text';
import type { Place } from './named-values';
import { merged, type Span } from './span';
import { isName } from './values';
import { unwrapped } from './wrapped-lines';

/** Says where the secrets in one string are. `name` is that of the field that holds it. */
export type Find = (text: string, name: string) => Span[];

/** Is told what a label, or a text with labels in it, stands for. */
type OnHide = (masked: string, text: string) => void;

/** The spellings of one secret share this, and so a label. */
interface Secret {
  value: string;
  label?: string;
}

/**
 * The one masker. It learns secrets, and then puts a label in the place of each, wherever it is
 * and however it is spelt.
 *
 * @example new Masker().mask({ env: { API_KEY: 'abc' } }, 'settings') // API_KEY: 'masked-1'
 */
export class Masker {
  readonly #known = new KnownSecrets();
  readonly #secrets = new Map<string, Secret>();
  /** Secrets that are masked only where they were found: by that text, and its field's name. */
  readonly #inPlace = new Map<string, Map<string, Span[]>>();
  /** The labels that are in use, including those of an earlier masking. */
  readonly #taken = new Set<string>();
  readonly #labelOf: ((secret: string) => string) | undefined;
  #lastNumber = 0;

  /** Without `labelOf`, secrets are numbered in the order in which they are first masked. */
  constructor(labelOf?: (secret: string) => string) {
    this.#labelOf = labelOf;
  }

  /** It grows when a secret is learned that may also be in what was masked before. */
  get size(): number {
    return this.#known.size;
  }

  get secrets(): string[] {
    const values = new Set([...this.#secrets.values()].map(({ value }) => value));
    return [...values].filter(isDistinctive);
  }

  /** Takes a value for a secret, on the word of whoever gave it. */
  add(value: string): void {
    if (value === '' || this.#secrets.has(value)) return;
    const spellings = spellingsOf(value);
    const secret = spellings.map((each) => this.#secrets.get(each)).find(Boolean) ?? { value };
    for (const text of isDistinctive(value) ? [...spellings, ...fragmentsOf(value)] : [value]) {
      if (!this.#secrets.has(text)) this.#secrets.set(text, secret);
      this.#known.add(text);
    }
  }

  /** Finds the secrets in every string of a JSON value. */
  learn(value: unknown, where: Place | Find, name = ''): void {
    const find: Find =
      typeof where === 'string' ? (text, field) => findSecrets(text, where, field) : where;
    mapText(
      value,
      (text, field, isKey) => {
        for (const label of labelsIn(text)) this.#taken.add(label);
        if (!isKey || text.length >= 20) this.#note(text, field, find(text, field));
        return text;
      },
      name,
    );
  }

  /** Masks the secrets that it has learned. */
  hide<Value>(value: Value, name = '', onHide?: OnHide): Value {
    if (this.#secrets.size === 0) return value;
    return mapText(
      value,
      (text, field, isKey) =>
        // A key that is a plain name is part of a message's structure.
        this.hideWhere(text, field, (secret) => !isKey || !isName(secret), onHide),
      name,
    );
  }

  /** Masks in one text those of the secrets that `isWanted` takes, given each and where it is. */
  hideWhere(
    text: string,
    name: string,
    isWanted: (secret: string, at: number) => boolean,
    onHide?: OnHide,
  ): string {
    let [result, done] = ['', 0];
    for (const { start, end, secret } of this.#find(text, name)) {
      if (!isWanted(secret, start)) continue;
      const label = this.#label(secret);
      onHide?.(label, this.#secrets.get(secret)?.value ?? secret);
      result += text.slice(done, start) + label;
      done = end;
    }
    if (done === 0) return text;
    result += text.slice(done);
    onHide?.(result, text);
    return result;
  }

  mask<Value>(value: Value, place: Place): Value {
    this.learn(value, place);
    return this.hide(value);
  }

  /** Where the secrets that it has learned are. Two that overlap are one span. */
  spansIn(text: string): Span[] {
    return this.#find(text, '');
  }

  #note(text: string, name: string, spans: Span[]): void {
    const local = spans.filter(({ start, end }) => {
      const secret = text.slice(start, end);
      this.add(secret);
      return !isDistinctive(secret) || isWord(secret) || secret.length < DISTINCTIVE;
    });
    if (local.length === 0) return;
    const byName = this.#inPlace.get(text) ?? new Map<string, Span[]>();
    this.#inPlace.set(text, byName.set(name, merged([...(byName.get(name) ?? []), ...local])));
  }

  #find(text: string, name: string): FoundSecret[] {
    const all = this.#findAsWritten(text, name);
    const whole = unwrapped(text);
    if (whole) {
      for (const found of this.#findAsWritten(whole.text, name))
        all.push({ ...found, ...whole.placeOf(found) });
    }
    if (all.length === 0) return all;

    // Of two that start together, the longer gives the label.
    all.sort((a, b) => a.end - b.end);
    const secretAt = new Map(all.map(({ start, secret }) => [start, secret]));
    return merged(all).map((span) => ({ ...span, secret: secretAt.get(span.start) ?? '' }));
  }

  #findAsWritten(text: string, name: string): FoundSecret[] {
    const local = (this.#inPlace.get(text)?.get(name) ?? []).map((span) => ({
      ...span,
      secret: text.slice(span.start, span.end),
    }));
    return [...this.#known.in(text), ...local];
  }

  #label(spelling: string): string {
    const secret = this.#secrets.get(spelling) ?? { value: spelling };
    return (secret.label ??= this.#labelOf?.(secret.value) ?? this.#nextLabel());
  }

  #nextLabel(): string {
    while (this.#taken.has(`masked-${++this.#lastNumber}`));
    return `masked-${this.#lastNumber}`;
  }
}

/** The secrets in a JSON value, as they are spelt there. */
export function secretsIn(value: unknown, place: Place): string[] {
  const secrets = new Set<string>();
  mapText(value, (text, field, isKey) => {
    for (const { start, end } of isKey ? [] : findSecrets(text, place, field))
      secrets.add(text.slice(start, end));
    return text;
  });
  return [...secrets];
}
