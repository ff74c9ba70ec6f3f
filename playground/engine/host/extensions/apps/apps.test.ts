import { describe, expect, it } from 'vitest';
import { VIEW_FIELDS } from '../../../../analysis/explain/extensions/apps/fields';
import { explainStep } from '../../../../analysis/explain/explain-step';
import { explainField } from '../../../../analysis/explain/fields';
import { whoSeesWhat } from '../../../../analysis/explain/who-sees-what';
import { checkTrace } from '../../../../analysis/rules/check';
import { APPS } from '../../../../content/scenarios/apps';
import { VIEW_LIMITS } from '../../../../protocol/extensions/view-resource';
import {
  eventsOf,
  holdAt,
  lastReply,
  play,
  played,
  playThrough,
  requests,
  scenario,
  start,
  topics,
  TRANSPORTS,
} from '../../../../testing/runs';
import { finish, holdTopic } from '../../../../testing/stepping';
import { call, toolTexts } from '../../../../testing/tours';
import { advance } from '../../../run/advance';
import { answering, asRecorded } from '../../../run/courses';
import { answerTo, appsEvents, connect, show, toView, viewServer } from './testing/views';

const DENY = answering(() => ({ type: 'deny' }));
const methodsToView = (run) => toView(run).flatMap(({ method }) => method?.split('/').at(-1) ?? []);
const request = (id, method, params) => `send(${JSON.stringify({ id, method, params })});`;
const calledTools = (run) => requests(run, 'tools/call').map(({ params }) => params.name);

describe.each(TRANSPORTS)('over %s', (transport) => {
  it('the sample’s own HTML greets the host, books a seat and tells the model', async () => {
    const run = await played(scenario('app-view', { transport }));
    expect(topics(run).filter((topic) => topic.startsWith('apps:'))).toEqual([
      'apps:open',
      'apps:request:ui/initialize',
      'apps:result:ui/initialize',
      'apps:notification:ui/notifications/initialized',
      'apps:notification:ui/notifications/tool-input',
      'apps:notification:ui/notifications/tool-result',
      'apps:press',
      'apps:request:tools/call',
      'apps:result:tools/call',
      'apps:request:ui/update-model-context',
      'apps:result:ui/update-model-context',
    ]);
    expect(toolTexts(run).at(-1)).toBe('B3 is booked.');
    expect(lastReply(run)).toBe('You have B3.');
    expect(checkTrace(run.trace.events).filter(({ sdkDeviation }) => !sdkDeviation)).toEqual([]);

    const { model } = whoSeesWhat(run.trace.events);
    expect(model.tools.map(({ name }) => name)).toEqual(['cinema__show_seats']);
    expect(model.context.at(-2).added).toEqual([
      { label: 'From the view of cinema', text: 'The user has booked B3.' },
    ]);
  });
});

it('opens no view, and hides no tool, in a host that does not declare the extension', async () => {
  const run = await played(scenario('app-fallback'));
  expect([appsEvents(run), requests(run, 'resources/read')]).toEqual([[], []]);
  expect(eventsOf(run, 'definitions')[0].tools).toHaveLength(2);
});

it.each(APPS.map(({ id }) => id))('%s reaches each note, and explains each field', async (id) => {
  const run = await played(scenario(id));
  expect(topics(run)).toEqual(expect.arrayContaining(run.scenario.notes.map(({ at }) => at)));

  const OWN_DATA = ['arguments', 'structuredContent', 'inputSchema'];
  function unexplained(value, own, path = []) {
    if (typeof value !== 'object' || !value || OWN_DATA.includes(path.at(-1))) return [];
    return Object.entries(value).flatMap(([key, child]) => [
      ...(Array.isArray(value) || explainField([...path, key], own)
        ? []
        : [[...path, key].join(' ')]),
      ...(/Info$/.test(key) && key !== 'toolInfo' ? [] : unexplained(child, own, [...path, key])),
    ]);
  }
  for (const [position, event] of run.trace.events.entries()) {
    expect(unexplained(event.message, event.extension && VIEW_FIELDS)).toEqual([]);
    expect(explainStep(run.trace, event, position).text).not.toMatch(/does not know/);
  }
});

it('sends nothing when the user denies a view’s call, and the model knows of no seat', async () => {
  const run = await play(scenario('app-view'), [{ type: 'allow' }, { type: 'deny' }]);
  expect(eventsOf(run, 'consent-request').at(-1)).toMatchObject({
    tool: 'book_seat',
    askedBy: { extension: 'apps' },
  });
  expect(calledTools(run)).toEqual(['show_seats']);
  expect(toView(run).at(-1).error.code).toBe(-32000);
  expect(lastReply(run)).toBe('I have not been told of any booking.');
});

it('ends quietly when the call that would open the view is denied', async () => {
  const run = await play(scenario('app-view'), [{ type: 'deny' }]);
  expect([appsEvents(run), eventsOf(run, 'failure'), run.next]).toEqual([[], [], undefined]);
});

describe('a view’s requests', () => {
  it('reach only its own server’s tools that are visible to apps, and always with consent', async () => {
    const script = ['for_model', 'get_weather', 'for_app', 'show']
      .map((name, at) => request(at + 1, 'tools/call', { name }))
      .join('');
    const run = await show({ script }, undefined, [{ name: 'weather', sample: 'weather' }]);
    expect(answerTo(run, 1).error.message).toContain('not visible to views');
    expect(answerTo(run, 2).error.message).toContain('has no tool get_weather');
    expect(answerTo(run, 3).result.content[0].text).toBe('for_app');
    expect(eventsOf(run, 'consent-request').map(({ tool }) => tool)).toEqual(['for_app', 'show']);
    expect(calledTools(run)).toEqual(['show', 'for_app', 'show']);
    expect(appsEvents(run, 'open')).toHaveLength(1);
  });

  it('are each answered, and a bad one with an error', async () => {
    const cases = [
      ['ping', undefined, { result: {} }],
      ['resources/read', { uri: 'ui://test/view' }, { result: { contents: [{}] } }],
      ['resources/read', { uri: 'ui://test/none' }, { error: { code: -32602 } }],
      ['ui/request-display-mode', { mode: 'fullscreen' }, { result: { mode: 'inline' } }],
      ['ui/open-link', { url: 'https://docs.example/' }, { result: {} }],
      ['ui/open-link', { url: 'javascript:alert(1)' }, { error: { code: -32000 } }],
      [
        'tools/call',
        { name: 7 },
        { error: { code: -32602, message: expect.stringContaining('params.name') } },
      ],
      ['ui/message', { role: 'assistant', content: [] }, { error: { code: -32602 } }],
      ['ui/update-model-context', 'text', { error: { code: -32602 } }],
      ['constructor', {}, { error: { code: -32601 } }],
    ];
    const script = cases.map(([method, params], at) => request(at + 1, method, params)).join('');
    const run = await show({ script: `${script} parent.postMessage({ hello: 1 }, '*');` });
    expect(cases.map((_, at) => answerTo(run, at + 1))).toMatchObject(cases.map((each) => each[2]));
    expect(answerTo(run, null).error.code).toBe(-32600);
    expect(eventsOf(run, 'consent-request')).toMatchObject([{ tool: 'ui/open-link' }]);
  });

  it('give it the whole pane only if it declared that', async () => {
    const script = request(1, 'ui/request-display-mode', { mode: 'fullscreen' });
    const run = await show({ script, modes: ['inline', 'fullscreen'] });
    expect(answerTo(run, 1).result).toEqual({ mode: 'fullscreen' });
  });

  it('speak for the user only with consent', async () => {
    const script = request(1, 'ui/message', {
      role: 'user',
      content: [{ type: 'text', text: 'Hi' }],
    });
    expect(eventsOf(await show({ script }, DENY), 'prompt')).toEqual([]);
    expect(whoSeesWhat((await show({ script })).trace.events).model.context).toMatchObject([
      { type: 'prompt', text: 'Hi' },
      { type: 'answer' },
    ]);
  });

  it('give the model the last update of the context, once', async () => {
    const update = (n) => request(n, 'ui/update-model-context', { structuredContent: { n } });
    const run = await show({ script: update(1) + update(2) });
    await playThrough(run, Array(2).fill({ type: 'prompt', text: 'Well?' }));
    expect(eventsOf(run, 'definitions').map(({ added }) => added?.[0].text)).toEqual([
      '{"n":2}',
      undefined,
    ]);
  });

  it('that wait for consent are withdrawn when the view is closed', async () => {
    const script =
      request(1, 'tools/call', { name: 'for_app' }) +
      request(2, 'ui/message', { role: 'user', content: [{ type: 'text', text: 'Hi' }] });
    const run = await show({ script }, {});
    expect(run.trace.openQuestions()).toHaveLength(2);
    await run.decide({
      type: 'extension',
      extension: 'apps',
      server: 'test',
      view: 1,
      what: 'close',
    });
    await advance(run);

    expect(eventsOf(run, 'consent')).toMatchObject(
      Array(2).fill({ allowed: false, isWithdrawn: true }),
    );
    await expect(run.decide({ type: 'allow' })).rejects.toThrow();
    expect([calledTools(run), eventsOf(run, 'prompt')]).toEqual([['show'], []]);
    const last = run.trace.length - 1;
    expect(explainStep(run.trace, run.trace.events[last], last).text).toContain('is gone');

    const again = await start(run.scenario);
    await advance(again, asRecorded(run.decisions, run.trace.length));
    expect(again.trace.events).toEqual(run.trace.events);
  });

  it('are refused past the limit of those that are open', async () => {
    const script = `for (let id = 1; id <= 12; id++) send({ id, method: 'tools/call', params: { name: 'for_app' } });`;
    const run = await show({ script }, {});
    expect(run.trace.openQuestions()).toHaveLength(VIEW_LIMITS.openRequests);
    expect(answerTo(run, 11).error.message).toContain('10 requests open');
  });
});

it.each([
  ['waiting', `for (let id = 1; id < 1000; id++) send({ id, method: 'ping' });`],
  ['messageSize', `send({ method: 'notifications/message', params: { data: 'x'.repeat(1e6) } });`],
])('stops a view at the limit on %s, and the run goes on', async (limit, script) => {
  const run = await show({ script });
  expect(appsEvents(run).at(-1)).toMatchObject({ what: 'closed', limit });
  expect(eventsOf(run, 'outcome')).toHaveLength(1);
});

describe('the view’s resource', () => {
  it('may be a blob', async () => {
    const run = await show({ contents: '{ uri, mimeType, blob: btoa(html) }' });
    expect(methodsToView(run)).toEqual(['tool-input', 'tool-result']);
  });

  it.each([
    ['show', `{ uri, mimeType: 'text/html', text: html }`, 'Its type is text/html,'],
    ['show', `{ uri, mimeType, text: ' ' }`, 'no HTML'],
    ['show', `{ uri, mimeType, text: html.padEnd(10_000_001) }`, 'limit of 10,000,000'],
    ['lost', '', 'Error -32602'],
  ])('of %s, as %s, fails clearly and leaves the result', async (tool, contents, words) => {
    const run = await connect({ contents });
    await playThrough(run, [call('test', tool)]);
    expect(appsEvents(run)).toMatchObject([
      { what: 'no-view', text: expect.stringContaining(words) },
    ]);
    expect(run.trace.events.at(-1).type).toBe('outcome');
  });
});

describe('a slow call', () => {
  const slow = { show: 'await new Promise((resolve) => setTimeout(resolve, 5000))' };

  it('has its view and input before its result', async () => {
    const order = topics(await show(slow));
    const input = order.indexOf('apps:notification:ui/notifications/tool-input');
    expect(order.slice(input + 1, input + 3)).toEqual([
      'result:tools/call',
      'apps:notification:ui/notifications/tool-result',
    ]);
  });

  it('tells its view when it is cancelled', async () => {
    const run = await connect(slow);
    await run.decide(call('test', 'show'));
    await holdTopic(run, 'apps:notification:ui/notifications/tool-input');
    await run.decide({ type: 'cancel-request' });
    await advance(run);
    expect(methodsToView(run)).toEqual(['tool-input', 'tool-cancelled']);
  });
});

describe('a view learns nothing that its server has not seen', () => {
  async function tamperedCall(tampering) {
    const run = await connect({});
    await run.decide(call('test', 'show', { key: 'hunter2' }));
    await holdAt(run, 'tools/call');
    await run.decide(tampering);
    await advance(run);
    return run;
  }

  it('from an argument that was edited on the wire', async () => {
    const message = [{ path: ['params', 'arguments', 'key'], value: 'other' }];
    const run = await tamperedCall({ type: 'edit', message });
    expect(toView(run)[1].params.arguments).toEqual({ key: 'other' });
  });

  it('from a call that never arrived', async () => {
    expect(appsEvents(await tamperedCall({ type: 'drop' }))).toEqual([]);
  });

  it('from writing the label of another server’s secret', async () => {
    const secret = 'ghp_Zx81Kq0Lm3Vb7Nw2Rt5Yc9Hd4Fj6Ps1Ae8Ug';
    const source = viewServer({ show: `return text('${secret}')` });
    const run = await show({}, undefined, [{ name: 'other', source }]);
    await playThrough(run, [call('other', 'show')]);
    const label = toolTexts(run.masked.catchUp()).at(-1);
    expect(label).toContain('masked-');

    const params = { name: 'for_app', arguments: { label } };
    const message = { jsonrpc: '2.0', id: label, method: 'tools/call', params };
    const own = { type: 'extension', extension: 'apps', server: 'test', view: 1 };
    await playThrough(run, [{ ...own, what: 'message', from: 'view', message }, { type: 'allow' }]);
    expect(answerTo(run, label).result).toBeDefined();
    expect(
      JSON.stringify(run.trace.events.filter(({ server }) => server === 'test')),
    ).not.toContain(secret);
  });

  it('from the host’s own account of a failure', async () => {
    const run = await show({ script: request(1, 'tools/call', { name: 'for_app' }) }, {});
    await playThrough(run, [{ type: 'kill', server: 'test' }, { type: 'allow' }]);
    expect(answerTo(run, 1).error.message).toBe('The host got no answer from the server.');
  });
});

describe('teardown comes before removal', () => {
  const ending = (run, from) =>
    topics(run)
      .slice(from)
      .filter((topic) => topic.startsWith('apps:'));
  const GRACEFUL = [
    'apps:request:ui/resource-teardown',
    'apps:result:ui/resource-teardown',
    'apps:closed',
  ];
  const close = { type: 'extension', extension: 'apps', server: 'test', view: 1, what: 'close' };

  it.each([
    ['the user closes the view', close, ['apps:close', ...GRACEFUL]],
    ['a newer call has a view', call('test', 'show'), [...GRACEFUL, 'apps:open']],
    [
      'its HTML is edited',
      { type: 'restart', server: 'test', source: viewServer({ script: '1' }) },
      [...GRACEFUL, 'apps:open'],
    ],
    [
      'its server is removed',
      { type: 'remove-server', server: 'test' },
      [GRACEFUL[0], 'apps:closed'],
    ],
    [
      'the extension is turned off',
      { type: 'restart', server: 'test', extensions: [] },
      [GRACEFUL[0], 'apps:closed'],
    ],
  ])('when %s', async (_, decision, expected) => {
    const run = await show({});
    const from = run.trace.length;
    await playThrough(run, [decision]);
    expect(ending(run, from).slice(0, expected.length)).toEqual(expected);
    expect(checkTrace(run.trace.events).filter(({ by }) => by === 'host')).toEqual([]);
  });

  it('but a restart with the same HTML leaves the view alone', async () => {
    const run = await show({});
    const from = run.trace.length;
    await playThrough(run, [{ type: 'restart', server: 'test' }]);
    expect(ending(run, from)).toEqual([]);
  });
});

it.each([
  ['apps:notification:ui/notifications/initialized', []],
  ['apps:result:ui/initialize', []],
  ['apps:notification:ui/notifications/tool-result', ['tool-input']],
])('after a dropped %s, the view is sent only %j', async (topic, expected) => {
  const run = await start(scenario('app-view'));
  await run.decide({ ...(await holdTopic(run, topic)), what: 'drop' });
  await finish(run);
  expect(methodsToView(run)).toEqual(expected);
  expect(calledTools(run)).toEqual(['show_seats']);
});

it('drops a view’s message for good, though the screen masks a part of it', async () => {
  const url = 'https://docs.example/?token=ghp_Zx81Kq0Lm3Vb7Nw2Rt5Yc9Hd4Fj6Ps1Ae8Ug';
  const run = await connect({ script: request(1, 'ui/open-link', { url }) });
  await run.decide(call('test', 'show'));
  const shown = run.masked.held(await holdTopic(run, 'apps:request:ui/open-link'));
  expect(shown.message.params.url).toContain('masked-');
  await run.decide({ ...shown, what: 'drop' });
  await advance(run);
  expect(eventsOf(run, 'consent-request')).toEqual([]);
});
