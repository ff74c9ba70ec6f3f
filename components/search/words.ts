/** A word, or a name made of several, such as `tools/call`, `Mcp-Name` or `_meta`. */
const WORD = /_?[\p{L}\p{N}]+(?:[-_./][\p{L}\p{N}]+)*/gu;

/** Where a name's next part begins: after punctuation, or at the hump in `requestState`. */
const PART = /^|(?<=[-_./])|(?<=\p{Ll})(?=\p{Lu})/gu;

const FILLERS = new Set(
  'a an and are between can difference do does for how i in is my of or the to versus vs what when why'.split(
    ' ',
  ),
);

/**
 * What a text is filed under: each name from each of its parts to its end. A query matches the
 * start of these, so `tools/list`, `list_changed` and `changed` all find
 * `notifications/tools/list_changed`, and `tools/call` does not find "call the tools".
 */
export function wordsOfText(text: string): string[] {
  return (text.match(WORD) ?? []).flatMap((word) =>
    [...word.matchAll(PART)].map(({ index }) => word.slice(index)),
  );
}

/** A result has to hold every word, so a question loses those that only make it a question. */
export function wordsOfQuery(query: string): string[] {
  const words = query.match(WORD) ?? [];
  const telling = words.filter((word) => !FILLERS.has(word.toLowerCase()));
  return telling.length > 0 ? telling : words;
}

/** What people type, and the course's own word for it. */
const ALSO_CALLED: [RegExp, string][] = [
  [/^(authenticat\w+|log-?in|sign-?in|sso)$/i, 'oauth'],
  [/^(session|handshake)s?$/i, 'initialize'],
  [/^(security|attacks?)$/i, 'injection'],
  [/^exceptions?$/i, 'error'],
];

export function withSynonyms(word: string): string[] {
  return [word, ...ALSO_CALLED.flatMap(([typed, ours]) => (typed.test(word) ? ours : []))];
}
