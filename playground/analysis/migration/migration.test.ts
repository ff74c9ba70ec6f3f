import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { removed } from '../../../lessons/reference/removed';
import { played, scenario } from '../../testing/runs';
import { Trace } from '../../trace/trace';
import {
  bare,
  call as newCall,
  discovered,
  done,
  error,
  form,
  logged,
  notification,
  oldResult,
  request,
  tool,
  unsupported,
} from '../rules/testing/messages';
import {
  client,
  connect,
  event,
  exchange,
  forged,
  handshake,
  log,
  oldPost,
  respond,
  server,
  stdio,
  STREAM,
} from '../rules/testing/traces';
import { CHANGES } from './changes';
import { migrationsIn, wordEvidence } from './migration';

const listsOf = (...events) => migrationsIn(new Trace(log(events)));
const opening = (declared = {}) => handshake('2025-11-25', { server: declared });
const itemOf = (id, ...events) => listsOf(events)[0].items.find((item) => item.id === id);
const evidenceOf = (id, ...events) => itemOf(id, opening(), events)?.evidence.map(wordEvidence);

const call = (id, name = 'echo', params = {}) => bare(id, 'tools/call', { name, ...params });
const served = (method) => exchange(bare(1, method), oldResult(1));
const listed = (...tools) => exchange(bare('l', 'tools/list'), oldResult('l', { tools }));
const asks = (method, params) => server(bare('q', method, params));
const tells = (name) => server(notification(name));
const failing = (code) => exchange(call(1), error(1, code));
const get = (headers) => [
  oldPost(undefined, headers, { method: 'GET' }),
  respond(undefined, 200, STREAM),
];
const refusal = exchange(request(0, 'server/discover'), error(0, -32601));
const discovery = exchange(request(0, 'server/discover'), discovered(0, {}));
const issuer = (fields) => ({
  ...server({ registration_endpoint: 'https://as.example/register', ...fields }),
  peer: 'authorization-server',
});

/** A name on the wire, the change that it is evidence of, and traffic that has it. */
const SIGNS = [
  ['initialize', 'handshake', []],
  ['Mcp-Session-Id', 'session', [oldPost(call(1))]],
  ['elicitation/create', 'server-requests', asks('elicitation/create', form().params)],
  ['acme/confirm', 'server-requests', asks('acme/confirm')],
  ['elicitationId', 'url-elicitation', asks('elicitation/create', { elicitationId: '1' })],
  ['notifications/elicitation/complete', 'url-elicitation', tells('elicitation/complete')],
  ['-32042', 'url-elicitation', failing(-32042)],
  ['resources/subscribe', 'resource-subscriptions', served('resources/subscribe')],
  ['resources/unsubscribe', 'resource-subscriptions', served('resources/unsubscribe')],
  ['notifications/resources/updated', 'resource-subscriptions', tells('resources/updated')],
  ['notifications/prompts/list_changed', 'list-changes', tells('prompts/list_changed')],
  ['GET', 'get-stream', get({})],
  ['Last-Event-ID', 'resumption', get({ 'last-event-id': '1' })],
  ['logging/setLevel', 'log-level', served('logging/setLevel')],
  ['notifications/message', 'log-level', server(logged)],
  ['ping', 'ping', served('ping')],
  ['ping', 'ping', asks('ping')],
  ['notifications/roots/list_changed', 'roots-changed', client(notification('roots/list_changed'))],
  ['tasks/result', 'tasks', served('tasks/result')],
  ['task', 'tasks', exchange(call(1, 'echo', { task: {} }), oldResult(1, { task: {} }))],
  ['-32002', 'not-found-code', failing(-32002)],
  ['-32050', 'reserved-error-codes', failing(-32050)],
  ['batch', 'batches', server([oldResult(1), oldResult(2)])],
  ['resultType', 'result-fields', exchange(call(1), oldResult(1))],
  ['ttlMs', 'result-fields', listed()],
  ['Mcp-Method', 'request-headers', [oldPost(call(1)), respond(oldResult(1))]],
  ['notifications/message', 'logging', server([logged])],
  ['sampling/createMessage', 'sampling', asks('sampling/createMessage')],
  [
    'allServers',
    'include-context',
    asks('sampling/createMessage', { includeContext: 'allServers' }),
  ],
  ['roots/list', 'roots', asks('roots/list')],
  ['endpoint', 'http-sse', [get({}), event('event: endpoint\r\ndata: /messages\r\n\r\n')]],
  ['registration', 'dynamic-registration', issuer({})],
];

describe('the evidence', () => {
  it.each(SIGNS)('has %s under %s', (name, id, events) => {
    expect(evidenceOf(id, events).join(' ')).toContain(name);
  });

  it('is tested for every change, and for all that the reference lists as gone', () => {
    expect(new Set(SIGNS.map(([, id]) => id))).toEqual(new Set(Object.keys(CHANGES)));
    const unlisted = removed.entries.filter(
      ({ name }) => !SIGNS.some(([each]) => each.startsWith(name.replace('*', ''))),
    );
    // That one is the end of the handshake, which has its item.
    expect(unlisted.map(({ name }) => name)).toEqual(['notifications/initialized']);
  });

  it.each([
    ['a refused request', 'log-level', exchange(bare(1, 'logging/setLevel'), error(1, -32601))],
    ['a refused GET', 'get-stream', [get({})[0], respond(undefined, 405)]],
    ['the GET of HTTP+SSE', 'get-stream', [get({}), event('event: endpoint\ndata: /m\n\n')]],
    ['a GET that resumes', 'get-stream', get({ 'last-event-id': '1' })],
    ['a code that is still free', 'reserved-error-codes', failing(-32001)],
    ['what the learner forged', 'roots', forged(asks('roots/list'))],
    [
      'a tool that forbids tasks',
      'tasks',
      listed(tool({ execution: { taskSupport: 'forbidden' } })),
    ],
    [
      'registration as a fallback',
      'dynamic-registration',
      issuer({ client_id_metadata_document_supported: true }),
    ],
  ])('leaves out %s', (_, id, events) => {
    expect(evidenceOf(id, events)).toBeUndefined();
  });

  it('tells what is declared from what is used', () => {
    const declared = {
      logging: {},
      tasks: {},
      tools: { listChanged: true },
      resources: { subscribe: true },
    };
    const uses = (...events) => listsOf(events)[0].items.map(({ id, isUsed }) => [id, isUsed]);
    expect(uses(opening(declared), tells('tools/list_changed'))).toEqual([
      ['handshake', true],
      ['resource-subscriptions', false],
      ['list-changes', true],
      ['tasks', false],
      ['logging', false],
    ]);
    expect(uses(opening({ resources: { subscribe: false, listChanged: false } }))).toEqual([
      ['handshake', true],
    ]);
    expect(itemOf('resumption', opening(), event('id: 1\ndata: \n\n')).isUsed).toBe(false);
  });

  it('names the call that was open, and only as surely as stdio shows it', () => {
    const asked = asks('roots/list');
    const events = [client(call(1, 'a')), asked, asked, client(call(2, 'b')), asked];
    const ending = [
      server(oldResult(1)),
      client(notification('cancelled', { requestId: 2 })),
      asked,
    ];
    expect(evidenceOf('roots', events, ending)).toEqual([
      'During `tools/call a`, the server sent `roots/list` (2 times).',
      'During `tools/call a` or `tools/call b`, the server sent `roots/list`.',
      'The server sent `roots/list`.',
    ]);
    expect(evidenceOf('roots', client(call(1)), connect(), asked)).toEqual([
      'The server sent `roots/list`.',
    ]);
  });

  it('names the call of its own stream over HTTP, and points at its step', () => {
    const calls = [oldPost(call(1, 'a')), oldPost(call(2, 'b'), {}, { number: 2 })];
    expect(
      itemOf('roots', opening(), calls, event(bare('q', 'roots/list'))).evidence,
    ).toMatchObject([
      { text: 'During `tools/call a`, the server sent `roots/list`.', position: 5 },
    ]);
  });
});

describe('a list', () => {
  it.each([
    ['of 2026-07-28', stdio(exchange(newCall(1), logged, done(1)))],
    ['of 2026-07-28, in an excerpt', [server(logged), server(done(1))]],
    ['that refuses the handshake', exchange(bare(1, 'initialize'), unsupported(1))],
    ['that speaks both, the newer first', [discovery, connect(), opening()]],
    ['that speaks both, the older first', [opening(), connect(), discovery]],
    ['that was only slow', [discovery[0], opening()[0][0], discovery[1], opening()[0][1]]],
    ['that was migrated meanwhile', [refusal, opening(), connect(), discovery]],
    ['of a later revision', handshake('2027-03-01')],
    ['that never answered', opening()[0][0]],
  ])('is not made for a server %s', (_, events) => {
    expect(listsOf(events)).toEqual([]);
  });

  it.each([
    ['whose code became older', [discovery, connect(), refusal, opening()]],
    ['in an excerpt', exchange(call(1), oldResult(1))],
    ['that names 2026-07-28 in a handshake', [refusal, handshake('2026-07-28')]],
  ])('is made for a server %s', (_, events) => {
    expect(listsOf(events)).toHaveLength(1);
  });

  it('is made for each older server, from its own traffic', () => {
    const of = (name, ...events) => log(events).map((each) => ({ ...each, server: name }));
    const lists = listsOf(
      of('a', opening()),
      of('new', discovery),
      of('b', opening(), asks('ping')),
    );
    expect(lists.map(({ server, items }) => [server, items.map(({ id }) => id)])).toEqual([
      ['a', ['handshake']],
      ['b', ['handshake', 'ping']],
    ]);
  });

  it('says what the traffic cannot show', () => {
    const tools = listed(...['a', 'b', 'c'].map((name) => tool({ name })));
    const calls = [
      exchange(call(1, 'a'), oldResult(1)),
      exchange(call(2, 'b'), oldResult(2, { isError: true })),
      exchange(call(3, 'unlisted'), oldResult(3, { isError: true })),
    ];
    const said = (...events) => listsOf(events)[0].unseen.join('\n');
    expect(said(refusal, opening(), tools, calls)).toMatch(
      /^State kept per connection[^]*not called: `c`\.\n.*when they succeed: `b`\./,
    );
    expect(said(opening())).toMatch(/^Whether the server speaks 2026-07-28 too/);
  });

  it('is the same, however often it was asked for as the trace grew', () => {
    const events = log(opening(), asks('ping'), asks('ping'), listed(tool()));
    const growing = new Trace();
    for (const each of events) {
      growing.append(each);
      migrationsIn(growing);
    }
    expect(migrationsIn(growing)).toEqual(listsOf(events));
  });

  it('is made for the sample that keeps a session', async () => {
    const [{ items }] = migrationsIn((await played(scenario('older-server'))).trace);
    expect(items.map(({ id }) => id)).toEqual(expect.arrayContaining(['handshake', 'session']));
  });

  it('can be made of any JSON', () => {
    const any = fc.jsonValue({ maxDepth: 2 });
    const result = fc.record({ capabilities: any, protocolVersion: any, tools: any });
    const method = fc.constantFrom('initialize', 'tools/list', 'tools/call', 'constructor');
    const fields = {
      id: fc.constant(1),
      method,
      params: any,
      result: fc.oneof(any, result),
      error: any,
    };
    const message = fc.oneof(any, fc.record(fields, { requiredKeys: ['id'] }));
    const sent = fc.tuple(fc.constantFrom(client, server), message).map(([by, each]) => by(each));
    fc.assert(
      fc.property(fc.array(sent), (events) => {
        const texts = listsOf(opening(), events).flatMap(({ items }) =>
          items.flatMap(({ evidence }) => evidence.map(wordEvidence)),
        );
        expect(texts.filter((text) => text.includes('\n'))).toEqual([]);
      }),
      { seed: 1 },
    );
  });
});
