import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { METHOD_WORDS } from '../../analysis/explain/methods';
import { extensionsIn } from '../../protocol/extensions';
import { loadOfficialSchema, SCHEMA_DIR } from '../../testing/official-schema';
import { isMcp, play, played, scenario, TRANSPORTS } from '../../testing/runs';
import { tour, WELL_BEHAVED } from '../../testing/tours';
import { GALLERY } from '../samples';
import { SCENARIOS } from '.';

const ERROR_TYPES = {
  [-32021]: 'MissingRequiredClientCapabilityError',
  [-32022]: 'UnsupportedProtocolVersionError',
};

// The first ends before a server has answered in MCP, and the second makes a method up.
const LEFT_OUT = ['wrong-issuer', 'unknown-method'];
const MODERN_SCENARIOS = SCENARIOS.filter(
  ({ id, client, servers }) =>
    !LEFT_OUT.includes(id) && !client?.era && !servers.some(({ era }) => era),
);
const MODERN_SAMPLES = GALLERY.filter(({ name, era }) => WELL_BEHAVED.includes(name) && !era);

describe.skipIf(!SCHEMA_DIR)('against the official schema in MCP_SCHEMA_DIR', () => {
  const official = SCHEMA_DIR && loadOfficialSchema();

  // The schema's own response types take any result that has a `resultType`, so branch on it here.
  function complaints(message, request) {
    const { check, typeOf } = official;
    // The schema has only the envelope of an extension's own methods.
    if (extensionsIn(request ?? message).length > 0)
      return check(message.method ? 'JSONRPCRequest' : 'JSONRPCResponse', message);
    if (message.method) return check(typeOf(message.method), message);
    if (message.error) {
      return check(ERROR_TYPES[message.error.code] ?? 'JSONRPCErrorResponse', message);
    }
    const type = {
      complete: typeOf(request.method).replace(/Request$/, 'Result'),
      input_required: 'InputRequiredResult',
      task: 'Result',
    }[message.result.resultType];
    return [...check('JSONRPCResultResponse', message), ...check(type, message.result)];
  }

  function complaintsAbout({ trace }) {
    const checked = trace.events.flatMap((event, position) =>
      event.type === 'wire' && isMcp(event)
        ? [complaints(event.message, trace.requestFor(event, position)?.event.message)]
        : [],
    );
    expect(checked.length).toBeGreaterThanOrEqual(4);
    return checked.flat();
  }

  describe.each(TRANSPORTS)('over %s', (transport) => {
    it.each(MODERN_SCENARIOS.map(({ id }) => id))('every message of %s is valid', async (id) => {
      expect(complaintsAbout(await played(scenario(id, { transport })))).toEqual([]);
    });

    it.each(MODERN_SAMPLES)('every message of the $name sample is valid', async ({ name }) => {
      expect(complaintsAbout(await tour(name, transport))).toEqual([]);
    });

    it.each(['decline', 'cancel'])('every message after a %s is valid', async (type) => {
      const run = await play(scenario('one-call', { transport }), [{ type: 'allow' }, { type }]);
      expect(complaintsAbout(run)).toEqual([]);
    });
  });

  it('has words for every method in the schema', () => {
    const schema = readFileSync(join(SCHEMA_DIR, 'schema.json'), 'utf8');
    const methods = Object.values(JSON.parse(schema).$defs).flatMap(
      ({ properties }) => properties?.method?.const ?? [],
    );
    expect(methods).toContain('subscriptions/listen');
    expect(methods.filter((method) => !METHOD_WORDS.has(method))).toEqual([]);
  });

  it('notices a request without _meta, and a result without content', () => {
    const request = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'x' } };
    const response = { jsonrpc: '2.0', id: 1, result: { resultType: 'complete' } };
    expect(complaints(request).join()).toContain('_meta');
    expect(complaints(response, request).join()).toContain('content');
  });
});
