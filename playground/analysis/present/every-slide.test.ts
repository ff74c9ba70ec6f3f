import { describe, expect, it } from 'vitest';
import { LESSONS } from '@/lessons';
import { readDeck } from '@/lessons/read-deck';
import { record } from '../../content/record';
import { ALL_SCENARIOS } from '../../content/scenarios';
import { positionOfStep } from '../../files/deck/place-slides';
import { TALK } from '../../files/deck/talk';
import { played, scenario } from '../../testing/runs';
import { explainStep } from '../explain/explain-step';
import { noteFor } from '../explain/step';
import { stepAt } from '../explain/step-of';
import { exhibitOf } from './exhibit-of';
import { lengthOf } from './lines';
import { namedIn } from './marks';

/** What a message has at 1024×768, under the longest notes and a title of two lines. */
const ROOM = { rows: 9, columns: 72 };

/** What the notes name although it is not in the message: they say so, or it is the server's code. */
const ELSEWHERE = {
  'resource-template': ['{dish}'],
  'stray-line': ['console.log'],
  'ferry-ticket': ['inputResponses', 'buyTicket'],
  'pay-on-a-page': ['requestedSchema'],
  'signed-state': ['buyTicket'],
  'state-in-memory': ['Map'],
  'changing-list': ['nextCursor'],
  'asking-for-roots': ['elicitation/create'],
  'asking-for-sampling': ['elicitation/create'],
  'mirrored-headers': ['Mcp-Name'],
  'origin-check': ['Origin'],
  'older-server': ['resultType', 'complete'],
  'case-rates': ['@latest'],
  'test-calls': ['isError', 'structuredContent'],
  'call-timeout': ['progressToken'],
  'task-undeclared': ['extensions'],
  'app-view': ['book_seat'],
  'app-fallback': ['visibility'],
  'unused-server': ['company'],
  'protocol-errors': ['boats/list'],
};

const textOf = ({ lead = '', name = '', text, tail = '' }) => lead + name + text + tail;

/** All that the room can read. A field whose value is folded away does not count. */
function readable(exhibit, isWanted = () => true) {
  const rows = exhibit?.lines?.filter(isWanted).map(textOf) ?? [exhibit?.quote ?? ''];
  return rows
    .join('')
    .replace(/"[^"]*": [{[] … [}\]]/g, '')
    .toLowerCase();
}

function missingFrom(text, names) {
  return names.filter((name) => !text.includes(name.toLowerCase()));
}

const decks = await Promise.all(LESSONS.map(readDeck));
const parts = decks.flatMap((deck) => deck.parts);
const runs = new Map(
  [
    ...ALL_SCENARIOS.filter(({ isOpenEnded }) => !isOpenEnded),
    ...parts.map(
      ({ given, scenario: id, transport }) => given ?? scenario(id, transport && { transport }),
    ),
  ].map((each) => [`${each.id} over ${each.transport}`, each]),
);

describe('each field that the notes name is on the slide', () => {
  it.each([...runs])('in %s', async (_, each) => {
    // Reading the decks has recorded the debugging cases already.
    const isCase = parts.some(({ given }) => given === each);
    const trace = isCase ? await record(each) : (await played(each)).trace;

    const missing = trace.events.flatMap((event, position) => {
      const exhibit = exhibitOf(each, trace, position, ROOM);
      const lines = exhibit?.lines ?? [];
      expect(lines.length).toBeLessThanOrEqual(ROOM.rows);
      expect(lines.filter((line) => lengthOf(line) > ROOM.columns)).toEqual([]);

      // The general explanation also speaks of fields that only some such messages have.
      const { message, request, response } = event;
      const sent = JSON.stringify([message, (request ?? response)?.headers]).toLowerCase();
      const isSent = (name) => sent.includes(`"${name.toLowerCase()}":`);
      const explained = namedIn(explainStep(trace, event, position).text);
      const noted = namedIn(noteFor(each, stepAt(trace, position)));
      const hidden = missingFrom(readable(exhibit), [...noted, ...explained].filter(isSent));
      expect(hidden, `Step ${position + 1}`).toEqual([]);
      return missingFrom(readable(exhibit), noted);
    });
    expect([...new Set(missing)]).toEqual(ELSEWHERE[each.id] ?? []);
  });

  it.each(TALK.parts.filter((part) => part.scenario))('in the talk’s $title', async (part) => {
    const each = scenario(part.scenario, part.transport && { transport: part.transport });
    const { trace } = await played(each);
    for (const slide of part.slides.filter(({ show }) => show !== 'who-sees-what')) {
      const exhibit = exhibitOf(each, trace, positionOfStep(trace, slide.step), ROOM, slide);
      const marked = readable(exhibit, ({ isMarked }) => isMarked);
      expect(missingFrom(marked, slide.mark ?? []), slide.title).toEqual([]);
      expect(missingFrom(readable(exhibit), namedIn(slide.notes)), slide.title).toEqual([]);
    }
  });
});
