import { packFragment } from '../share/link';
import { maskWords } from './mask-words';
import type { Deck } from './schema';

/** Indented for reading, apart from a recording, which has one event on each line as a trace does. */
export function writeDeck(deck: Deck): string {
  const { parts, ...head } = maskWords(deck);
  const written = parts.map(({ recording, ...rest }) =>
    recording
      ? withLast(rest, `"recording": { "events": [\n${lines(recording.events)}\n] }`)
      : JSON.stringify(rest, null, 2),
  );
  return `${withLast(head, `"parts": [\n${indent(written.join(',\n'))}\n]`)}\n`;
}

/** The fragment of a link to `/present/`. Throws a `LinkError` if the deck does not fit in one. */
export function writeDeckLink(deck: Deck): Promise<string> {
  return packFragment('deck', maskWords(deck));
}

export function fileNameOf({ title }: Deck): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['untitled'];
  return `${words.join('-').slice(0, 60)}.deck.json`;
}

/** An object's JSON, with one more field that is already written. */
function withLast(fields: object, last: string): string {
  const json = JSON.stringify(fields, null, 2);
  return `${json === '{}' ? '{' : `${json.slice(0, -2)},`}\n${indent(last)}\n}`;
}

function lines(values: readonly unknown[]): string {
  return indent(values.map((value) => JSON.stringify(value)).join(',\n'));
}

function indent(text: string): string {
  return `  ${text.replaceAll('\n', '\n  ')}`;
}
