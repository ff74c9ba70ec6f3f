import { describe, expect, it } from 'vitest';
import { IN_NODE } from '../../../../content/in-node';
import { ServerProbe } from '../../../../grading/server-probe';
import { playThrough, scenario, start } from '../../../../testing/runs';
import { call } from '../../../../testing/tours';
import { advance } from '../../../run/advance';
import { AGREE } from '../../../run/courses';
import { agree } from './agreements';
import { appsEvents, viewServer } from './testing/views';

/** Options for a run whose screen cannot keep a view in, and the frames that it makes. */
async function unsealed() {
  const [screen, frames] = [await IN_NODE.loadScreen(), []];
  const openFrame = (request) => (frames.push(request), screen.openFrame(request));
  const loadScreen = async () => ({ ...screen, isSealed: false, openFrame });
  return { frames, options: { ...IN_NODE, loadScreen } };
}

describe('on a screen that is not sealed', () => {
  it('edited code’s view waits until the user lets it reach any host', async () => {
    const { frames, options } = await unsealed();
    const servers = [{ name: 'test', source: viewServer(), extensions: ['apps'] }];
    const run = await start(scenario('lab', { servers }), options);
    await playThrough(run, [call('test', 'show')]);
    expect([frames, run.waitsFor]).toEqual([[], 'Show the view']);

    agree(run.scenario, 'test', 'any host');
    await run.step();
    await advance(run);
    expect([frames.length, run.waitsFor]).toEqual([1, undefined]);
    expect(appsEvents(run, 'message').at(-1).message.method).toBe('ui/notifications/tool-result');
  });

  it('a sample’s view runs unasked, but not once the sample is edited', async () => {
    const { frames, options } = await unsealed();
    const run = await start(scenario('app-view'), options);
    await advance(run, AGREE);
    expect([frames.length, run.waitsFor]).toEqual([1, undefined]);

    const edit = { type: 'restart', server: 'cinema', source: viewServer() };
    await playThrough(run, [edit, call('cinema', 'show')]);
    expect([frames.length, run.waitsFor]).toEqual([1, 'Show the view']);
  });

  it('a sample’s view from a link needs more than leave to be drawn', async () => {
    const { frames, options } = await unsealed();
    const own = scenario('app-view');
    const run = await start({ ...own, servers: [...own.servers], from: 'link' }, options);
    agree(run.scenario, 'cinema', 'drawing');
    await advance(run, AGREE);
    expect([frames, run.waitsFor]).toEqual([[], 'Show the view']);
  });

  it('a check draws the learner’s view', async () => {
    const { frames, options } = await unsealed();
    const probe = await ServerProbe.start(viewServer(), { extensions: ['apps'] }, options);
    await probe.connect();
    await probe.call('show', {});
    probe.run.dispose();
    expect(frames).toHaveLength(1);
  });
});
