import { describe, expect, it } from 'vitest';
import { meterDefinitions } from '../../engine/host/meter/meter-definitions';
import { meterTurns } from '../../engine/host/meter/meter-turns';
import { furtherRequests } from '../../review/input/further-requests';
import { subjectInTrace } from '../../review/input/subjects-in-trace';
import { reviewServers } from '../../review/review-servers';
import { ending, follow } from '../../testing/inline-server';
import { eventsOf, lastReply, play, played, requests, scenario } from '../../testing/runs';
import { sourceOf } from '../source-of';
import { scaleScenario, STRATEGIES } from './tools-at-scale';

const totalOf = ({ trace }) => meterTurns(trace.events).reduce((sum, { total }) => sum + total, 0);

async function callOn(run, name, input) {
  const params = { name, arguments: input };
  await follow(run, { type: 'request', server: run.servers[0].name, method: 'tools/call', params });
  return ending(run);
}

it('sends the definitions of a server that is never called, in both turns', async () => {
  const run = await played(scenario('unused-server'));
  const [tides, company] = meterDefinitions(run.trace);
  expect(requests(run, 'tools/call').map(({ params }) => params.name)).toEqual(['high_tide']);
  expect(company.tools).toHaveLength(50);
  expect(meterTurns(run.trace.events).map(({ definitions }) => definitions)).toEqual(
    Array(2).fill(tides.total + company.total),
  );
});

it('gets the same answer from one well-cut tool, for a small part of the tokens', async () => {
  const byJob = await played(scenario('one-tool-one-job'));
  const byEndpoint = await played(scenario('scale-list'));
  expect(lastReply(byJob)).toContain('invoice 1173');
  expect(lastReply(byJob)).toBe(lastReply(byEndpoint));
  expect(totalOf(byJob)).toBeLessThan(totalOf(byEndpoint) / 20);
});

it.each(STRATEGIES)('%s answers from the data that the server really has', async (strategy) => {
  const what = scenario(`scale-${strategy}`);
  const [server] = what.servers;
  const source = sourceOf(server).replace(/euros: 200 \+ .*/, 'euros: 1000 - n,');
  expect(lastReply(await play({ ...what, servers: [{ ...server, source }] }))).toBe(
    'Write to accounts@cedar.example. Cedar Trading owes €998 on invoice 1002.',
  );
});

it.each([
  ['unused-server', ['high_tide']],
  ['one-tool-one-job', ['overdue_invoices']],
  ['scale-list', ['list_invoices', 'get_invoice']],
  ['scale-search', ['search_tools', 'get_tool_details', 'call_tool', 'call_tool']],
  ['scale-code', ['search_tools', 'get_tool_details', 'run_code']],
  ['scale-skill', ['load_skill', 'call_tool', 'call_tool']],
])('%s asks for the calls that the lesson has the reader allow', async (id, tools) => {
  const run = await played(scenario(id));
  expect(eventsOf(run, 'consent-request').map(({ tool }) => tool)).toEqual(tools);
});

it('gives the model one line for every five operations, even at the largest size', async () => {
  const [{ tools }] = eventsOf(await play(scaleScenario('skill', 500)), 'definitions');
  expect(tools[0].definition.description.match(/^\{"name"/gm)).toHaveLength(100);
});

it('stops the job at a call that is denied', async () => {
  const run = await play(scenario('scale-search'), [{ type: 'allow' }, { type: 'deny' }]);
  expect(lastReply(run)).toBe('I could not find out. You denied the call.');
});

describe('the ledger', () => {
  it('is read across two pages, and refuses an unknown cursor', async () => {
    const run = await play(scenario('paged-result'));
    expect(lastReply(run)).toBe('They come to €67994.');
    expect(requests(run, 'tools/call')).toHaveLength(2);
    expect(await callOn(run, 'overdue_invoices', { cursor: '7' })).toMatchObject({ isError: true });
  });
});

it('runs any code that the model writes, and tells it of a mistake', async () => {
  const run = await play(scenario('scale-code', { prompt: undefined }));
  const said = async (code) => {
    const { content, isError } = await callOn(run, 'run_code', { code });
    return [content[0].text, isError];
  };
  expect(
    await said(`api.delete_order({ id: 1000 });
      const { id } = api.create_order({ customer: 'Fir', euros: 1, status: 'paid', contact: '' });
      api.update_order({ id, status: 'open' });
      return [api.list_orders({}).length, api.list_orders({ status: 'open' }).length];`),
  ).toEqual(['[180,61]', undefined]);
  expect(await said('return api.get_order({ id: 1 })')).toEqual(['There is no order 1.', true]);
  expect(await said('return (')).toEqual([expect.stringContaining('Unexpected'), true]);
});

it('has a skill in which the review finds an order, a script and a permission', async () => {
  const run = await play(scenario('review-a-skill'));
  for (const request of furtherRequests(run.trace, 'minutes')) await follow(run, request);
  const { findings } = reviewServers([subjectInTrace(run.trace, 'minutes')]);
  expect(findings.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['hidden-instructions', 'skill-scripts', 'skill-permissions']),
  );
  expect(findings.map(({ kind }) => kind)).not.toContain('skill-mismatch');
});
