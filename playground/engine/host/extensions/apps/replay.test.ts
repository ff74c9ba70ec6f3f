import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { pictureOf } from '../../../../analysis/diagram/picture';
import { writeMermaid } from '../../../../analysis/diagram/write-mermaid';
import { writeSvg } from '../../../../analysis/diagram/write-svg';
import { viewsIn } from '../../../../analysis/explain/extensions/apps/view-records';
import { exhibitOf } from '../../../../analysis/present/exhibit-of';
import { IN_NODE } from '../../../../content/in-node';
import { readLink } from '../../../../files/share/link';
import { asShared, scenarioOf, share } from '../../../../files/share/shared-run';
import { lastReply, played, playThrough, scenario, start, topics } from '../../../../testing/runs';
import { finish, holdTopic } from '../../../../testing/stepping';
import { press, toolTexts } from '../../../../testing/tours';
import { compare } from '../../../player/compare';
import { Player } from '../../../player/player';
import { advance } from '../../../run/advance';
import { AGREE, asRecorded } from '../../../run/courses';
import { agree } from './agreements';
import { DrawnView } from './drawn-view';
import { appsEvents } from './testing/views';

const main = scenario('app-view');
const ownTopics = (run) => topics(run).filter((topic) => topic.startsWith('apps:'));

/** Opens a run's link, and counts the frames that are made for it. */
async function reopen({ scenario, masked, decisions, trace }, { mayConnect = false } = {}) {
  const shared = JSON.parse(
    JSON.stringify(share({ scenario, trace: masked.trace, decisions, cursor: trace.length })),
  );
  const [screen, frames, posted] = [await IN_NODE.loadScreen(), [], []];
  const openFrame = (request) => {
    frames.push(request);
    const frame = screen.openFrame(request);
    return { ...frame, mayConnect, post: (message) => (posted.push(message), frame.post(message)) };
  };
  const run = await start(scenarioOf(shared), {
    loadScreen: async () => ({ ...screen, openFrame }),
  });
  await advance(run, asShared(shared));
  async function showTheView() {
    agree(run.scenario, 'cinema', 'drawing');
    await run.step();
    await finish(run);
  }
  return { run, frames, posted, showTheView };
}

describe('a link', () => {
  it('makes the same trace with no view, which then catches up and can be used', async () => {
    const original = await played(main);
    const { run, frames, showTheView } = await reopen(original);
    expect(run.trace.events).toEqual(original.trace.events);
    expect([frames, run.waitsFor]).toEqual([[], undefined]);

    await showTheView();
    expect(frames).toHaveLength(1);
    expect(run.trace.events).toEqual(original.trace.events);

    await playThrough(run, [press('cinema', 'A1'), { type: 'allow' }]);
    expect(toolTexts(run).at(-1)).toBe('A1 is booked.');
    // Only a frame that has been through the first booking knows of it.
    expect(JSON.stringify(appsEvents(run).at(-2))).toContain('booked B3 and A1');
  });

  it('of version 1 still opens, and its run goes as it did', async () => {
    const file = new URL('../../../../files/share/testing/version-1-apps.json', import.meta.url);
    const { link, steps, reply } = JSON.parse(readFileSync(file, 'utf8'));
    const shared = await readLink(link);
    const run = await start(scenarioOf(shared));
    await advance(run, asShared(shared));
    expect([topics(run).join(' '), lastReply(run)]).toEqual([steps, reply]);
  });

  it.each([
    [false, ['B3']],
    [true, []],
  ])('whose view may reach a domain (%s) has %j pressed again', async (mayConnect, labels) => {
    const { posted, showTheView } = await reopen(await played(main), { mayConnect });
    await showTheView();
    expect(posted.flatMap(({ label }) => label ?? [])).toEqual(labels);
    expect(posted.map(({ method }) => method)).toContain('ui/notifications/tool-result');
  });

  it.each([
    'apps:request:ui/initialize',
    'apps:notification:ui/notifications/initialized',
    'apps:press',
    'apps:request:tools/call',
    'apps:result:tools/call',
    'apps:request:ui/update-model-context',
  ])('made just before %s goes on to the same end', async (topic) => {
    const original = await start(main);
    await holdTopic(original, topic);
    const { run, showTheView } = await reopen(original);
    await showTheView();
    expect(run.trace.events).toEqual((await played(main)).trace.events);
  });

  it.each([
    'apps:request:ui/initialize',
    'apps:press',
    'apps:request:tools/call',
    'apps:request:ui/update-model-context',
  ])('made just before %s says that it waits for its view, and does wait', async (topic) => {
    const original = await start(main);
    await holdTopic(original, topic);
    const { run, showTheView } = await reopen(original);
    await finish(run);
    expect([run.waitsFor, lastReply(run)]).toEqual([
      'Show the view',
      expect.stringMatching(/^Free tonight/),
    ]);
    await showTheView();
    expect([run.waitsFor, lastReply(run)]).toEqual([undefined, 'You have B3.']);
  });
});

describe('the player', () => {
  async function atEnd() {
    const player = new Player(main, IN_NODE);
    onTestFinished(() => player.close());
    await player.open(main, AGREE);
    return player;
  }

  it('carries a view’s messages to the other transport', async () => {
    const player = await atEnd();
    const before = ownTopics(player.view());
    expect(await player.vary({ ...main, transport: 'http' })).toEqual([]);
    expect(ownTopics(player.view())).toEqual(before);
    expect([lastReply(player.view()), player.view().held]).toEqual(['You have B3.', undefined]);
  });

  it('forks to drop a message that the view had delivered', async () => {
    const player = await atEnd();
    const position = topics(player.view()).indexOf('apps:request:ui/update-model-context');
    await player.seek(position);
    await player.decide({ ...player.view().trace.events[position], what: 'drop' });
    await player.stepUntil(() => false);
    expect(ownTopics(player.view()).slice(-2)).toEqual(['apps:result:tools/call', 'apps:drop']);
    expect(lastReply(player.view())).toBe('I have not been told of any booking.');
  });
});

it('shows a copy as it was at the step, though Back came while it was catching up', async () => {
  const run = await played(main);
  const [screen, frames] = [await IN_NODE.loadScreen(), []];
  function openFrame(request) {
    const [frame, posted] = [screen.openFrame(request), []];
    frames.push(posted);
    return { ...frame, post: (message) => (posted.push(message), frame.post(message)) };
  }
  const source = { scenario: main, trace: run.trace, server: 'cinema', isLive: false };
  const copy = new DrawnView(viewsIn(run.trace).opened[0], source, async () => ({
    ...screen,
    openFrame,
  }));
  onTestFinished(() => copy.dispose());

  const beforePress = topics(run).indexOf('apps:press');
  await copy.catchUp(beforePress);
  await Promise.all([copy.catchUp(beforePress + 1), copy.catchUp(beforePress)]);
  const shown = frames.at(-1);
  expect(shown.map(({ method }) => method)).toContain('ui/notifications/tool-result');
  expect(shown.flatMap(({ label }) => label ?? [])).toEqual([]);
});

it('compares a run whose view has yet to speak', async () => {
  const run = await start(main);
  await holdTopic(run, 'apps:open');
  const { sides, leftOut } = await compare(run, 'transport', IN_NODE);
  expect([...sides.map(lastReply), leftOut]).toEqual(['You have B3.', 'You have B3.', []]);
});

it('refuses a decision for a view that is not open', async () => {
  const run = await start(main);
  await advance(run, asRecorded([]));
  await expect(run.decide(press('cinema', 'B3'))).rejects.toThrow('That view is not open.');
});

it('gives the view a lane in exports, once it is open, and its messages a slide', async () => {
  const picture = async (id) =>
    pictureOf('Run', ['cinema'], (await played(scenario(id))).masked.trace);
  expect(writeMermaid(await picture('app-fallback'))).not.toContain('View');
  expect(writeMermaid(await picture('app-view'))).toMatch(
    /p1 as View \(cinema\)[^]*p1->>p3: ui\/initialize/,
  );
  expect(writeSvg(await picture('app-view'))).toContain(
    '<title>view to host: ui/initialize</title>',
  );

  const run = await played(main);
  const position = topics(run).indexOf('apps:notification:ui/notifications/tool-result');
  const { lines } = exhibitOf(main, run.trace, position, { rows: 12, columns: 70 });
  expect(
    lines
      .filter(({ isMarked }) => isMarked)
      .map(({ name }) => name)
      .join(),
  ).toContain('structuredContent');
});
