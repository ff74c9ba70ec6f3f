import type * as z from 'zod';
import { count } from '../../analysis/explain/phrasing';
import { findScenario } from '../../content/scenarios';
import { pick, pickText } from '../../protocol/json';
import { shorten } from '../../protocol/shorten';
import { readTraceFile } from '../import/import-trace';
import { ImportError } from '../import/imported';
import { DeckError } from './deck-error';
import { DECK_FORMAT, deckSchema, type Deck, type Part } from './schema';
import { wordPlace } from './word-place';

const VERSION = 1;
const KINDS: Partial<Record<string, string>> = {
  string: 'text in double quotes',
  array: 'a list in [ ]',
  object: 'an object in { }',
  boolean: 'true or false',
  number: 'a number',
  int: 'a whole number',
};

/** Checks all that can be known without making the runs. Throws a `DeckError` that names the place. */
export function validateDeck(value: unknown): Deck {
  const [format, version] = [pickText(value, 'format'), pick(value, 'version')];
  if (format !== DECK_FORMAT) {
    throw new DeckError(
      format?.startsWith('building-with-mcp/')
        ? `It is one of this site’s other files (${shorten(format, 60)}), not a deck.`
        : `It is not a deck: its "format" is not "${DECK_FORMAT}".`,
    );
  }
  if (typeof version === 'number' && Number.isInteger(version) && version > VERSION) {
    throw new DeckError(
      `It was made by a newer version of this site: it is in format ${version}, and this one reads format ${VERSION}.`,
    );
  }

  const { data, error } = deckSchema.safeParse(value, { reportInput: true });
  if (!data) throw new DeckError(wordIssues(value, error.issues));
  data.parts.forEach((part, at) => {
    const fault = faultIn(part);
    if (fault) throw new DeckError(`${wordPlace(data, ['parts', at])}: ${fault}`);
  });
  return data;
}

function faultIn({ scenario, run, recording, transport, slides }: Part): string | undefined {
  const sources = [scenario, run, recording].filter((source) => source !== undefined).length;
  if (sources > 1) return 'it can have only one of "scenario", "run" and "recording".';
  if (sources === 0 && slides) return '"slides" needs a "scenario", a "run" or a "recording".';
  if (transport && scenario === undefined) return '"transport" goes only with "scenario".';
  if (scenario !== undefined && !findScenario(scenario))
    return `there is no scenario “${shorten(scenario, 60)}”. Its id is in the playground’s address.`;
  try {
    if (recording) readTraceFile({ version: 1, ...recording });
    return undefined;
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    return `its "recording" cannot be read. ${error.message}`;
  }
}

function wordIssues(deck: unknown, issues: readonly z.core.$ZodIssue[]): string {
  // A misspelt key also leaves the right one missing, and is the better thing to say.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  return issue ? `${wordPlace(deck, issue.path)}: ${wordIssue(issue)}` : 'It is damaged.';
}

function wordIssue(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys')
    return `there is no field "${shorten(issue.keys[0] ?? '', 40)}". ${issue.message}`;
  if (issue.input === undefined) return 'it is missing.';
  if (issue.code === 'invalid_type')
    return `it must be ${KINDS[issue.expected] ?? issue.expected}.`;
  if (issue.code === 'invalid_value') {
    const values = issue.values.map((value) => JSON.stringify(value));
    const isQuoted = values.some((value) => value === issue.input);
    return `it must be ${values.join(' or ')}${isQuoted ? ', without quotes' : ''}.`;
  }
  if (issue.code === 'too_big' && issue.origin === 'string')
    return `it is past the limit of ${count(Number(issue.maximum), 'character')}.`;
  if (issue.code === 'too_big' && issue.origin === 'array')
    return `it is past the limit of ${count(Number(issue.maximum), 'item')}.`;
  if (issue.code === 'too_small')
    return issue.origin === 'string' ? 'it is empty.' : `it must be ${issue.minimum} or more.`;
  return issue.path.at(-1) === 'step'
    ? 'it must be a number, or a kind of step such as { "at": "request:tools/call" }.'
    : 'it is not valid.';
}
