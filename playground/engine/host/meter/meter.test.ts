import { describe, expect, it } from 'vitest';
import {
  call,
  connectTo,
  follow,
  inlineScenario,
  inlineSource,
} from '../../../testing/inline-server';
import { play, played, scenario } from '../../../testing/runs';
import { LIMITS } from '../../../trace/limits';
import { Trace } from '../../../trace/trace';
import { talkTo } from '../../model/real/testing/talk';
import { advance } from '../../run/advance';
import { viewServer } from '../extensions/apps/testing/views';
import { byHand } from '../extensions/skills/testing/servers';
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
      results: tokens(blocks.map(({ content }) => content?.[0].text ?? content)),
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

  it('agrees on several servers, with hidden tools, skills, a secret and an image', async () => {
    const secret = `ghp_${'a1B2c3'.repeat(6)}`;
    const source = inlineSource({
      ...PARTS,
      call: `return { content: [
        { type: 'text', text: '潮 ${secret}' },
        { type: 'image', mimeType: 'image/png', data: 'AAAA'.repeat(500) },
      ] };`,
    });
    const servers = [
      { name: 'test', source, policy: { turnedOff: ['rest'] } },
      { name: 'views', source: viewServer(), extensions: ['apps'] },
      {
        name: 'tea',
        source: byHand({ entry: `if (name === 'coffee') delete entry.resources;` }),
        extensions: ['skills'],
      },
    ];
    const { run, ask, received } = await talkTo(
      provider,
      [{ calls: [CALL, ['tea__load_skill', { uri: 'skill://tea/SKILL.md' }]] }, { text: 'Done.' }],
      { scenario: scenario('lab', { servers }) },
    );
    const costs = () => meterDefinitions(run.masked.trace, servers);
    const before = costs();
    expect(before.map(({ tools }) => tools.map(({ tool }) => tool).sort())).toEqual([
      ['work'],
      ['for_model', 'lost', 'show'],
      ['load_skill', 'read_skill_file'],
    ]);

    await ask();
    expect(JSON.stringify(received.at(-1))).toMatch(/潮 masked-1.*Boil the water/);
    expect(JSON.stringify(received[1])).toContain('AAAAAAAA');
    // DeepSeek refuses the image, and is asked again.
    const sent = [received[0], received.at(-1)].map(READ[provider]);
    expect(meterTurns(run.masked.trace.events)).toMatchObject(sent);
    expect(before.reduce((all, { total }) => all + total, 0)).toBe(sent[0].definitions);
    expect(costs()).toEqual(before.map((cost) => ({ ...cost, isSent: true })));
  });

  it.each([false, true])('follows a list that changes (pinned: %s)', async (pinsDeclarations) => {
    const source = inlineSource({
      top: `const tools = [tool('work', {})];`,
      list: 'return { tools };',
      call: `tools.push(tool('more', {})); return text('done');`,
    });
    const servers = [{ name: 'test', source, policy: { pinsDeclarations } }];
    const { run, ask, received } = await talkTo(provider, [{ text: 'One.' }, { text: 'Two.' }], {
      scenario: scenario('lab', { servers }),
    });
    await ask();
    await follow(run, call(), { ...call(), method: 'tools/list', params: {} });
    const [cost] = meterDefinitions(run.trace, servers);
    await ask();

    // Anthropic refuses its own signature once the tools have changed, and is asked again.
    const answered = [received[0], received.at(-1)];
    const sent = answered.map(READ[provider]);
    expect(answered.map(({ tools }) => tools.length)).toEqual([1, pinsDeclarations ? 1 : 2]);
    expect(meterTurns(run.trace.events)).toMatchObject(sent);
    expect(cost).toMatchObject({ isSent: false, total: sent[1].definitions });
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

  it('takes no notice of an extension that is turned off', async () => {
    const servers = [
      { name: 'views', source: viewServer() },
      { name: 'test', source: byHand() },
    ];
    const run = await play(scenario('lab', { servers }));
    await follow(run, { ...call(), method: 'skills/list', params: {} });
    const before = meterDefinitions(run.trace);
    expect(before.map(({ tools }) => tools.length)).toEqual([4]);
    await follow(run, { type: 'prompt', text: 'Go' });
    expect(meterDefinitions(run.trace)).toEqual([{ ...before[0], isSent: true }]);
  });

  it('has of the system prompt only what would go if the server went', async () => {
    const servers = ['test', 'twin'].map((name) => ({ name, source: inlineSource(PARTS) }));
    const { run, ask, received } = await talkTo('anthropic', [{ text: 'Two.' }, { text: 'One.' }], {
      scenario: scenario('lab', { servers }),
    });
    await ask();
    const [, twin] = meterDefinitions(run.trace);
    await follow(run, { type: 'remove-server', server: 'twin' });
    await ask();
    const [both, one] = received.map(READ.anthropic);
    expect(twin.instructions).toBe(both.instructions - one.instructions);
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
