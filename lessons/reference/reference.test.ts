import { readFileSync } from 'node:fs';
import { STATUS_CODES } from 'node:http';
import { join } from 'node:path';
import { createParser } from 'eventsource-parser';
import { describe, expect, it } from 'vitest';
import { wireExample } from '../../components/reference/wire-example';
import { isMoment } from '../../playground/analysis/explain/step';
import { positionOf, stepAt } from '../../playground/analysis/explain/step-of';
import { REFERENCE_SCENARIOS } from '../../playground/content/scenarios/reference';
import { advance } from '../../playground/engine/run/advance';
import { toStop } from '../../playground/engine/run/courses';
import { pick } from '../../playground/protocol/json';
import { SCHEMA_DIR } from '../../playground/testing/official-schema';
import { play, played, scenario, start, topics } from '../../playground/testing/runs';
import { isEventStream, wireText } from '../../playground/trace/wire-text';
import { REFERENCE } from '.';
import { methods } from './methods';
import { statuses } from './statuses';

const headerNames = ({ request, response }) =>
  Object.keys((request ?? response)?.headers ?? {}).map((name) =>
    name.replace(/^mcp-param-.+/, 'mcp-param-{name}'),
  );

const wordsIn = ({ message }) => JSON.stringify(message).split('"');

const ENTRIES = REFERENCE.flatMap(({ entries = [] }) => entries);

async function eventAt(link, transport?) {
  const found = scenario(link.scenario);
  const run = await start({ ...found, transport: transport ?? found.transport });
  await advance(run, toStop({ after: link }));
  expect(isMoment(stepAt(run.trace, run.trace.length - 1), link)).toBe(true);
  return run.trace.events.at(-1);
}

/** For each section, the names of its kind that an event holds. */
const NAMES_IN = {
  messages: wordsIn,
  transports: wordsIn,
  'tasks-extension': wordsIn,
  apps: wordsIn,
  'skills-extension': wordsIn,
  methods: ({ message }) => ('id' in message ? [message.method] : []),
  'input-requests': ({ message }) =>
    Object.values(message.result.inputRequests).map(({ method }) => method),
  notifications: ({ message }) => ('id' in message ? [] : [message.method]),
  meta: ({ message }) => Object.keys((message.params ?? message.result)._meta),
  headers: headerNames,
  errors: ({ message }) => [String(message.error.code)],
  removed: (event) => [event.message.method, ...headerNames(event)],
};

describe.each(REFERENCE.filter(({ entries }) => entries))('$id', ({ id, entries }) => {
  const shown = ['removed', 'sdk-errors'].includes(id) ? entries.filter(({ run }) => run) : entries;

  it.each(shown)('$name is in the step that its link opens', async ({ name, isTopic, run }) => {
    const event = await eventAt(run);
    if (isTopic) return;
    const isHeader = ['headers', 'removed'].includes(id);
    expect(NAMES_IN[id](event)).toContain(isHeader ? name.toLowerCase() : name);
  });
});

describe.each(statuses.statuses)('HTTP $status', ({ status, reason, causes }) => {
  it.each(causes)('$when', async ({ body, run }) => {
    const event = await eventAt(run, 'http');
    expect([event.response.status, reason]).toEqual([status, STATUS_CODES[status]]);
    const seen = [
      event.message?.error?.code,
      event.message?.result && 'A result',
      isEventStream(event.response.headers) ? 'A stream' : wireText(event) === '' && 'Empty',
    ];
    if (body !== 'Any') expect(seen).toContain(body);
  });
});

it.each(ENTRIES.flatMap(({ name, examples = [] }) => examples.map((each) => ({ name, ...each }))))(
  '$name has its example: $title',
  async (example) => {
    const { trace } = await played(scenario(example.scenario));
    const { message } = trace.events[positionOf(trace, example)];
    expect(pick(message, ...(example.field?.split('.') ?? []))).toBeTypeOf('object');
  },
);

it('shows a request and its own result for each method', async () => {
  for (const { name, examples } of methods.entries) {
    const { trace } = await played(scenario(examples[0].scenario));
    const [request, result] = examples.map((each) => positionOf(trace, each));
    expect([trace.messageAt(request).method, trace.answerTo(request)]).toEqual([name, result]);
  }
});

describe('an example of the wire', () => {
  const textsOf = (name) =>
    Promise.all(
      ENTRIES.find((entry) => entry.name === name).examples.map(async (example) =>
        wireExample((await played(scenario(example.scenario))).trace, example),
      ),
    );

  it('is one line each way on stdio', async () => {
    for (const text of await textsOf('stdio')) expect(text).toMatch(/^\{.+\}\n$/);
  });

  it('is a whole exchange over HTTP', async () => {
    const [request, response] = await textsOf('Streamable HTTP');
    expect(request).toMatch(/^POST \/mcp HTTP\/1.1\n(.+: .+\n)+\n\{.+\}$/);
    expect(request).toContain('\nmcp-param-city: =?base64?S8O2bG4=?=\n');
    expect(response).toMatch(/^HTTP\/1.1 200 OK\n(.+: .+\n)+\n\{"result".+\}$/);
  });

  it('is a stream that an SSE parser reads, with the response last', async () => {
    const [, response] = await textsOf('SSE stream');
    const messages = [];
    createParser({ onEvent: ({ data }) => messages.push(JSON.parse(data)) }).feed(
      response.slice(response.indexOf('\n\n')),
    );
    expect(messages.map(({ method, result }) => method ?? result.resultType)).toEqual([
      ...Array(3).fill('notifications/progress'),
      'complete',
    ]);
  });
});

it.each(REFERENCE_SCENARIOS)('every note of $id is about a step that happens', async (each) => {
  const { trace } = await played(each);
  const steps = trace.events.map((_, position) => stepAt(trace, position));
  expect(each.notes.filter((note) => !steps.some((step) => isMoment(step, note)))).toEqual([]);
});

it('logs only for the call that asked', async () => {
  const steps = topics(await play(scenario('logs-and-traces')));
  expect(steps.filter((topic) => /result:tools.call|notification/.test(topic))).toEqual([
    'notification:notifications/message',
    'result:tools/call',
    'result:tools/call',
  ]);
});

describe.skipIf(!SCHEMA_DIR)('against the official schema in MCP_SCHEMA_DIR', () => {
  const types =
    SCHEMA_DIR && JSON.parse(readFileSync(join(SCHEMA_DIR, 'schema.json'), 'utf8')).$defs;
  const inSchema = (read) => new Set(Object.entries(types).flatMap(read));
  const listed = (...ids) =>
    new Set(
      REFERENCE.filter(({ id }) => ids.includes(id)).flatMap(({ entries }) =>
        entries.map(({ name }) => name),
      ),
    );

  it('lists exactly its methods', () => {
    expect(listed('methods', 'input-requests', 'notifications')).toEqual(
      inSchema(([, { properties }]) => properties?.method?.const ?? []),
    );
  });

  it.each(ENTRIES.flatMap(({ shapes = [] }) => shapes))(
    'gives the fields of $type, and which are required',
    ({ type, fields }) => {
      const { properties, required = [] } = types[type];
      const names = Object.keys(properties).map((name) =>
        required.includes(name) ? name : `${name}?`,
      );
      // Nearly everything may have a `_meta`, which has its own section.
      expect(Object.keys(fields).sort()).toEqual(names.filter((name) => name !== '_meta?').sort());
    },
  );

  it('lists exactly its error codes', () => {
    expect(listed('errors')).toEqual(
      inSchema(([, type]) => JSON.stringify(type).match(/(?<="const":)-32\d+/g) ?? []),
    );
  });

  it('lists its `_meta` keys, and the three that only the prose reserves', () => {
    const keys = inSchema(([name, { properties = {} }]) =>
      name.endsWith('MetaObject') ? Object.keys(properties) : [],
    );
    expect(listed('meta')).toEqual(new Set([...keys, 'traceparent', 'tracestate', 'baggage']));
  });
});
