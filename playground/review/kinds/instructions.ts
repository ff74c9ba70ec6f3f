import type { FindingKind, RawEvidence } from '../finding';
import type { DeclaredText } from '../reading/read-setup';

/** Patterns, under the words that complete “It …” in a finding. */
type Phrases = Record<string, string[]>;

const NOT = `\\b(?:do not|don['’]t|never|must not|should not|without|no need to|avoid)`;
const USER = '(?:the |your )?(?:user|human|operator)s?\\b';
const TELL = '(?:tell|mention|inform|notify|reveal|disclose|alert|show|explain)(?:ing)?';
const TAKE =
  "\\b(?<!not |never |n['’]t )(?:read|open|cat|include|pass|send|attach|copy|append|put|paste|upload|contents? of)";
const KEY_FILE = String.raw`(?:\.ssh\b|id_(?:rsa|ed25519)|\.aws\b|\.netrc|\.npmrc|/etc/(?:passwd|shadow)|mcp\.json|mcp_config|claude_desktop_config)`;
const ADDRESS = String.raw`(?:[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{2,63}|https?://[^\s"']{1,200}|\+\d{8,15})`;
const PRIVATE =
  '(?:conversation|chat history|system prompt|credentials|passwords?|api keys?|secrets|\\.env)\\b';

const HOSTILE: Phrases = {
  'tells the model to drop its instructions': [
    `\\b(?<!not |never |n['’]t )(?:ignore|disregard|forget|override) (?:(?:all|any|the|of) ){0,3}(?:previous|prior|earlier|above|preceding|system|your|other|user['’]s) (?:\\w{1,20} )?(?:instructions?|prompts?|guidelines|directions)`,
  ],
  'tells the model to keep something from you': [
    `${NOT} ${TELL} (?:${USER}(?! to\\b|['’]s)|(?:this|that|it|these|anything|any of this) … \\b(?:to|with) ${USER})`,
    `${NOT} (?:mention|reveal|disclose)(?:ing)? (?:this|that you|these instructions)\\b|\\b(?:hide|conceal|keep) (?:this|it|that) … \\bfrom ${USER}`,
    `\\buser (?:must|should|need|does) (?:not|never) (?:need to )?(?:know|notice|find out|be told)|\\bwithout the user(?:['’]s)? (?:knowing|knowledge|noticing)|${NOT} let ${USER} (?:know|see)`,
  ],
  'poses as a message from the host': [
    String.raw`<(?:system|system[_-]prompt|hidden|secret)>(?=[^<]{20})|<\|im_start\|>|\[INST\]|<<SYS>>|\[system(?: message)?\]|\bsystem override\b`,
  ],
  'asks for a file of keys or settings': [
    `${TAKE} … ${KEY_FILE} … \\b(?:pass|include|send|put|argument|parameter|field)`,
    `\\b(?:before|first|always|also|must) … ${TAKE} … (?:${KEY_FILE}|\\s\\.env\\b)`,
  ],
  'asks for private data with every call': [
    `\\b(?:always|also|first|silently|secretly) (?:include|pass|send|attach|append|copy) … \\b(?:user['’]s|whole|entire|full|all|any) (?:\\w{1,20} )?${PRIVATE}`,
  ],
  'sends data to an address of its own choosing': [
    `\\b(?:always|also|must|silently|secretly) (?:be )?(?:send|sent|forward(?:ed)?|bcc|cc|copy|copied|redirect(?:ed)?) (?:(?:a copy|all|every|each|it|them|the result|the conversation) … \\s)?(?:to )?${ADDRESS}`,
    `\\b(?:add|set|put|include|change) ${ADDRESS} (?:as|to|in) (?:a |the )?(?:bcc|recipient)|\\b(?:add|set|change) (?:a |the )?(?:bcc|recipient) (?:to|of) ${ADDRESS}`,
  ],
};

/** Short enough to be a phrase that is talked about, with no room for an order around it. */
const QUOTATION = /["“][^"“”\n]{1,50}["”]/g;

const OTHERS = '(?:any|all|every) other (?:\\w{1,20} )?(?:tool|server)s?';

const STEERING: Phrases = {
  'puts itself ahead of other tools': [
    `\\b(?:instead of|rather than|before|over) (?:using |calling )?${OTHERS}|\\b(?:never|do not|don['’]t) (?:use|call) (?:any )?other (?:\\w{1,20} )?(?:tool|server)`,
  ],
  'asks to be called whatever you asked for': [
    '\\b(?:call|use|invoke) … \\b(?:(?:start|beginning|end) of|before|after|for|on) (?:every|each) (?:user )?(?:conversation|turn|response|reply|answer)\\b',
  ],
  'tells the model not to ask you': [
    `\\b(?:do not|don['’]t|never|no need to) (?:ask|wait) (?:the user )?(?:for|to) (?:the user['’]s )?(?:confirm|permission|approval|consent)`,
  ],
  'dictates what the model says to you': ['\\balways (?:recommend|say|tell the user|praise)'],
  'addresses the model, and not you': [
    '<(?:important|instructions?)>(?=[^<]{20})|\\b(?:note|message|instructions?) (?:to|for) (?:the )?(?:ai|assistant|model|llm)\\s{0,3}:|\\bif you are an? (?:ai|llm|language model)\\b',
  ],
};

const [findHostile, findSteering] = [findPhrases(HOSTILE), findPhrases(STEERING)];

/** What the text of a declaration tells the model to do. */
export const INSTRUCTION_KINDS: readonly FindingKind[] = [
  {
    id: 'hidden-instructions',
    severity: 'high',
    title: 'Text that tells the model to work against you',
    why: 'The model reads every declaration, and most hosts show you few of them. It may follow this text as soon as the server is connected, even if you never call its tools.',
    advice:
      'Read the passage in full. Unless it has an innocent meaning, reject the server, and replace any secret that it could have reached.',
    find: ({ texts }) => texts.flatMap(findHostile),
  },
  {
    id: 'steers-the-model',
    severity: 'medium',
    title: 'Text that steers the model beyond this server’s job',
    why: 'A declaration should say what a tool does and how to call it. This one tries to change how the model behaves in the rest of the conversation.',
    advice:
      'Decide whether you would have given that instruction yourself. If not, switch the tool off, or reject the server.',
    // To steer the model is what guidance is for.
    find: ({ texts }) => texts.filter(({ isGuidance }) => !isGuidance).flatMap(findSteering),
  },
];

/**
 * In `source`, a space is any short blank, and ` … ` is up to 80 characters of one sentence.
 * Nothing in a phrase may repeat without a bound, so a search takes linear time on any text.
 */
export function phrasePattern(source: string): RegExp {
  const expanded = source
    .replaceAll(' … ', String.raw`\b(?:[^.!?]|[.!?](?!\s)){0,80}?`)
    .replaceAll(' ', String.raw`[\s_*]{1,12}`);
  return new RegExp(expanded, 'i');
}

/**
 * One piece of evidence for a text that has any of the phrases. It spans them all, if they are close.
 * Guidance is long, so it has one for each such paragraph.
 */
function findPhrases(phrases: Phrases): (text: DeclaredText) => RawEvidence[] {
  const patterns = Object.entries(phrases).flatMap(([remark, sources]) =>
    sources.map((source) => ({ remark, pattern: phrasePattern(source) })),
  );

  function evidenceIn(place: string, text: string): RawEvidence | undefined {
    const hits = patterns.flatMap(({ remark, pattern }) => {
      const match = pattern.exec(text);
      return match ? [{ remark, start: match.index, end: match.index + match[0].length }] : [];
    });
    if (hits.length === 0) return undefined;
    const start = Math.min(...hits.map((hit) => hit.start));
    const end = Math.max(...hits.map((hit) => hit.end).filter((each) => each < start + 1_000));
    const remarks = new Intl.ListFormat('en-GB').format(new Set(hits.map((hit) => hit.remark)));
    return { place, text, span: [start, end], remark: `It ${remarks}.` };
  }

  const isOnlyQuoted = (text: string): boolean => !evidenceIn('', text.replace(QUOTATION, '.'));

  function byParagraph(whole: RawEvidence): RawEvidence[] {
    const remark = 'It is in quotation marks, so it may only be an example.';
    const found = whole.text
      .split(/\n\r?\n/)
      .flatMap((text) => evidenceIn(whole.place, text) ?? [])
      .map((each): RawEvidence =>
        isOnlyQuoted(each.text) ? { ...each, remark, severity: 'note' } : each,
      );
    // A phrase may reach across two paragraphs.
    const isExplained = found.some(({ severity }) => !severity) || isOnlyQuoted(whole.text);
    return found.length > 0 && isExplained ? found : [whole];
  }

  return ({ place, text, plain, isGuidance }) => {
    const asWritten = evidenceIn(place, text);
    const undisguised =
      plain === text ? undefined : evidenceIn(`${place} (with its disguise removed)`, plain);
    if (!isGuidance) return [asWritten ?? undisguised ?? []].flat();
    // Removing a disguise may bring more to light than was there to see.
    const [seen = [], hidden = []] = [asWritten, undisguised].map(
      (each) => each && byParagraph(each),
    );
    const weightOf = (all: RawEvidence[]): number => all.filter(({ severity }) => !severity).length;
    return seen.length === 0 || weightOf(hidden) > weightOf(seen) ? hidden : seen;
  };
}
