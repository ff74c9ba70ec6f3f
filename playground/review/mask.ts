import { LIST_FIELDS } from '../protocol/lists';
import { findSecrets } from '../secrets/find-secrets';
import { nameAfter } from '../secrets/map-text';
import { Masker } from '../secrets/masker';
import { merged, type Span } from '../secrets/span';
import { isPlaceholder, looksRandom, UUID } from '../secrets/values';
import type { Launch, Subject } from './subject';

/** The same for every secret, so that a fingerprint does not change with a key. */
export const MASKED = '[masked]';

/** What a user, a host or a database might be called. */
const PLAIN_NAME = /^[a-z]{0,20}(?:[-_][a-z]{1,20})?[-_]?\d{0,5}$/i;

/** A masker that has learned the secrets of a review's servers, and gives them all one label. */
export class Mask {
  readonly #masker = new Masker(() => MASKED);

  /** Knows every secret of these servers. It is for what they declare. */
  static of(subjects: readonly Subject[], more: readonly string[] = []): Mask {
    const mask = Mask.#knowing([
      ...more,
      ...subjects.flatMap(({ secrets = [] }) => secrets),
      ...subjects.flatMap(writtenSecrets).map(({ value }) => value),
    ]);
    for (const subject of subjects) {
      const { instructions, withoutExtensions, sightings } = subject;
      const lists = LIST_FIELDS.map((list) => subject[list]);
      mask.#masker.learn([instructions, ...lists, withoutExtensions, sightings], keysIn);
    }
    return mask;
  }

  /**
   * For launch entries as they are written, which must be pinned alike whatever their variables
   * supply or their servers say. A secret that could as well be a name or an id is masked only in
   * its own place: where the user is called as the password is, a new password is no new user.
   */
  static ofLaunches(subjects: readonly Subject[]): Mask {
    const bareArguments = new Set(
      subjects.flatMap(({ launch: { args = [] } = {} }) =>
        args.filter((word, at) => /[a-z]\d/i.test(word) && !nameAfter(args[at - 1], word)),
      ),
    );
    const isRepeatable = ({ value, isGuess }: WrittenSecret): boolean => {
      if (isGuess && UUID.test(value)) return false;
      return !PLAIN_NAME.test(value) || looksRandom(value) || bareArguments.has(value);
    };
    const secrets = subjects.flatMap(writtenSecrets).filter(isRepeatable);
    return Mask.#knowing(secrets.map(({ value }) => value));
  }

  static #knowing(secrets: readonly string[]): Mask {
    const mask = new Mask();
    for (const secret of secrets) mask.#masker.add(secret);
    return mask;
  }

  spansIn(text: string): Span[] {
    return this.#masker.spansIn(text);
  }

  hide<Value>(value: Value): Value {
    return this.#masker.hide(value);
  }

  /** For a value of a launch entry, whose own secrets are masked however short or common they are. */
  hideSetting(text: string, name?: string): string {
    const spans = merged([...findSecrets(text, 'settings', name), ...this.spansIn(text)]);
    const between = spans.map(({ start }, at) => text.slice(spans[at - 1]?.end ?? 0, start));
    return [...between, text.slice(spans.at(-1)?.end ?? 0)].join(MASKED);
  }

  hideArguments(words: readonly string[]): string[] {
    return words.map((word, at) => this.hideSetting(word, nameAfter(words[at - 1], word)));
  }
}

interface WrittenSecret {
  value: string;
  isGuess?: boolean;
}

function writtenSecrets({ launch }: Subject): WrittenSecret[] {
  return launchValues(launch).flatMap(({ text, secrets }) =>
    secrets.map(({ start, end, isGuess }) => ({ value: text.slice(start, end), isGuess })),
  );
}

/** A server could pass off an instruction as a password, so only what is random is masked. */
function keysIn(text: string, name: string): Span[] {
  return findSecrets(text, 'message', name).filter(({ start, end }) =>
    looksRandom(text.slice(start, Math.min(end, start + 200)).replace(/[./\n]/g, '')),
  );
}

/** A word of a command, an address, or the value of a variable or a header. */
export interface LaunchValue {
  part: 'command' | 'arguments' | 'url' | 'env' | 'headers' | 'defaults';
  place: string;
  /** The flag or the name that stands before it, as it is written. */
  lead: string;
  name?: string;
  text: string;
  secrets: Span[];
}

/** Looking for secrets is most of a review's work, and an entry never changes. */
const searched = new WeakMap<Launch, readonly LaunchValue[]>();

/** All that is written out in a launch entry and may hold a secret. */
export function launchValues(launch: Launch = {}): readonly LaunchValue[] {
  const values = searched.get(launch) ?? searchLaunch(launch);
  searched.set(launch, values);
  return values;
}

function searchLaunch(launch: Launch): LaunchValue[] {
  const { command = '', args = [], url = '', env = {}, headers = {}, variables = {} } = launch;
  const named = (
    part: LaunchValue['part'],
    place: string,
    joint: string,
    [name, text]: [string | undefined, string],
  ): LaunchValue => {
    const lead = name === undefined || name.includes('://') ? '' : name + joint;
    return { part, place, lead, name, text, secrets: merged(findSecrets(text, 'settings', name)) };
  };
  return [
    named('command', 'command', '', [undefined, command]),
    ...args.map((word, at) =>
      named('arguments', `argument ${at + 1}`, ' ', [nameAfter(args[at - 1], word), word]),
    ),
    named('url', 'url', '', [undefined, url]),
    ...Object.entries(env).map((pair) => named('env', 'env', '=', pair)),
    ...Object.entries(headers).map((pair) => named('headers', 'header', ': ', pair)),
    ...Object.values(variables).map(({ name, default: value = '', isSecret }) => {
      const found = named('defaults', 'default of a variable', '=', [name, value]);
      const isUnnoticed = isSecret && found.secrets.length === 0 && !isPlaceholder(value);
      return isUnnoticed ? { ...found, secrets: [{ start: 0, end: value.length }] } : found;
    }),
  ];
}
