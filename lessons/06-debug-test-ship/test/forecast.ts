import assert from 'node:assert/strict';
import { test } from 'node:test';
import { connect } from './connect';

test('Lisbon has a forecast', async (t) => {
  const client = await connect(t);
  const result = await client.callTool({ name: 'forecast', arguments: { city: 'Lisbon' } });
  assert.deepEqual(result.structuredContent, { sky: 'sunshine', celsius: 29 });
});

test('an unknown city is a tool error', async (t) => {
  const client = await connect(t);
  const result = await client.callTool({ name: 'forecast', arguments: { city: 'Atlantis' } });
  assert.equal(result.isError, true);
});
