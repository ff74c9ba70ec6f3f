import fc from 'fast-check';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { IN_NODE } from '../../content/in-node';
import { readLink, writeLink } from '../../files/share/link';
import { asShared, scenarioOf, share } from '../../files/share/shared-run';
import { CHANGES, makeMoves, MISCHIEF, SERVER, USES } from '../../testing/any-decisions';
import { call, inlineScenario } from '../../testing/inline-server';
import { start, TRANSPORTS } from '../../testing/runs';
import { decisionSchema } from '../../trace/decision';
import { extensionDecisionSchema } from '../../trace/extensions';
import { advance } from '../run/advance';
import { isAnswer } from '../run/reply-to';
import { compare } from './compare';
import { Cursor } from './cursor';

const KINDS = decisionSchema.options
  // Each extension tests how its own are carried.
  .filter((group) => group !== extensionDecisionSchema)
  .flatMap(({ options }) => options)
  .flatMap(({ shape }) => shape.type.options ?? shape.type.value)
  // Only a real model can be cancelled, and a live run is never made again.
  .filter((type) => type !== 'cancel-prompt');

const ask = call({ ask: true });
const prompt = { type: 'prompt', text: 'Hello', model: 'learner' };
const modelCall = { type: 'model-call', name: 'test__work', arguments: {} };
const goodbye = { type: 'model-answer', text: 'Bye' };
const atRest = (...decisions) => decisions.map((decision) => ({ steps: 30, decision }));
/** Something to do while a call, or what follows from it, is held. */
const during = (decision) =>
  fc
    .integer({ min: decision.type === 'cut' ? 1 : 0, max: 2 })
    .map((steps) => [...atRest(call({ stream: true })), { steps, decision }]);

/** Short stories, in which every kind of decision has its chance. A run has all, in any order. */
const stories = fc
  .tuple(
    ...[...MISCHIEF, ...CHANGES.slice(0, -1)].map(during),
    ...[
      atRest(
        USES.find(({ method }) => method === 'subscriptions/listen'),
        { type: 'cancel-request' },
      ),
      atRest(ask, { type: 'submit', content: {} }, ask, { type: 'decline' }, ask, {
        type: 'cancel',
      }),
      atRest(prompt, modelCall, { type: 'allow' }, modelCall, { type: 'deny' }, goodbye),
      atRest(
        { type: 'add-server', spec: { name: 'tides', sample: 'tides' } },
        { type: 'remove-server', server: 'tides' },
      ),
    ].map((story) => fc.constant(story)),
  )
  .chain((all) => fc.shuffledSubarray(all, { minLength: all.length }))
  // An older server's session ends with its replica, and every later story would fail.
  .map((all) =>
    all.flatMap((story) =>
      ['kill', 'reroute'].includes(story.at(-1).decision.type)
        ? [...story, ...atRest({ type: 'restart', server: 'test' })]
        : story,
    ),
  );

const typesOf = (decisions) => decisions.map((each) => (each.decision ?? each).type);
const CHANGE_TYPES = {
  add: 'add-server',
  remove: 'remove-server',
  clock: 'move-clock',
  cancel: 'cancel-request',
};

/** Read from the trace alone, and without the answers, since Compare adds its own. */
function deedsIn({ events }) {
  return events.flatMap((event) => {
    if (event.type === 'change') return CHANGE_TYPES[event.what] ?? event.what;
    return { prompt: 'prompt', action: 'request', tamper: event.how }[event.type] ?? [];
  });
}

function cursorAt(run, position) {
  const cursor = new Cursor(run, IN_NODE, () => undefined);
  onTestFinished(() => cursor.run.dispose());
  cursor.position = position;
  return cursor;
}

const carried = { fork: new Set(), link: new Set(), switch: new Set(), compare: new Set() };
const note = (way, types) => types.forEach((type) => carried[way].add(type));

async function expectCarried(transport, story, back) {
  const leader = await start(inlineScenario(transport, SERVER));
  await makeMoves(leader, story);
  await advance(leader);
  const { scenario, trace, decisions } = leader;

  const shared = await readLink(
    await writeLink(share({ ...leader, scenario, trace: leader.masked.trace, cursor: 0 })),
  );
  const linked = await start(scenarioOf(shared));
  await advance(linked, asShared(shared));
  expect(linked.trace.events).toEqual(trace.events);
  note('link', typesOf(linked.decisions));

  const position = trace.length - 1 - back;
  const cursor = cursorAt(linked, position);
  await cursor.decide({ type: 'move-clock', by: 1 });
  expect(cursor.run.trace.events.slice(0, position)).toEqual(trace.events.slice(0, position));
  expect(cursor.run.decisions.slice(0, -1)).toEqual(
    decisions.filter((each) => each.position < position),
  );
  note('fork', typesOf(cursor.run.decisions));

  // Over the same transport there is a place for everything, and it is the same place.
  const same = cursorAt(leader, Infinity);
  expect(await same.vary({ ...scenario })).toEqual([]);
  expect(same.run.trace.events).toEqual(trace.events);
  note('switch', typesOf(same.run.decisions));
  const other = TRANSPORTS.find((each) => each !== transport);
  const leftOut = await same.vary({ ...scenario, transport: other });
  const kept = decisions.filter(({ decision }) => !leftOut.includes(decision));
  expect([...typesOf(same.run.decisions), ...typesOf(leftOut)].sort()).toEqual(
    typesOf(decisions).sort(),
  );
  expect(leftOut.filter((each) => isAnswer(each) || each.type === 'request')).toEqual([]);
  expect(kept.length).toBeGreaterThan(leftOut.length * 4);

  // Only HTTP has a place for every kind, so it is the one to compare across eras.
  for (const axis of [transport === 'http' ? 'era' : 'transport']) {
    const { sides, leftOut } = await compare({ scenario, decisions }, axis, IN_NODE);
    for (const side of sides) {
      const named = [...leftOut, ...side.leftOut].filter((each) => !isAnswer(each));
      expect([...deedsIn(side.trace), ...typesOf(named)].sort()).toEqual(deedsIn(trace).sort());
      const answers = side.trace.events.filter((event) => 'question' in event).length;
      expect(answers + side.leftOut.filter(isAnswer).length).toBeGreaterThanOrEqual(
        decisions.filter(({ decision }) => isAnswer(decision)).length,
      );
      const unsaid = typesOf(
        decisions.filter(({ decision }) => isAnswer(decision) && !side.leftOut.includes(decision)),
      );
      note('compare', [...deedsIn(side.trace), ...unsaid]);
    }
  }
}

it.each(TRANSPORTS)(
  'from %s, a fork, a link, a switch and Compare carry each decision, or name it',
  { timeout: 180_000 },
  async (transport) => {
    const property = fc.asyncProperty(stories, fc.nat(3), (story, back) =>
      expectCarried(transport, story, back),
    );
    await fc.assert(property, { seed: 13, numRuns: 1, endOnFailure: true });
  },
);

afterAll(() => {
  for (const [way, types] of Object.entries(carried))
    expect([...types].sort(), way).toEqual(KINDS.toSorted());
});
