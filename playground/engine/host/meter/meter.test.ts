import { describe, expect, it } from 'vitest';
import { connectTo, follow, inlineScenario } from '../../../testing/inline-server';
import { play, played, scenario } from '../../../testing/runs';
import { LIMITS } from '../../../trace/limits';
import { Trace } from '../../../trace/trace';
import { talkTo } from '../../model/real/testing/talk';
import { advance } from '../../run/advance';
import { estimateTokens } from './estimate-tokens';
import { meterDefinitions } from './meter-definitions';
import { meterTurns } from './meter-turns';

const tokens = (texts) =>
  texts.reduce((total, text) => total + Math.ceil(Buffer.byteLength(text ?? '') / 4), 0);

/** The four parts, read from the body of a request as each API has it. */
const READ = {
  anthropic({ system, tools = [], messages }) {
    const blocks = messages.flatMap(({ content }) =>
      typeof content === 'string' ? { type: 'text', text: content } : content,
    );
    return {
      definitions: tokens(
        tools.map(({ input_schema, ...rest }) =>
          JSON.stringify({ ...rest, parameters: input_schema }),
        ),
      ),
      instructions: tokens([system]),
      conversation: tokens(
        blocks.flatMap(({ text, name, input }) => [text, name, JSON.stringify(input)]),
      ),
      results: tokens(blocks.map(({ content }) => content)),
    };
  },
  deepseek({ tools = [], messages }) {
    const from = (...roles) => messages.filter(({ role }) => roles.includes(role));
    return {
      definitions: tokens(tools.map((tool) => JSON.stringify(tool.function))),
      instructions: tokens(from('system').map(({ content }) => content)),
      conversation: tokens(
        from('user', 'assistant').flatMap(({ content, tool_calls = [] }) => [
          content,
          ...tool_calls.flatMap((call) => [call.function.name, call.function.arguments]),
        ]),
      ),
      results: tokens(from('tool').map(({ content }) => content)),
    };
  },
};

const PARTS = {
  list: `return { tools: [
    { ...tool('work', { harbour: { type: 'string' } }), description: 'Finds the tide at Tromsø.' },
    { name: 'rest', inputSchema: { type: 'object' }, outputSchema: { type: 'object' } },
  ] };`,
  call: `return { ...text('High tide at 潮.'), structuredContent: { asked: input } };`,
  send: `if (method === 'server/discover') message.result.instructions = 'Ask for "one" harbour.';`,
};
const CALL = ['test__work', { harbour: 'Oban' }];

it('counts bytes, and not characters', () => {
  expect(['', 'a', 'four', 'seven', '潮潮潮潮'].map(estimateTokens)).toEqual([0, 1, 1, 2, 3]);
});

describe.each(Object.keys(READ))('against what %s receives', (provider) => {
  it('agrees on every part of every turn, through three prompts', async () => {
    const { run, ask, received } = await talkTo(
      provider,
      [
        { text: 'I will look twice.', calls: [CALL, ['test__rest', {}]] },
        { calls: [CALL] },
        { text: 'It is high.' },
        { text: 'Still high.' },
        { text: 'Hello.' },
      ],
      PARTS,
    );
    await ask();
    await ask([], { text: 'And now?' });
    await ask([], { text: 'Start again', isFresh: true });

    const turns = meterTurns(run.masked.trace.events);
    expect(turns).toMatchObject(received.map(READ[provider]));
    expect(turns.map(({ after }) => after)).toEqual([
      undefined,
      'test__rest',
      'test__work',
      undefined,
      undefined,
    ]);
    expect(Math.min(...Object.values(READ[provider](received[1])))).toBeGreaterThan(0);
    expect(meterDefinitions(run.trace)).toMatchObject([
      { isSent: true, total: turns[4].definitions, instructions: turns[4].instructions },
    ]);
  });

  it('counts the request that was answered, and not the one that was refused', async () => {
    const refusal = { status: 400, body: { error: { message: 'tools.0 is invalid' } } };
    const { run, ask, received } = await talkTo(provider, [refusal, refusal, { text: 'No.' }], {
      list: `return { tools: [tool('work', { a: { type: 'string', pattern: '^a+$' } }), tool('b')] };`,
    });
    await ask();
    expect(received).toHaveLength(3);
    const sent = READ[provider](received[2]);
    expect(meterTurns(run.trace.events)).toMatchObject([sent]);
    expect(meterDefinitions(run.trace)).toMatchObject([
      { total: sent.definitions, tools: [{ tool: 'b' }] },
    ]);
  });
});

it('has no turn after the last result of a prompt that was cancelled', async () => {
  const { run, received } = await talkTo('anthropic', [{ calls: [CALL] }]);
  await run.decide({ type: 'prompt', text: 'Go', model: 'real' });
  await advance(run);
  await follow(run, { type: 'cancel-prompt' });
  expect(run.trace.events.some(({ type }) => type === 'tool-result')).toBe(true);
  expect(meterTurns(run.trace.events)).toHaveLength(received.length);
});

it('has no turn past the limit for one prompt', async () => {
  const run = await connectTo('stdio');
  const call = { type: 'model-call', name: 'nothing', arguments: {} };
  await follow(
    run,
    { type: 'prompt', text: 'Go', model: 'learner' },
    ...Array(LIMITS.modelTurns).fill(call),
  );
  expect(meterTurns(run.trace.events)).toHaveLength(LIMITS.modelTurns);
});

describe('the cost of a server', () => {
  it('is known before any prompt, and is what the model is then sent', async () => {
    const run = await play(inlineScenario('stdio', PARTS));
    const [before] = meterDefinitions(run.trace);
    expect(meterTurns(run.trace.events)).toEqual([]);
    expect(before).toMatchObject({ isSent: false, tools: [{ tool: 'work' }, { tool: 'rest' }] });

    await follow(run, { type: 'prompt', text: 'Go' });
    expect(meterDefinitions(run.trace)).toEqual([{ ...before, isSent: true }]);
    expect(meterTurns(run.trace.events)).toMatchObject([
      { definitions: before.total, instructions: 0 },
    ]);
  });

  it('covers every page of its list, and a server that is added later', async () => {
    const run = await play(scenario('one-call'));
    await follow(run, { type: 'add-server', spec: { name: 'cafe', sample: 'cafe' } });
    const costs = () => meterDefinitions(run.trace).map((each) => [each.isSent, each.tools.length]);
    expect(costs()).toEqual([
      [true, 1],
      [false, 5],
    ]);
    await follow(run, { type: 'remove-server', server: 'cafe' });
    expect(costs()).toEqual([[true, 1]]);
  });

  it('includes the tools that the host makes for it', async () => {
    const [{ tools }] = meterDefinitions((await played(scenario('load-a-skill'))).trace);
    expect(tools.map(({ tool }) => tool).sort()).toEqual([
      'file_claim',
      'load_skill',
      'read_skill_file',
    ]);
  });

  it('leaves out what is no tool, in a malformed list', () => {
    const tools = [null, 7, { name: 7 }, { name: 'odd', description: [1] }];
    const wire = (from, message) => ({ type: 'wire', server: 'log', from, message, time: 0 });
    const trace = new Trace([
      { type: 'connect', server: 'log', transport: 'stdio', target: 'node', time: 0 },
      wire('client', { jsonrpc: '2.0', id: 1, method: 'tools/list' }),
      wire('server', { jsonrpc: '2.0', id: 1, result: { tools } }),
    ]);
    expect(meterDefinitions(trace)).toMatchObject([{ tools: [{ tool: 'odd' }] }]);
  });
});
