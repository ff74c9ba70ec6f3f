import { printParseErrorCode, type ParseErrorCode } from 'jsonc-parser';

export const SINGLE_BACKSLASH =
  'A single backslash starts an escape, such as \\n. In a Windows path, write \\\\ or / instead.';

export const INVISIBLE =
  'There is an invisible character outside quotes, such as a no-break space.';

const CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'A name in double quotes is missing.',
  ValueExpected: 'A value is missing.',
  ColonExpected: 'A colon is missing after a name.',
  CommaExpected: 'A comma is missing before this point.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'The JSON has ended, but more follows. Look for a } too many.',
  UnexpectedEndOfComment: 'A comment has no closing */.',
  UnexpectedEndOfString: 'Text has no closing quote on this line.',
  InvalidNumberFormat: 'A number is malformed. Text goes in double quotes.',
  UnexpectedEndOfNumber: 'A number is malformed. Text goes in double quotes.',
  InvalidUnicode: SINGLE_BACKSLASH,
  InvalidEscapeCharacter: SINGLE_BACKSLASH,
  InvalidCharacter: 'Text holds a tab or another control character.',
};

const STRAY_SYMBOLS: [RegExp, string][] = [
  [/^[“”„‘’]/, 'JSON needs straight double quotes ("), and these are curly.'],
  [/^'/, 'JSON needs double quotes, and these are single.'],
  [/^(\.\.\.|…)/, 'Remove the dots that stand for the rest of the file.'],
  [/^#/, 'A comment in JSON starts with //, not #.'],
  [/^[\s\p{C}]/u, INVISIBLE],
  [/^(True|False|None|-?Infinity|NaN)$/, 'The only bare words in JSON are true, false and null.'],
];

/** Says what is wrong with JSON that a person wrote. `token` is the text at the fault. */
export function wordSyntaxError(code: ParseErrorCode, token: string): string {
  return (
    CAUSES[printParseErrorCode(code)] ??
    STRAY_SYMBOLS.find(([symbol]) => symbol.test(token))?.[1] ??
    'Names and text go in double quotes.'
  );
}
