import { expect, it, onTestFinished } from 'vitest';
import { LESSONS } from '@/lessons';
import { readDeck } from '@/lessons/read-deck';
import roomPredictions from '@/lessons/room-predictions';
import { stepAt } from '@/playground/analysis/explain/step-of';
import { IN_NODE } from '@/playground/content/in-node';
import { Player } from '@/playground/engine/player/player';
import { playPart } from '@/playground/files/deck/play-part';
import type { Deck, Part } from '@/playground/files/deck/schema';
import { TALK } from '@/playground/files/deck/talk';
import { share } from '@/playground/files/share/shared-run';
import { play, played, scenario } from '@/playground/testing/runs';
import { createClicker, type Shown } from './create-clicker';
import { collectSlides, wordMaking } from './handout/collect-slides';
import { leadInOf } from './lead-in';
import { movePlace, outlineOf } from './move-place';
import { numbered, partsOf, titleOf, type PresentedPart } from './presentation';

function clickerFor(parts: PresentedPart[]) {
  const problems: string[] = [];
  const store = createClicker(
    { title: 'A deck', parts, predictions: roomPredictions },
    {
      createHandle: () => ({ player: new Player(scenario('one-call'), IN_NODE), open: () => null }),
      onProblem: (problem) => problems.push(problem),
    },
  );
  onTestFinished(store.getState().close);
  return { ...store.getState(), store, problems, shown: () => store.getState().shown };
}

const deckOf = (...parts: Part[]): Deck => ({ ...TALK, title: 'Mine', parts });

function nameOf({ part, run, beat }: Shown) {
  if (beat.is !== 'slide') return `${beat.is}: ${beat.question.prompt}`;
  const step = run?.view.cursor;
  return beat.slide?.title ?? (step ? `${titleOf(part)}, step ${step}` : titleOf(part));
}

async function pressToTheEnd({ next, shown }: ReturnType<typeof clickerFor>) {
  const names = [nameOf(shown())];
  while (await next()) names.push(nameOf(shown()));
  return names;
}

async function forwards(parts: PresentedPart[]) {
  const clicker = clickerFor(parts);
  await clicker.goTo({ part: 0 });
  return { names: await pressToTheEnd(clicker), problems: clicker.problems };
}

/** From the last slide of all, with no earlier part having been seen. */
async function backwards(parts: PresentedPart[], length: number) {
  const clicker = clickerFor(parts);
  await clicker.goTo({ part: parts.length - 1 });
  await pressToTheEnd(clicker);
  const names = [nameOf(clicker.shown())];
  while (names.length < length) {
    await clicker.previous();
    names.unshift(nameOf(clicker.shown()));
  }
  return names;
}

const BOOKING: Part = {
  title: 'Booking',
  scenario: 'one-call',
  slides: [
    { step: { at: 'consent-request' }, title: 'May I?' },
    {
      step: { at: 'request:tools/call' },
      title: 'The call',
      question: { prompt: 'What comes back?', explanation: 'A question.' },
    },
    { step: { at: 'reply' }, title: 'Booked', question: { prompt: 'Any thoughts?' } },
    { step: { at: 'reply' }, title: 'Who saw it', show: 'who-sees-what' },
  ],
};

it('shows the chosen slides and nothing else, and the same ones on the way back', async () => {
  const denied = await play(scenario('one-call'), [{ type: 'deny' }]);
  const { decisions, masked } = denied;
  const run = share({ scenario: denied.scenario, trace: masked.trace, decisions, cursor: 0 });
  const { events } = (await played(scenario('first-server'))).masked.trace;
  const parts = partsOf(
    deckOf(
      BOOKING,
      { title: 'A pause' },
      { title: 'Denied', run, slides: [{ step: decisions[0].position + 1, title: 'No' }] },
      { title: 'Recorded', recording: { events }, slides: [{ step: 3 }] },
      { title: 'Only its title', scenario: 'tool-error', slides: [] },
    ),
  );

  const { names, problems } = await forwards(parts);
  expect(names).toEqual([
    ...['Mine', 'Booking', 'May I?', 'The call'],
    ...['question: What comes back?', 'answer: What comes back?'],
    ...['Booked', 'question: Any thoughts?', 'Who saw it', 'A pause', 'Denied', 'No'],
    ...['Recorded', 'Recorded, step 3', 'Only its title', 'The end'],
  ]);
  expect(problems).toEqual([]);
  expect(await backwards(parts, names.length)).toEqual(names);

  const clicker = clickerFor(parts);
  await clicker.goTo({ part: 3 });
  await clicker.next();
  const { trace, cursor } = clicker.shown().run.view;
  expect(trace.events[cursor - 1]).toMatchObject({ type: 'consent', allowed: false });
});

it('goes back through a lesson as it came, with its predictions and a part that opens late', async () => {
  const parts = numbered((await readDeck(LESSONS[1])).parts.slice(0, 3));
  const { names } = await forwards(parts);
  expect(names.filter((name) => name.startsWith('answer: The restaurant'))).toHaveLength(1);
  expect(names.filter((name) => name === 'One call, end to end, step 1')).toHaveLength(1);
  expect(await backwards(parts, names.length)).toEqual(names);
});

it('shows every slide and question of the talk, part by part for its handout', async () => {
  const { store, problems } = clickerFor(partsOf(TALK));
  const counts: number[] = [];
  for await (const slides of collectSlides(store, (problem) => problems.push(problem))) {
    counts.push(slides.filter(({ beat }) => beat.slide && beat.is !== 'answer').length);
  }
  const chosen = TALK.parts.map(
    ({ slides = [] }) => slides.flatMap((each) => [each, ...(each.question ? [each] : [])]).length,
  );
  expect(counts).toEqual([0, ...chosen, 0]);
  expect(problems).toEqual([]);
});

it('leaves the deck’s words once the presenter denies, and a place brings that run back', async () => {
  const parts = partsOf(deckOf(BOOKING));
  const clicker = clickerFor(parts);
  await clicker.goTo({ part: 1 });
  await clicker.next();
  await clicker.shown().run.player.decide({ type: 'deny' });
  await clicker.next();

  // This one has gone ahead by agreeing, as the second window's does.
  const other = clickerFor(parts);
  await other.goTo({ part: 1 });
  await other.next();
  await other.next();
  await other.goTo(structuredClone(clicker.shown().place));

  const rest = await pressToTheEnd(clicker);
  expect(rest.slice(0, -1).every((name) => /^Booking, step \d+$/.test(name))).toBe(true);
  expect(rest.length).toBeGreaterThan(2);
  expect(await pressToTheEnd(other)).toEqual(rest);
  expect(clicker.problems).toEqual([]);
});

it('says which slide the run never gets to, and goes on', async () => {
  const slides = [{ step: 2, title: 'Second' }, { step: 900 }];
  const { names, problems } = await forwards(partsOf(deckOf({ ...BOOKING, slides })));
  expect(names).toEqual(['Mine', 'Booking', 'Second', 'The end']);
  expect(problems).toEqual([
    '1 slide of “Booking” could not be shown: its run does not get to step `900`.',
  ]);
});

it('stops at the model’s turn, which no press can take', async () => {
  const part: Part = {
    title: 'You',
    scenario: 'be-the-model',
    slides: [{ step: { at: 'reply' } }],
  };
  const clicker = clickerFor([part]);
  await clicker.goTo({ part: 0 });
  await clicker.next();
  const { trace, cursor } = clicker.shown().run.view;
  expect(trace.events[cursor - 1].type).toBe('model-turn');
});

it('takes a recording straight to its first call, and shows every step from there', async () => {
  const { trace } = (await played(scenario('first-server'))).masked;
  const part = { title: 'Mine', recording: { events: trace.events } };
  const parts = [{ ...part, skipped: leadInOf(await playPart(part, IN_NODE)) }];

  const { names } = await forwards(parts);
  const steps = names.slice(1).map((name) => Number(/\d+$/.exec(name)[0]));
  expect(steps.slice(0, 3).map((step) => stepAt(trace, step - 1).topic)).toEqual([
    'result:tools/list',
    'prompt',
    'request:tools/call',
  ]);
  expect(steps.slice(2)).toHaveLength(trace.length - steps[2] + 1);
  expect(await backwards(parts, names.length)).toEqual(names);
});

const WHY = { title: 'Why' };
const GUESS = { title: 'A guess', scenario: 'tool-error' };
const presented = (...parts: Part[]) => ({
  title: 'Mine',
  parts: partsOf(deckOf(...parts)),
  predictions: [],
});
const REWORDED = {
  ...BOOKING,
  title: 'A table',
  slides: BOOKING.slides.map((slide) => ({ ...slide, title: `${slide.title}!` })),
};

it.each([
  ['reworded', [WHY, REWORDED, GUESS], 2, 'The call!'],
  ['moved', [BOOKING, GUESS, WHY], 1, 'The call'],
  ['reworded and moved', [GUESS, WHY, REWORDED], 3, 'The call!'],
  ['put after another of its scenario', [WHY, REWORDED, BOOKING], 3, 'The call'],
])(
  'keeps its place in a part that is %s, with or without a reload',
  async (_, edited, at, name) => {
    const [before, after] = [presented(WHY, BOOKING, GUESS), presented(...edited)];
    const live = clickerFor(before.parts);
    await live.goTo({ part: 2 });
    await live.next();
    await live.next();
    expect(nameOf(live.shown())).toBe('The call');

    const reloaded = clickerFor(after.parts);
    await reloaded.goTo(
      movePlace(live.shown().place, outlineOf(before.parts), outlineOf(after.parts)),
    );
    await live.revise(after);
    for (const { shown, next } of [live, reloaded]) {
      expect([shown().place.part, nameOf(shown())]).toEqual([at, name]);
      await next();
      expect(nameOf(shown())).toBe('question: What comes back?');
    }
  },
);

it('opens the part that follows, if the one on show is removed', async () => {
  const clicker = clickerFor(presented(WHY, BOOKING, GUESS).parts);
  await clicker.goTo({ part: 2 });
  await clicker.next();
  await clicker.revise(presented(WHY, GUESS));
  expect(nameOf(clicker.shown())).toBe('A guess');
  await clicker.next();
  expect(clicker.shown().run.view.scenario.id).toBe('tool-error');
  expect(clicker.problems).toEqual([]);
});

it('counts a handout’s parts as the deck does', () => {
  expect([0, 1, 2, 3].map((made) => wordMaking(presented(WHY, GUESS), made))).toEqual([
    'Making the slides…',
    'Making part 1 of 2…',
    'Making part 2 of 2…',
    'Making the slides…',
  ]);
});
