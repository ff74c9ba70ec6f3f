import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { checkTrace } from '../../analysis/rules/check';
import sources from '../../generated/sources';
import { eventsOf, messages, playThrough, requests, TRANSPORTS } from '../../testing/runs';
import { ask, call, submit, toolTexts, tour, TOURS, wait, WELL_BEHAVED } from '../../testing/tours';
import { CONTENT } from '..';
import { GALLERY } from '.';

const FOLDERS = readdirSync(import.meta.dirname, { withFileTypes: true })
  .flatMap((entry) => (entry.isDirectory() ? entry.name : []))
  .sort();

function results(run, field) {
  return messages(run, 'server').flatMap(({ result }) => (result?.[field] ? [result[field]] : []));
}

function notifications(run) {
  return messages(run, 'server').flatMap(
    ({ method }) => method?.replace('notifications/', '') ?? [],
  );
}

/** What a sample's tour has to show. One that is not here must only end without a failure. */
const SHOWS = {
  weather: (run) => {
    expect(results(run, 'structuredContent')).toEqual([{ sky: 'sunshine', celsius: 29 }]);
  },
  tides: (run) => {
    expect(toolTexts(run)).toEqual(['High tide at Oban is at 05:40.']);
  },
  vague: (run) => {
    expect(toolTexts(run)).toEqual(['Bad input.', '340']);
  },
  kitchen: (run) => {
    expect(results(run, 'contents').map(([{ text }]) => text)).toEqual([
      'flour, milk, rice, eggs',
      expect.stringContaining('saffron'),
    ]);
    expect(results(run, 'messages')).toMatchObject([
      [{ content: { text: 'Plan a dinner for Ada. I have flour, milk, rice, eggs.' } }],
    ]);
  },
  trains: (run) => {
    expect(results(run, 'isError')).toEqual([true]);
    expect(toolTexts(run).join()).toMatch(/Did you mean "Köln Hbf".*leaves at 09:42/);
  },
  calendar: (run) => {
    expect(results(run, 'structuredContent')).toMatchObject([{ date: '2026-07-30' }]);
  },
  wiki: (run) => {
    expect(results(run, 'completion').map(({ values }) => values)).toEqual([
      ['welcome', 'wifi'],
      ['1', '2'],
    ]);
    expect(results(run, 'messages')[0]).toMatchObject([
      { content: { resource: { uri: 'wiki://pages/wifi' } } },
      { content: { text: 'Translate this page into French.' } },
    ]);
    expect(results(run, 'contents').map(([{ text }]) => text)).toEqual([
      'Lunch is at one.',
      'Hello.',
    ]);
    expect(eventsOf(run, 'failure')).toMatchObject([{ text: expect.stringContaining('rev=9') }]);
    expect(results(run, 'resources').map(({ length }) => length)).toEqual([3, 4]);

    // Nothing is said of the page that nobody watches, or of the write after cancelling.
    expect(toolTexts(run)).toHaveLength(3);
    expect(notifications(run)).toEqual([
      'subscriptions/acknowledged',
      'resources/updated',
      'resources/list_changed',
    ]);
  },
  tuner: (run) => {
    const [blocks] = results(run, 'content');
    expect(blocks.map(({ type }) => type)).toEqual([
      'text',
      'image',
      'audio',
      'resource_link',
      'resource',
    ]);
    const [, image, audio, link] = blocks;
    expect(results(run, 'contents')).toMatchObject([[{ uri: link.uri, blob: image.data }]]);
    expect(atob(image.data)).toMatch(/^.PNG.*IHDR.*IDAT.*IEND.{4}$/s);

    const wav = Buffer.from(audio.data, 'base64');
    expect(wav.toString('latin1')).toMatch(/^RIFF.{4}WAVEfmt .{20}data/s);
    expect([wav.readUInt32LE(4), wav.readUInt32LE(40)]).toEqual([wav.length - 8, wav.length - 44]);
  },
  restaurant: (run) => {
    expect(toolTexts(run)).toEqual(['Table for 2 booked for Friday at 18:00, on the terrace.']);
  },
  ferry: (run) => {
    // Four minutes on, a new quote would be €42.
    expect(toolTexts(run)).toEqual(['Sold: a lounge seat to Hirtshals, €38.']);
  },
  parcel: (run) => {
    expect(results(run, 'inputRequests').map(Object.keys)).toEqual([
      ['address', 'box'],
      ['payment'],
    ]);
    expect(toolTexts(run)).toEqual(['Sent a book to Kim in Osaka. The recipient pays €14.']);
  },
  shop: (run) => {
    expect(toolTexts(run).at(-1)).toBe('Ordered 2 × green tea, €12 in all.');
  },
  cloakroom: (run) => {
    expect(toolTexts(run).at(-1)).toBe('Here is your red raincoat.');
  },
  backup: (run) => {
    expect(notifications(run)).toEqual(['progress', 'progress']);
    expect(toolTexts(run)).toEqual(['Backed up photos, notes.']);
  },
  cafe: (run) => {
    expect(notifications(run)).toEqual(['subscriptions/acknowledged', 'tools/list_changed']);
    expect(results(run, 'tools').map(({ length }) => length)).toEqual([2, 2, 1, 2, 2, 2]);
    expect(toolTexts(run)).toEqual(['Your toast is on its way.', 'Your soup is on its way.']);
    expect(eventsOf(run, 'failure')).toMatchObject([{ text: expect.stringContaining('toast') }]);
  },
  depot: (run) => {
    const cities = eventsOf(run, 'wire').flatMap(
      ({ request }) => request?.headers['mcp-param-city'] ?? [],
    );
    expect(cities).toEqual(['Bergen', '=?base64?S8O2bG4=?=']);
    expect(toolTexts(run)).toEqual(['Bergen has 860 umbrellas.', 'Köln has 120 umbrellas.']);
  },
  printer: (run) => {
    expect(toolTexts(run)).toEqual(['Printed "Plum jam".']);
  },
  harbour: (run) => {
    expect(toolTexts(run)).toEqual(['2 berths are free.']);
    expect(results(run, 'messages')).toMatchObject([
      [{ content: { text: 'Draft the night report.' } }],
    ]);
    expect(messages(run, 'server').at(-1).error.code).toBe(-32603);
  },
  scribe: (run) => {
    expect(toolTexts(run)).toEqual(['Suggested title: A Wet Walk', 'file:///home/ada/stories']);
  },
  billing: (run) => {
    expect(toolTexts(run)).toEqual(['Invoice 1042 is paid: €48 for piano tuning.']);
  },
  todos: (run) => {
    expect(eventsOf(run, 'page')).toHaveLength(2);
    expect(toolTexts(run).at(-1)).toContain('Buy stamps');
  },
  studio: (run) => {
    expect(toolTexts(run)).toEqual(['{"file":"Tides (4K).mp4"}']);
  },
  farm: (run) => {
    expect(toolTexts(run)).toEqual(['Tides.mp4']);
  },
  chores: (run) => {
    expect(new Set(results(run, 'status'))).toEqual(
      new Set(['working', 'completed', 'failed', 'input_required']),
    );
  },
  tally: (run) => {
    expect(messages(run, 'client').slice(0, 2)).toMatchObject([
      { method: 'server/discover' },
      { method: 'initialize' },
    ]);
    expect(toolTexts(run)).toEqual(['The total is 3.', 'The total is 7.', 'The total is 0.']);
  },
};

it('has a server, and an entry in the index, for each folder', () => {
  const names = GALLERY.map(({ name }) => name).sort();
  const files = Object.keys(sources).filter((name) => !name.startsWith('case/'));
  expect(names).toEqual(FOLDERS);
  expect(names).toEqual(files.sort());
});

it.each(FOLDERS)('%s has a tour', (name) => {
  expect(TOURS[name] ?? [], `Export a \`tour\` from ${name}/sample.ts`).not.toEqual([]);
});

it('offers no prompt twice', () => {
  const prompts = CONTENT.scripts.map(({ prompt }) => prompt);
  expect(prompts).toEqual([...new Set(prompts)]);
});

describe.each(TRANSPORTS)('over %s', (transport) => {
  it.each(WELL_BEHAVED)('%s shows what it is for, and breaks no MUST', async (name) => {
    const run = await tour(name, transport);
    if (name in SHOWS) SHOWS[name](run);
    else expect(eventsOf(run, 'failure')).toEqual([]);
    const findings = checkTrace(run.trace.events);
    expect(
      findings.filter(({ rule, sdkDeviation }) => rule.level === 'MUST' && !sdkDeviation),
    ).toEqual([]);
  });
});

it("lets the shop's handle expire after half an hour", async () => {
  const run = await tour('shop', 'stdio', [call('shop', 'create_cart')]);
  const [{ cartId }] = results(run, 'structuredContent');
  const add = call('shop', 'add_item', { cartId, product: 'teapot', quantity: 1 });
  await playThrough(run, [wait(29), add, wait(1), add]);
  expect(toolTexts(run).slice(1)).toEqual([
    expect.stringContaining('1 × teapot'),
    expect.stringContaining('expired'),
  ]);
});

it("sends nothing for the cafe's list until it is stale", async () => {
  const list = ask('cafe', 'tools/list');
  const run = await tour('cafe', 'stdio', [wait(4), list]);
  expect(requests(run, 'tools/list')).toHaveLength(3);
  await playThrough(run, [wait(1), list]);
  expect(requests(run, 'tools/list')).toHaveLength(6);
});

it('asks again about a parcel only what was answered badly, and stops at a refusal', async () => {
  const run = await tour('parcel', 'stdio', [
    call('parcel', 'send_parcel'),
    submit({ name: '' }),
    submit({ size: 'small' }),
    submit({ name: 'Kim' }),
    { type: 'decline' },
  ]);
  expect(results(run, 'inputRequests').map(Object.keys)).toEqual([
    ['address', 'box'],
    ['address'],
    ['payment'],
  ]);
  expect(toolTexts(run)).toEqual([expect.stringContaining('nothing was sent')]);
});
