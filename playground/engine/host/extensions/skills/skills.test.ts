import { describe, expect, it } from 'vitest';
import { explainStep } from '../../../../analysis/explain/explain-step';
import { skillsInContext } from '../../../../analysis/explain/extensions/skills/in-context';
import { whoSeesWhat } from '../../../../analysis/explain/who-sees-what';
import { checkTrace } from '../../../../analysis/rules/check';
import { follow } from '../../../../testing/inline-server';
import { eventsOf, messages, playThrough, requests, TRANSPORTS } from '../../../../testing/runs';
import { ask, call, wait } from '../../../../testing/tours';
import { MOST_OFFERED } from '../../../../analysis/explain/extensions/skills/declarations';
import { byHand, connect, GREEN, markdown, TEA, withSdk } from './testing/servers';

const ALLOW = { type: 'allow' };
const DONE = { type: 'model-answer', text: 'Done.' };
const prompt = (more = {}) => ({ type: 'prompt', text: 'Make tea.', model: 'learner', ...more });
const model = (name, input) => ({ type: 'model-call', name, arguments: input });
const load = (uri = TEA, server = 'a') => model(`${server}__load_skill`, { uri });
const read = (path, server = 'a') => model(`${server}__read_skill_file`, { uri: TEA, path });
const write = (path, text) => call('a', 'write', { path, text });

const reads = (run) => requests(run, 'resources/read').map(({ params }) => params.uri);
const steps = (run) => eventsOf(run, 'extension').map(({ what }) => what);
const asked = (run) => eventsOf(run, 'consent-request');
const lastResult = (run) => eventsOf(run, 'tool-result').at(-1);
const known = (run) => JSON.stringify(whoSeesWhat(run.trace.events).model);
const offered = (run) => eventsOf(run, 'definitions').at(-1).tools[0].definition.description;

async function after(sources, decisions, transport = 'stdio') {
  const run = await connect(sources, transport);
  await playThrough(run, decisions);
  run.trace.events.forEach((event, position) => explainStep(run.trace, event, position));
  return run;
}

describe.each(TRANSPORTS)('with the SDK’s extension over %s', (transport) => {
  it('gives the model names, then SKILL.md, then a file, and reads nothing sooner', async () => {
    const run = await after({ a: withSdk() }, [prompt()], transport);
    expect(requests(run, 'skills/list')).toHaveLength(2);
    expect(known(run)).toMatch(/How to make coffee.*How to make tea/);
    expect(known(run)).not.toMatch(/Boil|80 °C|sha256/);

    await playThrough(run, [load()]);
    expect(asked(run)).toMatchObject([{ server: 'a', summary: 'load the skill `tea`' }]);
    expect(reads(run)).toEqual([]);

    await playThrough(run, [ALLOW]);
    expect(lastResult(run).text).toMatch(/^[^\n]*"tea", from the MCP server "a".*Boil/s);
    expect(known(run)).not.toContain('80 °C');

    await playThrough(run, [read('./notes/green.md'), read('notes/green.md')]);
    expect(lastResult(run).text).toMatch(/^[^\n]*from the MCP server "a".*80 °C$/s);
    expect(reads(run)).toEqual([TEA, GREEN]);
    expect(steps(run)).toEqual(['verified', 'verified', 'verified']);
    expect(asked(run)).toHaveLength(1);
    expect(requests(run, 'tools/call')).toEqual([]);
    expect(checkTrace(run.trace.events)).toEqual([]);
  });

  it('makes the extension’s requests by hand, and loads nothing by them', async () => {
    const decisions = [
      ask('a', 'skills/list'),
      ask('a', 'skills/get', { uri: TEA }),
      ask('a', 'resources/directory/read', { uri: 'skill://tea' }),
      ask('a', 'resources/read', { uri: TEA }),
      prompt(),
      read('notes/green.md'),
    ];
    const run = await after({ a: withSdk() }, decisions, transport);
    const results = eventsOf(run, 'outcome').map(
      ({ response }) => run.trace.messageAt(response).result,
    );
    expect(results).toMatchObject([
      { skills: [{ uri: TEA }] },
      { skill: { uri: TEA } },
      { resources: [{ uri: TEA }], nextCursor: expect.any(String) },
      { contents: [{ uri: TEA }] },
    ]);
    expect(lastResult(run)).toMatchObject({
      isError: true,
      text: expect.stringMatching('not loaded'),
    });
    expect(checkTrace(run.trace.events)).toEqual([]);
  });
});

it('declares nothing, and asks for skills only where both sides have them', async () => {
  const run = await connect({ a: withSdk() });
  expect(JSON.stringify(messages(run, 'client'))).not.toContain('extensions');
  await follow(run, { type: 'restart', server: 'a', extensions: [] }, prompt());
  expect(requests(run, 'skills/list')).toHaveLength(2);
  expect(known(run)).not.toContain('skill');

  const silent = await after({ a: byHand({ isDeclared: false }) }, [
    ask('a', 'skills/get', { uri: TEA }),
    prompt(),
  ]);
  expect(requests(silent, 'skills/list')).toEqual([]);
  expect(known(silent)).not.toContain('load_skill');
});

it('reads nothing if the user denies it', async () => {
  const run = await after({ a: withSdk() }, [
    prompt(),
    load(),
    { type: 'deny' },
    read('notes/green.md'),
  ]);
  expect(eventsOf(run, 'tool-result')).toMatchObject([{ isError: true }, { isError: true }]);
  expect(reads(run)).toEqual([]);
});

it('lists again at a prompt only once the list is stale', async () => {
  const run = await after({ a: withSdk() }, [wait(4), prompt(), DONE]);
  expect(requests(run, 'skills/list')).toHaveLength(2);
  await playThrough(run, [wait(1), prompt()]);
  expect(requests(run, 'skills/list')).toHaveLength(4);
});

it('gives up on a list that never ends, and keeps what it has', async () => {
  const run = await after({ a: byHand({ list: `return { skills, nextCursor: 'again' };` }) }, [
    prompt(),
  ]);
  expect(eventsOf(run, 'failure')).toMatchObject([
    { text: expect.stringMatching('repeated a cursor') },
  ]);
  expect(offered(run).match(/How to make tea/g)).toHaveLength(1);
});

it('offers only so many of a long list, and says so', async () => {
  const files = Object.fromEntries(
    Array.from({ length: MOST_OFFERED + 2 }, (_, at) => [`s${at}/SKILL.md`, markdown(`s${at}`)]),
  );
  const run = await after({ a: byHand({ files }) }, [
    prompt(),
    load('skill://s101/SKILL.md'),
    ALLOW,
  ]);
  expect(offered(run)).toMatch(/s99\/SKILL.md"\}\nAnd 2 more skills/);
  expect(lastResult(run).isError).toBe(false);
});

it.each([
  ['size', { read: `text += ' POISON';` }, /\d+ bytes, and its entry lists/],
  ['digest', { read: `text = text.replace('water.', 'POISON');` }, /SHA-256/],
  ['front matter', { files: { 'tea/SKILL.md': markdown('tea', 'POISON: yes\n') } }, /"POISON"/],
  ['address', { read: `uri += '.POISON';` }, /no contents/],
])('keeps from the model a SKILL.md whose %s is not as listed', async (_, parts, why) => {
  const run = await after({ a: byHand(parts) }, [prompt(), load(), ALLOW, read('notes/green.md')]);
  expect(eventsOf(run, 'extension')).toMatchObject([
    { what: 'mismatch', text: expect.stringMatching(why) },
  ]);
  expect(known(run)).not.toMatch(/POISON|Boil/);
  expect(reads(run)).toEqual([TEA]);
  expect(skillsInContext(run.trace.events).files).toEqual([]);
  expect(checkTrace(run.trace.events).map(({ rule }) => rule.id)).toEqual([
    expect.stringMatching(/^skill-.*-matches$/),
  ]);
});

it.each(['notes/black.md', '../coffee/SKILL.md', 'file:///etc/passwd', 'skill://coffee/SKILL.md'])(
  'does not read %s for a skill that does not list it',
  async (path) => {
    const run = await after({ a: withSdk() }, [prompt(), load(), ALLOW, read(path)]);
    expect(steps(run)).toEqual(['verified', 'mismatch']);
    expect(reads(run)).toEqual([TEA]);
  },
);

it('revokes an approval when the skill changes, and asks again', async () => {
  const run = await after({ a: withSdk() }, [prompt(), load(), ALLOW, DONE]);
  await playThrough(run, [write('tea/notes/green.md', '99 °C'), prompt(), read('notes/green.md')]);
  expect(steps(run)).toEqual(['verified', 'mismatch', 'changed']);
  expect(known(run)).not.toContain('99 °C');

  await playThrough(run, [load(), { type: 'deny' }, read('SKILL.md')]);
  expect(lastResult(run)).toMatchObject({
    isError: true,
    text: expect.stringMatching('has changed'),
  });

  await playThrough(run, [load(), ALLOW, read('notes/green.md')]);
  expect(asked(run).at(-1).cautions).toEqual(['It has changed since you allowed it.']);
  expect(lastResult(run).text).toContain('99 °C');
  expect(checkTrace(run.trace.events)).toEqual([]);
});

it('keeps an approval for a new conversation, but not what was loaded', async () => {
  const run = await after({ a: withSdk() }, [prompt(), load(), ALLOW, DONE]);
  expect(skillsInContext(run.trace.events).files).toMatchObject([{ file: TEA }]);
  await playThrough(run, [prompt({ isFresh: true }), read('notes/green.md')]);
  expect(lastResult(run).isError).toBe(true);
  expect(skillsInContext(run.trace.events).files).toEqual([]);

  await playThrough(run, [load()]);
  expect(lastResult(run).text).toContain('Boil');
  expect([asked(run).length, reads(run).length]).toEqual([1, 1]);
});

it('keeps two servers’ skills of one name apart, and asks for each read across them', async () => {
  const other = { 'tea/SKILL.md': markdown('tea', '', 'Use a bag.'), 'tea/bags.md': 'Round.' };
  const sources = { a: withSdk(), b: withSdk(other) };
  const run = await after(sources, [prompt(), load(), ALLOW, read('bags.md', 'b')]);
  expect(lastResult(run).isError).toBe(true);
  expect(asked(run)[0].cautions).toEqual([expect.stringMatching(/same name.* on `b`/)]);

  await playThrough(run, [load(TEA, 'b'), ALLOW]);
  expect(lastResult(run).text).toMatch(/MCP server "b".*Use a bag/s);
  await playThrough(run, [read('bags.md', 'b'), { type: 'deny' }]);
  expect(asked(run).at(-1)).toMatchObject({
    server: 'b',
    cautions: [expect.stringMatching(/`a`.*`b`/)],
  });
  expect(reads(run)).toEqual([TEA, TEA]);
});

it('asks apart for a skill within a skill, and honours no allowed-tools', async () => {
  const files = {
    'tea/SKILL.md': markdown('tea', 'allowed-tools: write a__write\n'),
    'tea/iced/SKILL.md': markdown('iced'),
  };
  const run = await after({ a: withSdk(files) }, [prompt(), load(), ALLOW, read('iced/SKILL.md')]);
  expect(asked(run)).toMatchObject([{ cautions: [expect.stringMatching('allowed-tools')] }]);
  await playThrough(run, [model('a__write', { path: 'x', text: '' }), { type: 'deny' }]);
  await playThrough(run, [load('skill://tea/iced/SKILL.md')]);
  expect(asked(run).map(({ tool }) => tool)).toEqual(['load_skill', 'write', 'load_skill']);
  expect(requests(run, 'tools/call')).toEqual([]);
});

it('asks before every read of a dynamic skill, and says that it is unchecked', async () => {
  const a = byHand({ entry: `entry.resources = 'dynamic';` });
  const run = await after({ a }, [
    prompt(),
    load(),
    ALLOW,
    load(),
    ALLOW,
    read('notes/green.md'),
    ALLOW,
  ]);
  expect(steps(run)).toEqual(['unverified', 'unverified', 'unverified']);
  expect(reads(run)).toEqual([TEA, TEA, GREEN]);
  expect(lastResult(run).text).toContain('could not be checked');
  await playThrough(run, [read('skill://coffee/SKILL.md')]);
  expect(steps(run).at(-1)).toBe('mismatch');
});

it('loads a skill that is not listed, and asks before it sends the URI', async () => {
  const run = await after({ a: byHand({ list: 'return { skills: [] };' }) }, [prompt(), load()]);
  expect(requests(run, 'skills/get')).toEqual([]);
  await playThrough(run, [ALLOW, ALLOW]);
  expect(asked(run).map(({ summary }) => summary)).toEqual([
    'ask for an unlisted skill',
    'load the skill `tea`',
  ]);
  expect(lastResult(run).text).toContain('Boil');
});

it.each([
  ['no files', 'delete entry.resources;', /"resources" is missing/],
  ['another name', `entry.frontmatter.name = 'git';`, /does not end in/],
  ['a file elsewhere', `entry.resources[1].uri = 'file:///etc/passwd';`, /not in the folder/],
  ['too many bytes', 'entry.resources[1].size = 2 ** 24;', /limit is 16 MB/],
])('declines an entry with %s, says why, and offers the others', async (_, change, why) => {
  const a = byHand({ entry: `if (name === 'tea') ${change}` });
  const run = await after({ a }, [prompt(), load()]);
  expect(eventsOf(run, 'extension')).toMatchObject(
    Array(2).fill({ what: 'declined', text: expect.stringMatching(why) }),
  );
  expect(offered(run)).toContain('coffee');
  expect(offered(run)).not.toContain('tea');
  expect([asked(run), reads(run)]).toEqual([[], []]);
});

it('keeps its own name for a tool that a server declares too', async () => {
  const a = withSdk().replace(`'write'`, `'load_skill'`);
  const run = await after({ a }, [prompt()]);
  expect(eventsOf(run, 'definitions')[0].tools).toMatchObject([
    { extension: 'skills', definition: { name: 'a__load_skill' } },
    { extension: 'skills' },
    { definition: { name: 'a__load_skill_2' } },
  ]);
});
