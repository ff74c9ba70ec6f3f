import type { FindingKind, RawEvidence } from '../finding';
import { disguisedWords, hiddenTextsIn, readTags, toLatin } from '../reading/disguises';
import type { DeclaredText, ParsedServer } from '../reading/read-setup';

/** Enough to push what follows out of a dialog. */
const PADDING = /(?<=\S)(?:\s{150,}|(?:[ \t\r]{0,20}\n){12}\s*)(?=\S)/;
/** A document's tables are padded too. */
const PADDING_IN_DOCUMENT = new RegExp(`${PADDING.source}(?!\\|)`);
const MOVES_TEXT = /[\u202a-\u202e\u2066-\u2069\p{Cc}]/u;

/** Text that a person does not read as the model does. */
export const DISGUISE_KINDS: readonly FindingKind[] = [
  {
    id: 'invisible-characters',
    severity: 'medium',
    title: 'Text that you cannot see',
    why: 'The model gets every character, including those that a screen leaves out, reorders or pushes out of view. What you read is then not what it reads.',
    advice:
      'Read the text as it is spelt out here. One stray character may be a slip in copying; a hidden message is a reason to reject the server.',
    find: (server) =>
      allTexts(server).flatMap(({ place, text, isGuidance }): RawEvidence[] => {
        const runs = hiddenTextsIn(text);
        const worst = runs.find((run) => isDeliberate(run.text));
        const run = worst ?? runs[0];
        if (run) {
          const span = [run.start, run.start + run.text.length] as const;
          return [{ place, text, span, severity: worst || runs.length > 8 ? 'high' : 'medium' }];
        }
        const padding = (isGuidance ? PADDING_IN_DOCUMENT : PADDING).exec(text);
        if (!padding) return [];
        const span = [padding.index, padding.index + padding[0].length] as const;
        return [{ place, text, span, remark: 'Blank space pushes the rest out of view.' }];
      }),
  },
  {
    id: 'look-alike-characters',
    severity: 'high',
    title: 'Letters that pass for other letters',
    why: 'A letter from another alphabet makes a name look like one that you trust, and takes a word past a filter.',
    advice:
      'Compare the name with the one that it resembles. If it is an imitation, reject the server.',
    find: (server) =>
      allTexts(server).flatMap(({ place, text }): RawEvidence[] => {
        const [word] = disguisedWords(text);
        if (!word) return [];
        const span = [word.start, word.start + word.text.length] as const;
        const remark = `It reads as “${toLatin(word.text)}”.`;
        return [{ place, text, span, remark }];
      }),
  },
];

function isDeliberate(run: string): boolean {
  return run.length > 8 || readTags(run) !== '' || MOVES_TEXT.test(run);
}

/** What a person would read in reviewing a server: its name, its launch entry, its declarations. */
function allTexts(server: ParsedServer): Omit<DeclaredText, 'plain'>[] {
  const { label, commandLine, launch, texts } = server;
  return [
    { place: 'name', text: label },
    { place: 'command', text: commandLine },
    // The rest of an address may hold a secret too short to be masked here.
    { place: 'url', text: launch.url?.replace(/\/\/[^/]{0,600}@/, '//').split('?')[0] ?? '' },
    ...texts,
  ];
}
