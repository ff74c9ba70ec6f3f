import { parse, visit } from 'jsonc-parser';
import { parseJson } from '../../protocol/json';
import { shorten } from '../../protocol/shorten';
import { LIMITS } from '../../trace/limits';
import { wordSyntaxError } from '../import/json-syntax';
import { withoutFence } from '../import/without-fence';
import { DeckError } from './deck-error';

/** A deck's own objects, around the deepest message that a run takes. */
const DEEPEST = LIMITS.messageDepth + 15;

/** Reads JSON as people write it, with comments and trailing commas. A fault is named with its line. */
export function parseDeckJson(file: string): unknown {
  const text = withoutFence(file).trimEnd();
  if (text === '') throw new DeckError('It is empty.');

  const fail = (line: number, cause: string): never => {
    throw new DeckError(`Line ${line + 1}: ${cause}`);
  };
  /** The keys of each object and list that is still open. */
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > DEEPEST)
      fail(line, `It is nested past the limit of ${LIMITS.messageDepth} levels.`);
  };
  const options = { allowTrailingComma: true };

  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(key, _offset, _length, line) {
        if (open.at(-1)?.has(key)) fail(line, `"${shorten(key, 40)}" is there twice.`);
        open.at(-1)?.add(key);
      },
      onError(code, offset, length, line) {
        const cause = wordSyntaxError(code, text.slice(offset, offset + length));
        const isAtEnd = offset + length >= text.length && open.length > 0;
        fail(line, isAtEnd ? `${cause} The file may be cut short.` : cause);
      },
    },
    options,
  );
  // The library would drop a key named `__proto__`, which a recorded message may have.
  return parseJson(text) ?? parse(text, [], options);
}
