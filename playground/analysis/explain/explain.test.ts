import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SCENARIOS } from '../../content/scenarios';
import { extensionsIn } from '../../protocol/extensions';
import { methodOf } from '../../protocol/message';
import { eventsOf, messages, play, played, scenario } from '../../testing/runs';
import { tour, WELL_BEHAVED } from '../../testing/tours';
import { Trace } from '../../trace/trace';
import { explainStep } from './explain-step';
import { explainField, FIELDS, fieldsIn } from './fields';
import { explainHeader } from './headers';
import { METHOD_WORDS } from './methods';
import { retryOf } from './retry-of';
import { stepOf } from './step-of';

/** Inside these, the keys are a tool's or a peer's own data and not the protocol's. */
const OPAQUE = /^(arguments|structuredContent|\w+Schema|requiredCapabilities)$|Info$/;

function* unexplained(value, path = [], own = fieldsIn(value)) {
  const isAnswer = path[1] === 'inputResponses' && path[3] === 'content';
  if (typeof value !== 'object' || value === null || isAnswer || OPAQUE.test(path.at(-1))) return;
  for (const [key, child] of Object.entries(value)) {
    // In 2025-11-25 the answer to a form is a result.
    if (key === 'content' && 'action' in value) continue;
    if (!Array.isArray(value) && !explainField([...path, key], own)) yield [...path, key].join(' ');
    yield* unexplained(child, [...path, key], own);
  }
}

it.each(SCENARIOS)('explains every protocol field of $id', async (each) => {
  const fields = messages(await played(each)).flatMap((message) => [...unexplained(message)]);
  expect([...new Set(fields)]).toEqual([]);
});

it.each(WELL_BEHAVED)('explains every method, field and header of the %s sample', async (name) => {
  const run = await tour(name, 'http');
  // An extension words its own methods, and tests that.
  const core = messages(run).filter((message) => extensionsIn(message).length === 0);
  const methods = core.flatMap((message) => methodOf(message) ?? []);
  const fields = messages(run).flatMap((message) => [...unexplained(message)]);
  const headers = eventsOf(run, 'wire').flatMap(({ request, response }) =>
    Object.keys((request ?? response)?.headers ?? {}),
  );

  expect(methods.filter((method) => !METHOD_WORDS.has(method))).toEqual([]);
  expect([...new Set(fields)]).toEqual([]);
  expect(headers.filter((header) => !explainHeader(header))).toEqual([]);
});

it('has one entry for each field, so that none hides another', () => {
  const paths = FIELDS.map(([path]) => path);
  expect(paths.filter((path, at) => paths.indexOf(path) !== at)).toEqual([]);
});

it('shows isError as an error, in the result and in the context', async () => {
  const { trace } = await play(scenario('tool-error'));
  const steps = trace.events.map((event, position) => stepOf(trace, event, position));
  expect(steps.filter(({ tone }) => tone === 'error').map(({ label }) => label)).toEqual([
    'isError',
    'tool error',
  ]);
});

it('tells a retry that echoes the state from one that does not', async () => {
  const run = await play(scenario('one-call'));
  const retry = eventsOf(run, 'wire').find(({ message }) => message.params?.requestState);
  const position = run.trace.events.indexOf(retry);
  expect(retryOf(run.trace, retry, position)).toMatchObject({
    before: { id: 1 },
    echoesState: true,
  });

  const altered = structuredClone(retry);
  altered.message.params.requestState += 'x';
  expect(retryOf(run.trace, altered, position).echoesState).toBe(false);
});

it('has short, well-formed words for any JSON', () => {
  const any = fc.jsonValue({ maxDepth: 2 });
  const some = (fields) => fc.oneof(any, fc.record(fields, { requiredKeys: [] }));
  const message = some({
    id: fc.oneof(fc.nat(2), any),
    method: fc.oneof(fc.constantFrom(...METHOD_WORDS.keys(), '__proto__'), any),
    params: some({ name: any, uri: any, requestState: any, progress: any, _meta: any }),
    result: some({ resultType: fc.constantFrom('complete', 'input_required'), tools: any }),
    error: some({ code: fc.oneof(fc.constant(-32022), any), data: some({ supported: any }) }),
  });
  const event = fc.record({ message, from: fc.constantFrom('client', 'server') });

  fc.assert(
    fc.property(fc.array(event), (events) => {
      const trace = new Trace(
        events.map((each) => ({ type: 'wire', server: 's', time: 0, ...each })),
      );
      trace.events.forEach((each, position) => {
        const { text } = explainStep(trace, each, position);
        expect(text.split('`').length % 2).toBe(1);
        expect(text.length).toBeLessThan(700);
        expect(stepOf(trace, each, position).label.length).toBeLessThanOrEqual(80);
      });
    }),
    { seed: 20260728, numRuns: 300 },
  );
});
