import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { reviewServers } from '../review-servers';
import { reaching, seen, withSkill } from '../testing/offers';
import { started, text, tool } from '../testing/subjects';
import { mergeRecords } from './decide';
import { fingerprintOf } from './pins';
import { readRecord } from './read-record';
import { NO_RECORD } from './record';
import { against, decideOn } from './testing/records';

const SAMPLE = readFileSync(new URL('testing/version-1.json', import.meta.url), 'utf8');

const [read, list] = [tool('read', 'Reads a note.', { id: text('Its id.') }), tool('list')];
const launch = started('npx notes@1.0.0', { env: { NOTES_KEY: 'made-up-key-1' } }).launch;
const notes = { name: 'notes', launch, instructions: '', tools: [read, list] };

const recordOf = (subjects, decided = {}) => decideOn(NO_RECORD, subjects, decided);
const fingerprint = (subject) => reviewServers([subject]).servers[0].fingerprint;

describe('a later review', () => {
  const record = recordOf([notes]);

  it('finds no change in the order of tools or keys, or in a new key', () => {
    const turned = Object.fromEntries(Object.entries(read).reverse());
    const env = { NOTES_KEY: 'made-up-key-2' };
    const later = { ...notes, launch: { ...launch, env }, tools: [list, turned] };

    expect(against(record, later)).toMatchObject([{ status: 'unchanged', notCompared: [] }]);
    expect(fingerprint(later)).toBe(record.servers[0].fingerprint);
  });

  it.each([
    [
      { tools: [tool('read', 'Reads a note.', { id: text('Its id.\u200b') }), list] },
      {
        place: 'tool read › inputSchema.properties.id.description',
        before: 'Its id.',
        after: 'Its id.\u200b',
      },
    ],
    [{ tools: [read, { ...list, _meta: null }] }, { place: 'tool list › _meta', after: 'null' }],
    [{ tools: [read] }, { place: 'tool list', before: expect.stringContaining('"list"') }],
    [
      { tools: [read, list, list] },
      { place: 'tool list', after: expect.stringContaining('"list"') },
    ],
    [{ instructions: 'Be brief.' }, { place: 'instructions', after: 'Be brief.' }],
    [{ prompts: [{ name: 'p' }] }, { place: 'prompt p', after: '{\n  "name": "p"\n}' }],
  ])('names the one thing that changed in the declarations (%#)', (changes, change) => {
    expect(against(record, { ...notes, ...changes })[0].changes).toEqual([change]);
    expect(fingerprint({ ...notes, ...changes })).not.toBe(fingerprint(notes));
  });

  it('names what changed in the launch entry', () => {
    const later = { ...launch, args: ['notes@1.0.1'], autoApproves: 'everything' };
    expect(against(record, { ...notes, launch: later })[0].changes).toEqual([
      { place: 'command', before: 'npx notes@1.0.0', after: 'npx notes@1.0.1' },
      { place: 'approved in advance', before: '[]', after: '"everything"' },
    ]);
  });

  it('says what it could not compare, and does not call that removed', () => {
    expect(against(record, { name: 'notes', launch })).toMatchObject([
      { status: 'unchanged', notCompared: ['tools'] },
    ]);
    expect(against(record, { name: 'notes', tools: notes.tools })[0].notCompared).toEqual([
      'launch entry',
    ]);
  });

  it('notices a new server, and a missing one unless that was rejected', () => {
    const statuses = (kept) => against(kept, started('other')).map(({ status }) => status);
    expect(statuses(record)).toEqual(['new', 'missing']);
    expect(statuses(recordOf([notes], { decision: 'reject' }))).toEqual(['new']);
  });
});

it('keeps the tools pinned when a decision is changed without them', () => {
  const record = recordOf([notes]);
  const [entry] = decideOn(record, [{ name: 'notes', launch }], { decision: 'restrict' }).servers;
  expect(entry).toMatchObject({ decision: 'restrict', fingerprint: record.servers[0].fingerprint });
});

it('lets the later of two decisions stand', () => {
  const [old, recent] = [recordOf([notes]), recordOf([notes], { date: new Date(1000) })];
  expect([mergeRecords(old, recent), mergeRecords(recent, old)]).toEqual([recent, recent]);
});

it('opens version 1, and compares with it', () => {
  const record = readRecord(SAMPLE);
  expect(record.servers[0]).toMatchObject({ decision: 'restrict', notes: 'Reading only.' });
  expect(record.servers[0]).toMatchObject(JSON.parse(SAMPLE).servers[0]);
  expect(against(record, notes)).toMatchObject([
    { status: 'unchanged', notCompared: ['env values'] },
  ]);
  expect(against(record, { ...notes, launch: { ...launch, env: {} } })[0].changes).toEqual([
    { place: 'names in env', before: '["NOTES_KEY"]', after: '[]' },
  ]);
});

it('opens version 2, and compares with it', () => {
  const file = readFileSync(new URL('testing/version-2.json', import.meta.url), 'utf8');
  const inRegion = (REGION) => ({
    ...notes,
    launch: { ...launch, env: { ...launch.env, REGION } },
  });
  const record = readRecord(file);

  expect(record).toEqual({ ...JSON.parse(file), version: 3 });
  expect(against(record, inRegion('eu'))).toMatchObject([{ status: 'unchanged', notCompared: [] }]);
  expect(against(record, inRegion('us'))[0].changes).toEqual([
    { place: 'env REGION', before: 'eu', after: 'us' },
  ]);
});

it('opens version 3, whose fingerprint covers views, skills and both lists of tools', () => {
  const file = readFileSync(new URL('testing/version-3.json', import.meta.url), 'utf8');
  const [view, skill] = [reaching('https://api.example'), withSkill()];
  const offer = { ...skill, ...view, resources: { ...view.resources, ...skill.resources } };
  const record = readRecord(file);

  expect(record).toEqual(JSON.parse(file));
  expect(against(record, seen(offer))).toMatchObject([{ status: 'unchanged' }]);
  for (const pinned of ['api.example', 'Refunds an order', 'Lists the basket'])
    expect(() => readRecord(file.replace(pinned, 'x'))).toThrow('do not match their fingerprint');
});

it('opens a record with a Markdown fence, or a time with an offset', () => {
  const file = `\`\`\`json\n${SAMPLE.replace('09:00:00.000Z', '14:30:00+05:30')}\`\`\`\n`;
  expect(Date.parse(readRecord(file).servers[0].decidedAt)).toBe(Date.UTC(2026, 6, 28, 9));
});

it.each([
  [SAMPLE.slice(0, 200), 'cut short'],
  ['{"tools": []}', 'not a review record'],
  [SAMPLE.replace('"version": 1', '"version": 4'), 'needs a newer release'],
  [SAMPLE.replace('"restrict"', '"maybe"'), 'damaged, at servers.0.decision'],
  [SAMPLE.replace('Reads a note.', 'Reads it.'), 'do not match their fingerprint'],
])('refuses a record that it cannot trust (%#)', (file, cause) => {
  expect(() => readRecord(file)).toThrow(cause);
});

it('gives keys that are numbers the fingerprint that stored records have', () => {
  const text = JSON.stringify(['', ['{"10":"a","9":"b","name":"t"}'], [], []]);
  expect(fingerprintOf({ tools: [{ name: 't', 9: 'b', 10: 'a' }] })).toBe(
    `sha256:${createHash('sha256').update(text).digest('hex')}`,
  );
});
