import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { IN_NODE } from '../../content/in-node';
import { checkRoom } from './edit-deck';
import { positionOfStep, problemsOfDeck } from './place-slides';
import { playPart } from './play-part';
import { isMeantAsDeck, readDeck, readDeckLink } from './read-deck';
import { writeDeck, writeDeckLink } from './write-deck';

const sample = (name: string) => readFileSync(new URL(`testing/${name}`, import.meta.url), 'utf8');
const version1 = sample('version-1.deck.json');
const read = (text: string) => readDeck(text, IN_NODE);
const deckOf = (...parts) => ({ format: 'building-with-mcp/deck', version: 1, title: 'T', parts });
const withPart = (part) => JSON.stringify(deckOf({ title: 'First' }, part));
const withSlide = (slide) => withPart({ title: 'Call', scenario: 'one-call', slides: [slide] });
const MINIMAL = JSON.stringify(deckOf({ title: 'Call', scenario: 'one-call' }), null, 2);

describe('a version 1 deck', () => {
  it('opens whole, from its file and from its link, and is written back the same', async () => {
    const deck = await read(version1);
    expect(deck).toEqual(JSON.parse(version1));
    expect(await readDeckLink(sample('version-1-link.txt'), IN_NODE)).toEqual(deck);
    expect(JSON.parse(writeDeck(deck))).toEqual(deck);
    expect(await readDeckLink(await writeDeckLink(deck), IN_NODE)).toEqual(deck);
    expect(await problemsOfDeck(deck, IN_NODE)).toEqual([]);
  });

  it('finds its steps, and runs a prepared run on to its end', async () => {
    const [, , chosen, prepared] = (await read(version1)).parts;
    const { trace } = await playPart(chosen, IN_NODE);
    expect(chosen.slides.map(({ step }) => positionOfStep(trace, step) + 1)).toEqual([11, 22, 24]);
    const { events } = (await playPart(prepared, IN_NODE)).trace;
    expect(events.at(-1)).toMatchObject({ type: 'reply', text: expect.stringContaining('Oban') });
  });
});

it.each([
  ['Windows line ends', MINIMAL.replaceAll('\n', '\r\n')],
  ['comments', `// Mine\n${MINIMAL.replace('"parts"', '/* all */ "parts"')}`],
  ['trailing commas', MINIMAL.replace('"one-call"', '"one-call",').replace('}\n  ]', '},],')],
  ['a Markdown fence', `\`\`\`json\n${MINIMAL}\n\`\`\`\n`],
])('reads a deck with %s as the plain one', async (_, text) => {
  expect(isMeantAsDeck(text)).toBe(true);
  expect(await read(text)).toEqual(JSON.parse(MINIMAL));
});

describe('the deck that docs/decks.md writes by hand', () => {
  const [, written] = /```json\n(.*?)```/s.exec(readFileSync('docs/decks.md', 'utf8'));
  const plain = JSON.parse(written);

  it('has every step and mark that it names', async () => {
    expect(await problemsOfDeck(await read(written), IN_NODE)).toEqual([]);
  });

  it.each([
    ['no spaces', JSON.stringify(plain)],
    ['tabs and old Mac line ends', written.replaceAll('  ', '\t').replaceAll('\n', '\r')],
    ['blank lines around it', ` \n\n${written}\n \n`],
    ['its keys in another order', JSON.stringify({ parts: plain.parts, title: '', ...plain })],
    ['escapes', written.replace('é', '\\u00e9').replaceAll('/', '\\/')],
    ['spaces around names', written.replace(/"(arguments|one-call)"/g, '" $1 "')],
    ['a point in whole numbers', written.replace('1,', '1.0,').replace('19', '19.0')],
  ])('reads the same with %s', async (_, text) => {
    expect(isMeantAsDeck(text)).toBe(true);
    expect(await read(text)).toEqual(plain);
  });

  it.each(['ARGUMENTS', 'arguments.', 'ａｒｇｕｍｅｎｔｓ'])(
    'names the mark “%s”, which would mark nothing',
    async (mark) => {
      const deck = await read(written.replace('["arguments"]', `["${mark}"]`));
      expect(await problemsOfDeck(deck, IN_NODE)).toEqual([expect.stringContaining(mark)]);
    },
  );
});

it('tells a damaged deck from a log that only speaks of one', () => {
  expect(isMeantAsDeck(MINIMAL.slice(0, 70))).toBe(true);
  expect(isMeantAsDeck(JSON.stringify({ jsonrpc: '2.0', result: { text: MINIMAL } }))).toBe(false);
  expect(isMeantAsDeck(`${JSON.stringify({ result: { text: MINIMAL } })}\n{}`)).toBe(false);
});

it.each([
  ['nothing', ' \n', 'It is empty.'],
  ['half a file', MINIMAL.slice(0, 100), /^Line \d+: .* may be cut short/],
  ['curly quotes', MINIMAL.replace('"Call"', '“Call”'), /^Line 7: .*curly/],
  ['a key twice', MINIMAL.replace('"scenario"', '"title"'), 'Line 8: "title" is there twice.'],
  ['endless nesting', '['.repeat(1e5), 'nested past the limit'],
  ['too much', withPart({ notes: 'x'.repeat(6e6) }), 'larger than the limit of 5 MB'],
  ['too many parts', JSON.stringify(deckOf(...Array(101).fill({}))), '"parts": it is past'],
  ['a newer format', MINIMAL.replace('1,', '2, "theme": 1,'), /newer version.*in format 2/],
  [
    'a version in quotes',
    MINIMAL.replace('1,', '"1",'),
    'The deck, "version": it must be 1, without quotes.',
  ],
  ['a trace', '{"format":"building-with-mcp/trace"}', '(building-with-mcp/trace), not a deck'],
  ['other JSON', '[]', 'its "format" is not'],
  ['no title', MINIMAL.replace('"title": "T",', ''), 'The deck, "title": it is missing.'],
  [
    'a misspelt key',
    withPart({ title: 'Call', senario: 'one-call' }),
    'Part 2 (“Call”): there is no field "senario". The fields here are title, notes, scenario,',
  ],
  ['an unknown scenario', withPart({ scenario: 'one' }), 'Part 2: there is no scenario “one”.'],
  ['two sources', withPart({ scenario: 'lab', recording: { events: [] } }), 'only one of'],
  ['slides of nothing', withPart({ slides: [] }), '"slides" needs a "scenario"'],
  ['long notes', withPart({ notes: 'x'.repeat(4_001) }), '"notes": it is past the limit of 4,000'],
  ['a step in quotes', withSlide({ step: '3' }), 'slide 1, "step": it must be a number, or'],
  ['a step from 0', withSlide({ step: 0 }), '"step": it must be 1 or more.'],
  ['a misspelt step', withSlide({ step: { at: 'retry', abuot: 'x' } }), 'no field "abuot"'],
  [
    'one mark',
    withSlide({ step: 2, mark: 'id' }),
    'Part 2 (“Call”), slide 1, "mark": it must be a list',
  ],
  [
    'an option that is only text',
    withSlide({ step: 2, question: { prompt: '?', options: ['Yes'] } }),
    '"question.options.1": it must be an object',
  ],
  [
    'a damaged recording',
    withPart({ recording: { events: [{ type: 'wire' }] } }),
    /^Part 2: its "recording" cannot be read.*events\[0\]\.server/,
  ],
])('refuses %s, and names the cause', async (_, text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
});

it('names each slide that its run does not bear out', async () => {
  const slides = [
    { step: 11, mark: ['arguments', 'argumnets'] },
    { step: 2 },
    { step: 20 },
    { step: { at: 'retry', occurrence: 2 } },
    { step: { at: 'tools/list' } },
  ];
  const deck = await read(withPart({ scenario: 'one-call', slides }));
  expect(await problemsOfDeck(deck, IN_NODE)).toEqual([
    'Part 2, slide 1: "mark" names “argumnets”, which is no field of step 11.',
    'Part 2, slide 2: it is step 2, and slides go in the run’s order.',
    'Part 2, slide 3: the run has 19 steps, and none is step 20.',
    'Part 2, slide 4: the run has 19 steps, and none is {"at":"retry","occurrence":2}.',
    'Part 2, slide 5: the run has 19 steps, and none is {"at":"tools/list"}. Try "request:tools/list" or "result:tools/list".',
  ]);
});

it('masks the secrets in every part of a deck that was written by hand, and reaches no server', async () => {
  const key = (name: string) => `ghp_${name.padEnd(36, 'a1B2')}`;
  const deck = JSON.parse(version1);
  const [words, , chosen, { run }, { recording }] = deck.parts;
  const { question } = chosen.slides[1];
  deck.title = `Talk ${key('title')}`;
  words.notes = 'Use postgres://ada:s3same-seed@db.example/app, or else hunter2x.';
  question.options[0].text = key('option');
  question.explanation = `It is ${key('explanation')}.`;
  chosen.slides[1].mark = [key('mark')];
  run.scenario.prompt += ` My key is ${key('prompt')}`;
  Object.assign(run.scenario.servers[0], {
    env: { DB_PASSWORD: 'swordfish-9', REGION: 'eu-west-2' },
    source: `const apiKey = '${key('code')}';`,
    isLive: true,
    url: 'https://db.example/mcp',
  });
  run.decisions[1].decision.message.push({ path: ['params', 'password'], value: 'letmein-42' });
  recording.events[0].message.params.arguments.password = 'hunter2x';

  const written = writeDeck(await read(JSON.stringify(deck)));
  expect(written).not.toMatch(/ghp_|s3same|hunter2x|swordfish|letmein|isLive|example\/mcp/);
  expect(written).toMatch(/postgres:\/\/ada:masked-\d+@db\.example.*eu-west-2/s);
  expect(writeDeck(await read(written))).toBe(written);
});

it('says when a deck does not fit in a link, or has no room for a part', async () => {
  const recorded = (length: number) => ({
    recording: { events: [{ type: 'log', time: 0, server: 's', text: 'x'.repeat(length) }] },
  });
  const deck = deckOf(recorded(2e6));
  await expect(writeDeckLink(deck)).rejects.toThrow('1 MB for a link. Export it as a file');
  expect(() => checkRoom(deck, recorded(2e6))).not.toThrow();
  expect(() => checkRoom(deck, recorded(3e6))).toThrow('up to 4 MB');
});
