import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { whoSeesWhat } from '../../analysis/explain/who-sees-what';
import { SCENARIOS } from '../../content/scenarios';
import { SCRIPTS } from '../../content/samples';
import { sourceOf } from '../../content/source-of';
import {
  holdAt,
  lastReply,
  play,
  played,
  requests,
  scenario,
  start,
  TRANSPORTS,
} from '../../testing/runs';
import { withoutPkce } from '../../testing/stepping';
import { scriptedModel } from '../model/scripted-model';
import { loadNodeRuntime } from '../sandbox/node-isolate';
import { advance } from './advance';
import { AGREE, asRecorded } from './courses';

const [restaurant] = scenario('one-call').servers;

describe.each(TRANSPORTS)('over %s', (transport) => {
  it('a held request has not run on the server', async () => {
    // Listens at the sandbox's own port, so that the gate cannot hide what the server does.
    let printed = '';
    function overhear(isolate) {
      const port = {
        postMessage: (message) => isolate.port.postMessage(message),
        set onmessage(listener) {
          isolate.port.onmessage = (event) => {
            if (event.data.type === 'stderr') printed += new TextDecoder().decode(event.data.bytes);
            listener(event);
          };
        },
      };
      return { ...isolate, port };
    }
    async function loadRuntime(runtime) {
      const createIsolate = await loadNodeRuntime(runtime);
      return () => overhear(createIsolate());
    }
    const source = sourceOf(restaurant).replace(
      'const reply =',
      "console.error('ran'); const reply =",
    );
    const servers = [{ ...restaurant, source }];
    const run = await start(scenario('one-call', { transport, servers }), { loadRuntime });

    await holdAt(run, 'tools/call');
    expect(printed).toBe('');
    expect(requests(run, 'tools/call')).toEqual([]);

    await run.step();
    expect(printed).toBe('ran\n');
  });

  it.each(SCENARIOS)('$id gives the same trace when its decisions are replayed', async (each) => {
    const first = await played({ ...each, transport });
    const second = await start(first.scenario);
    await advance(second, asRecorded(first.decisions));
    expect(withoutPkce(second)).toEqual(withoutPkce(first));
  });

  it('an hour’s pause at every step changes nothing', async () => {
    const unhurried = await play(scenario('one-call', { transport }));

    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
    onTestFinished(() => vi.useRealTimers());
    const run = await start(unhurried.scenario);
    for (let length = 1; length <= unhurried.trace.length; length++) {
      vi.advanceTimersByTime(60 * 60 * 1000);
      await advance(run, asRecorded(unhurried.decisions, length));
    }

    expect(run.trace.events).toEqual(unhurried.trace.events);
    expect(lastReply(run)).toMatch(/^All set/);
  });
});

it('“Who sees what” shows exactly what the model was given', async () => {
  const script = scriptedModel(SCRIPTS);
  const given = [];
  const shown = [];
  const model = {
    respond(context, tools) {
      given.push(structuredClone({ context, tools }));
      shown.push(whoSeesWhat(run.trace.events).model);
      return script.respond(context, tools);
    },
  };
  const run = await start(scenario('two-servers'), { model });
  await advance(run, AGREE);

  expect(given).toHaveLength(3);
  expect(shown).toMatchObject(given);
});

it('stops a model that never stops calling tools', async () => {
  const model = { respond: async () => ({ type: 'tool-call', name: 'nothing', arguments: {} }) };
  const run = await start(scenario('one-call'), { model });
  await advance(run);

  expect(run.trace.events.filter(({ type }) => type === 'tool-call')).toHaveLength(25);
  expect(run.trace.events.at(-1)).toMatchObject({
    type: 'failure',
    text: expect.stringContaining('limit of 25 turns'),
  });
});

it('refuses a decision that answers no question, and carries on', async () => {
  const run = await start(scenario('one-call'));
  await expect(run.decide({ type: 'allow' })).rejects.toThrow('No open question takes "allow"');
  await advance(run, AGREE);
  expect(lastReply(run)).toMatch(/^All set/);
});
