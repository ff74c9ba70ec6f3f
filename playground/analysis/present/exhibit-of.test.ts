import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { record } from '../../content/record';
import { findScenario } from '../../content/scenarios';
import { stepAt } from '../explain/step-of';
import { exhibitOf } from './exhibit-of';
import { fitJson, heightOf } from './fit-json';

const ROOM = { rows: 10, columns: 72 };
const textOf = ({ lead = '', name = '', text, tail = '' }) => lead + name + text + tail;

async function linesAt(id, topic) {
  const trace = await record(id);
  const position = trace.events.findIndex((_, at) => stepAt(trace, at).topic === topic);
  return exhibitOf(findScenario(id), trace, position, ROOM).lines;
}

describe('a slide marks the field that matters', () => {
  it.each([
    ['one-call', 'request:tools/call', '"name": "book_table"', 'jsonrpc'],
    ['one-call', 'input-required', '"resultType": "input_required"', 'requestState'],
    ['one-call', 'retry', '"inputResponses": ', 'book_table'],
    ['version-mismatch', 'error:-32022', '"supported": ', 'jsonrpc'],
    ['lost-session', 'request:tools/call', 'mcp-session-id: ', 'jsonrpc'],
    ['sign-in', 'oauth:step-up', 'scope: ', 'HTTP 403'],
    ['mirrored-headers', 'request:tools/call', 'mcp-param-city: ', 'jsonrpc'],
    ['three-primitives', 'result:server/discover', '"tools": { "listChanged"', 'ttlMs'],
    ['app-view', 'result:tools/list', '"resourceUri": ', 'serverInfo'],
    ['load-a-skill', 'result:skills/list', '"digest": "sha256:', '{ … }'],
    ['skill-folder', 'result:skills/list', '"description": "Claim back', '{ … }'],
  ])('in %s at %s', async (id, topic, marked, unmarked) => {
    const lines = await linesAt(id, topic);
    const textWhere = (isMarked) =>
      lines
        .filter((line) => Boolean(line.isMarked) === isMarked)
        .map(textOf)
        .join('\n');
    expect(textWhere(true)).toContain(marked);
    expect(textWhere(true)).not.toContain(unmarked);
  });
});

it('shows the one character that was changed in a long token', async () => {
  const trace = await record('signed-state');
  const position = trace.events.findIndex(({ forged }) => forged);
  const sent = trace.events[position].message.params.requestState;
  const issued = trace.events[position - 1].original.message.params.requestState;
  const at = [...sent].findIndex((character, at) => character !== issued[at]);

  const { lines } = exhibitOf(findScenario('signed-state'), trace, position, ROOM);
  expect(lines.map(textOf).join('\n')).toContain(sent.slice(at - 5, at + 1));
});

it('fits a result that is a long list in JSON, and quotes one that is words', async () => {
  const lines = await linesAt('scale-list', 'tool-result');
  expect(heightOf(lines, ROOM.columns)).toBeLessThanOrEqual(ROOM.rows);
  expect(lines.map(textOf).join('\n')).toMatch(/Cedar Trading[^]*…$/);
  expect(await linesAt('unused-server', 'tool-result')).toBeUndefined();
});

describe('fitted JSON', () => {
  it('is the value itself, where there is room for all of it', () => {
    const word = fc.stringMatching(/^[a-z"\\ ]{0,8}$/);
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(word, fc.integer(), fc.boolean(), fc.constant(null)),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.dictionary(word, tie('value'), { maxKeys: 4, noNullPrototype: true }),
      ),
    }));
    const property = fc.property(value, (json) => {
      const lines = fitJson(json, ['a'], { rows: 500, columns: 72 });
      expect(JSON.parse(lines.map(textOf).join('\n'))).toEqual(json);
    });
    fc.assert(property, { seed: 5 });
  });

  it('never takes more rows than there are', () => {
    const property = fc.property(fc.jsonValue(), fc.integer({ min: 4, max: 14 }), (json, rows) => {
      const lines = fitJson({ result: json }, ['result'], { rows, columns: 72 });
      expect(heightOf(lines, 72)).toBeLessThanOrEqual(rows);
    });
    fc.assert(property, { seed: 5 });
  });

  it('counts what it leaves out of a long list', () => {
    const tools = Array.from({ length: 5000 }, (_, at) => ({ name: `tool_${at}` }));
    const text = fitJson({ tools }, ['tools'], ROOM).map(textOf).join('\n');
    expect(text).toContain('"tool_0"');
    expect(text).toContain('… 4993 more');
  });
});
