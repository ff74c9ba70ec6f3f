import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { stepAt } from '../../analysis/explain/step-of';
import { IN_NODE } from '../../content/in-node';
import { Recording } from '../../engine/player/recording';
import { playThrough, scenario, start, play, topics } from '../../testing/runs';
import { finish, holdTopic } from '../../testing/stepping';
import { importTrace } from '../import/import-trace';
import { chooseSlides } from './choose-slides';
import { emptyDeck, withNewPart } from './edit-deck';
import { partOf } from './part-of';
import { playPart } from './play-part';
import { readDeck } from './read-deck';
import { writeDeck } from './write-deck';

const partOfRun = ({ kind, scenario, servers, decisions, masked }) =>
  partOf({ kind, scenario, servers, decisions, trace: masked.trace, cursor: 0 });

/** The part as whoever is sent its deck gets it. */
async function sent(part) {
  const [read] = (await readDeck(writeDeck(withNewPart(emptyDeck('T'), part)), IN_NODE)).parts;
  expect(read).toEqual(part);
  const played = await playPart(read, IN_NODE);
  const slides = chooseSlides(played).map(({ step }) => stepAt(played.trace, step - 1).topic);
  return { ...played, slides };
}

it('keeps a scenario by its id, with the steps that tell its story', async () => {
  const part = partOfRun(await start(scenario('one-call', { transport: 'http' })));
  expect(part).toEqual({ title: 'One call, end to end', scenario: 'one-call', transport: 'http' });
  expect((await sent(part)).slides).toEqual([
    ...['result:tools/list', 'prompt', 'request:tools/call', 'input-required', 'retry'],
    ...['result:tools/call', 'reply'],
  ]);
});

it('shows a question that the user refused, and the refusal', async () => {
  const run = await play(scenario('one-call'), [{ type: 'deny' }]);
  expect((await sent(partOfRun(run))).slides).toEqual([
    'result:tools/list',
    'prompt',
    'consent-request',
    'consent',
    'reply',
  ]);
});

it('shows how a run starts, if it never gets to work', async () => {
  const { slides } = await sent(partOfRun(await start(scenario('version-mismatch'))));
  expect(slides.slice(0, 3)).toEqual(['request:server/discover', 'error:-32022', 'version-retry']);
});

it('shows what was tampered with before the work began, and the answer to it', async () => {
  const run = await start(scenario('first-server'));
  await holdTopic(run, 'request:server/discover');
  const path = ['params', '_meta', 'io.modelcontextprotocol/protocolVersion'];
  await run.decide({ type: 'edit', message: [{ path, value: '1999-01-01' }] });
  const part = partOfRun(run);
  expect(part.title).toBe('A server with one tool, tampered with');
  const { slides } = await sent(part);
  expect(slides.slice(0, 3)).toEqual(['tamper', 'request:server/discover', 'error:-32022']);
});

it('replays a run whose edits hold its own made-up token, and one that was copied from it', async () => {
  const run = await start(scenario('sign-in'));
  const { authorization } = (await holdTopic(run, 'oauth:retry')).request.headers;
  await run.decide({ type: 'edit', headers: [{ path: ['authorization'], value: authorization }] });
  await finish(run);
  const part = partOfRun(run);
  expect(JSON.stringify(part)).not.toContain('eyJ');
  expect(topics(await sent(part))).toEqual(topics(run));

  const source = `import { McpServer } from '@modelcontextprotocol/server';
    export default () => {
      const server = new McpServer({ name: 'door', version: '1' });
      server.registerTool('knock', {}, () => ({ content: [{ type: 'text', text: 'Say ' + 'open-' + 12345 }] }));
      return server;
    };`;
  const own = await start(scenario('lab', { servers: [{ name: 'door', source }] }));
  const call = (given) => ({
    ...{ type: 'request', server: 'door', method: 'tools/call' },
    params: { name: 'knock', arguments: given },
  });
  await playThrough(own, [call({}), call({ password: 'open-12345' })]);
  expect(JSON.stringify((await sent(partOfRun(own))).trace.events)).toContain(
    '"password":"open-12345"',
  );
});

it('gets to the first call of an older server’s recording on the second slide', async () => {
  const { events } = (await play(scenario('lost-session'))).trace;
  const part = partOfRun(new Recording('lost.json', events));
  expect(part.title).toBe('A recording of tally');
  expect((await sent(part)).slides).toEqual([
    ...['result:tools/list', 'request:tools/call', 'result:tools/call', 'change'],
    ...['request:tools/call', 'error:-32001', 'failure'],
  ]);
});

it('shows only the last of the lists that a server sent before the first call', async () => {
  const log = ['tools/list', 'tools/list', 'tools/list', 'tools/call'].flatMap((method, id) => [
    { jsonrpc: '2.0', id, method, params: { name: 'echo' } },
    { jsonrpc: '2.0', id, result: { tools: [] } },
  ]);
  const { events } = importTrace(log.map((line) => JSON.stringify(line)).join('\n'));
  const played = await sent(partOfRun(new Recording('log', events)));
  expect(chooseSlides(played)).toEqual([{ step: 6 }, { step: 7 }, { step: 8 }]);
});

it('masks a key in edited code, which still runs', async () => {
  const source = `import { McpServer } from '@modelcontextprotocol/server';
    const apiKey = 'ghp_${'a1B2'.repeat(9)}';
    export default () => new McpServer({ name: 'door', version: '1' }, { instructions: apiKey });`;
  const part = partOfRun(await start(scenario('lab', { servers: [{ name: 'door', source }] })));
  expect(part.title).toMatch(/with edited code$/);
  expect(JSON.stringify(part)).not.toContain('ghp_');
  expect(JSON.stringify((await sent(part)).trace.events)).toContain('"instructions":"masked-1"');
});

it('masks an imported log', async () => {
  const log = readFileSync(new URL('../import/testing/log-token.log', import.meta.url), 'utf8');
  expect(log).toContain('7f3a9c1e');
  const part = partOfRun(new Recording('curl.log', importTrace(log).events));
  expect(JSON.stringify(part)).not.toContain('7f3a9c1e');
  expect((await sent(part)).slides).toContain('request:initialize');
});
