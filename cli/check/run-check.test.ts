import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { describe, expect, it } from 'vitest';
import createKitchen from '@/playground/content/samples/kitchen/server';
import createWeather from '@/playground/content/samples/weather/server';
import { createFolder } from '@/scripts/testing/create-folder';
import { check, checkJson, checkLive } from '../testing/check';
import { sample } from '../testing/live-runs';
import { closedPort, handwritten, listening } from '../testing/targets';

const STREAM = { 'content-type': 'text/event-stream' };
const script = (code) => ['--', process.execPath, '-e', code];
const serving = (factory) => listening(toNodeHandler(createMcpHandler(factory)));

describe('a server on the official SDK, with its default settings,', () => {
  it('passes over HTTP, even with --strict', async () => {
    expect(await checkLive('--strict', '--url', await serving(createKitchen))).toMatchObject({
      code: 0,
      failures: [],
      findings: [],
    });
  });

  it('passes over stdio, with a remark on the version that the SDK does not check', async () => {
    const report = await checkLive('--strict', '--call', 'greet', '--', ...sample('sdk-2.mjs'));
    expect(report).toMatchObject({ code: 0, failures: [], findings: [] });
    expect(report.notes).toEqual([expect.stringContaining('unsupported-version-refused')]);
    expect(report.text).toMatch(
      /Remark: A probe with a wrong version .*1999-01-01.*does not count/,
    );
    expect(report.text).toContain('in this traffic, apart from the 1 remark above.');
  });

  it('fails a call to a tool that it lacks, though SDK 1 answers with a result', async () => {
    const { code, failures } = await checkLive('--call', 'x', '--', ...sample('tickets-sdk1.mjs'));
    const message = 'tools/call x: The server lists no such tool.';
    expect([code, failures]).toEqual([1, [{ server: 'tickets', method: 'tools/call', message }]]);
  });
});

it('exits 1 on a broken MUST, keeps the server’s text out of the terminal’s controls, and reads its own trace', async () => {
  const file = path.join(createFolder({}), 'run.json');
  const live = await check('--trace', file, '--', ...handwritten('banner'));
  expect(live.code).toBe(1);
  expect(live.printed).toMatch(/MUST {2}stdio-\S+.*Listening/s);
  expect(live.printed).not.toContain('\u001b');

  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}`, 'utf16le');
  expect(await check(file)).toEqual(live);
});

it('gives a tool its arguments, and prints what it returns', async () => {
  const { printed } = await check('--call', 'report={"a":"x=1"}', '--', ...handwritten('plain'));
  expect(printed).toMatch(/report returned:\n {2}\| .*"given":\{"a":"x=1"\}/);
});

it('names a call that crashed the server, quotes what it printed, and names the call after it', async () => {
  const calls = ['--call', 'report', '--call', 'later'];
  const { code, printed } = await check(...calls, '--', ...handwritten('crash'));
  expect(code).toBe(1);
  expect(printed).toContain(
    'FAILED  tools/call report: The server has exited, with code 3.\n  It printed:\n  | Called,',
  );
  expect(printed).toContain('FAILED  tools/call later: ');
});

describe('a server that dies just after an answer fails, and is quoted:', () => {
  it.each([
    [handwritten('older-dies-after', 'tools/call')],
    [handwritten('dies-after', 'probe-no-meta')],
    [sample('sdk-1.mjs', 'throws-later')],
  ])('%#', async (server) => {
    const { code, failures } = await checkLive('--call', 'report', '--', ...server);
    const message = expect.stringMatching(/exited.*code [13].*It printed:.*audit write failed/s);
    expect([code, failures]).toMatchObject([1, [{ message }]]);
  });
});

it('passes a server that has resources and no handler for templates, with a note', async () => {
  const report = await checkLive('--strict', '--', ...sample('sdk-1.mjs'));
  const notes = [expect.stringContaining('does not know resources/templates/list')];
  expect(report).toMatchObject({ code: 0, failures: [], findings: [], notes });
  // The page shows each of these as a failure.
  expect(report.events.filter(({ type }) => type === 'failure')).toEqual([]);
});

it.each([
  [(response) => response.writeHead(500).end(), 'The server refused, with HTTP 500.'],
  [(response) => response.writeHead(404).end(), 'The server refused, with HTTP 404.'],
  [() => undefined, 'No answer came in 2 seconds.'],
])('blames notifications/initialized, not initialize, if that fails: %#', async (meet, why) => {
  const url = await listening(async (request, response) => {
    const { id, params } = await json(request);
    if (id === undefined) return meet(response);
    const serverInfo = { name: 's', version: '1' };
    const result = { protocolVersion: params.protocolVersion, capabilities: {}, serverInfo };
    response.setHeader('content-type', 'application/json');
    response.end(JSON.stringify({ jsonrpc: '2.0', id, result }));
  });
  const report = await checkLive('--revision', '2025-11-25', '--timeout', '2', '--url', url);
  const method = 'notifications/initialized';
  expect(report).toMatchObject({ code: 1, failures: [{ method, message: `${method}: ${why}` }] });
});

it('names the message of a finding, and its step only if there is a trace to find it in', async () => {
  const server = ['--', ...handwritten('odd-name')];
  const place = '(by the server, in the answer to tools/list';
  expect((await check(...server)).printed).toContain(`${place})`);
  expect((await checkLive(...server)).text).toContain(`${place}, at step 5)`);
});

describe('--strict', () => {
  it('makes a failure of a tool’s error, which is otherwise a note', async () => {
    const flags = ['--call', 'forecast={"city":"Oz"}', '--url', await serving(createWeather)];
    const message = expect.stringContaining('forecast gave isError: There is no forecast for "Oz"');
    expect(await checkLive(...flags)).toMatchObject({
      code: 0,
      failures: [],
      notes: expect.arrayContaining([message]),
      calls: [{ tool: 'forecast', result: { isError: true } }],
      text: expect.not.stringContaining('gave isError'),
    });
    expect(await checkLive('--strict', ...flags)).toMatchObject({
      code: 1,
      failures: [{ message }],
    });
  });

  it('counts a broken SHOULD', async () => {
    const server = ['--', ...handwritten('odd-name')];
    const [lenient, strict] = [await check(...server), await check('--strict', ...server)];
    expect([lenient.code, strict.code]).toEqual([0, 1]);
    expect(lenient.printed).toContain('Passed, with 1 broken SHOULD.');
    expect(strict.printed).toContain('Failed: 1 broken SHOULD.');
  });
});

describe('--revision', () => {
  it.each(['2025-06-18', '2026-07-28'])('speaks %s to a server that has both', async (version) => {
    const report = await checkLive('--revision', version, '--', ...sample('sdk-2.mjs'));
    expect(report).toMatchObject({ code: 0, servers: [{ version, tools: 1 }] });
  });

  it.each([
    ['2026-07-28', 'older', 'server/discover'],
    ['2025-06-18', 'older', 'initialize'],
    ['2025-11-25', 'plain', 'initialize'],
  ])('%s fails a server that is %s', async (revision, kind, method) => {
    const { code, failures } = await checkLive('--revision', revision, '--', ...handwritten(kind));
    const message = expect.stringContaining(revision);
    expect([code, failures]).toMatchObject([1, [{ method, message }]]);
  });
});

it('says how many rules an older server was held to', async () => {
  const { code, rules, text } = await checkLive('--', ...handwritten('older'));
  expect(code).toBe(0);
  expect(rules.applied).toBeGreaterThan(0);
  expect(rules.applied).toBeLessThan(rules.total);
  expect(text).toContain('· 2025-11-25, an older revision ·');
  expect(text.split('older revision')).toHaveLength(2);
  expect(text).toContain(`${rules.applied} of ${rules.total} rules applied, those of 2025-11-25.`);
});

it('notes an exit code that is not 0 after the hang-up', async () => {
  const { code, text } = await checkLive(
    '--',
    'sh',
    '-c',
    '"$@"; exit 3',
    'sh',
    ...handwritten('older'),
  );
  expect([code, text]).toEqual([0, expect.stringContaining('code 3 once its input was closed')]);
});

describe('a server that starts, but never connects, fails', () => {
  it.each([
    ['throw new Error("KEY is not " + "set")', 'Error: KEY is not set'],
    ['console.log("Please set " + "KEY")', 'Please set KEY'],
  ])('with the last words of %s, and no stack', async (code, words) => {
    const report = await checkLive(...script(code));
    expect([report.code, report.failures.length]).toEqual([1, 1]);
    expect(report.failures[0].message.split(words)).toHaveLength(2);
    expect(report.text).not.toContain('    at ');
  });

  it.each([
    ['', true],
    ['console.log("Ready")', true],
    ['process.exit(1)', false],
  ])('and is suspected of having no transport only after a clean exit: "%s"', async (code, is) => {
    const { printed } = await check(...script(`${code};`));
    expect(printed).toContain('The server has exited');
    expect(printed.includes('connects to a stdio transport')).toBe(is);
  });

  it.each([
    [(_, response) => response.writeHead(500).end('db is gone'), 'HTTP 500. It said: db is gone'],
    [(request) => request.socket.destroy(), 'closed the connection without answering'],
    [(_, response) => response.writeHead(200, STREAM).flushHeaders(), 'FAILED  initialize: '],
    [() => undefined, 'No answer came in 0.5 seconds'],
  ])('over HTTP too: %#', async (listener, why) => {
    const { code, text } = await checkLive('--timeout', '0.5', '--url', await listening(listener));
    expect([code, text]).toEqual([1, expect.stringContaining(why)]);
  });
});

describe('a check that cannot run exits 2, and says why in its JSON too:', () => {
  async function expectRefusal(args, why) {
    const error = expect.stringContaining(why);
    expect(await check(...args)).toEqual({ code: 2, error, printed: '' });
    expect(await checkJson(...args)).toMatchObject({ code: 2, error, findings: [] });
  }

  it.each([
    [[], 'check takes one of'],
    [['a.json', '--', 'node'], 'check takes one of'],
    [['missing.json'], 'missing.json: There is no such file.'],
    [['http://127.0.0.1:3000/mcp'], 'address goes after --url'],
    [['--timeout', '5', 'a.json'], '--timeout needs a running server'],
    [['--url', 'ftp://a.example'], '--url: That is not an http or https address'],
    [['--call', 'add=[1]', '--', 'node'], '--call takes'],
    [['--revision', '2025', '--', 'node'], '--revision takes one of 2024-11-05, '],
    ...['0', '5s', '', '1e9', '86401'].map((bad) => [
      [`--timeout=${bad}`, '--', 'node'],
      'above 0',
    ]),
    [['--call', 't', '--', 'no-such-program'], 'There is no program called'],
  ])('%j', expectRefusal);

  it('nothing is listening', async () => {
    await expectRefusal(['--url', await closedPort()], 'nothing is listening');
  });

  it.each([
    [404, 'not an MCP endpoint'],
    [401, 'wants a token'],
  ])('the address answers only %i', async (status, why) => {
    const url = await listening((_, response) => response.writeHead(status).end());
    await expectRefusal(['--url', url], why);
  });

  it.each([
    [401, '401: the server wants a token, and the client has none.'],
    [403, 'The server refused, with HTTP 403.'],
  ])('a %i is told in our words alone', async (status, why) => {
    const url = await listening((_, response) => response.writeHead(status).end());
    const { error } = await check('--revision', '2026-07-28', '--url', url);
    expect(error).toBe(`The server could not be checked. ${why}`);
  });
});

it('still reports when the trace cannot be written', async () => {
  const flags = [
    '--trace',
    path.join(createFolder({}), 'no/run.json'),
    '--',
    ...handwritten('banner'),
  ];
  const error = expect.stringMatching(/^The trace could not be written to .*\(ENOENT\)/);
  const printed = expect.stringContaining('MUST  stdio-');
  expect(await check(...flags)).toEqual({ code: 2, error, printed });
  expect(await checkJson(...flags)).toMatchObject({ error, findings: [{ level: 'MUST' }] });
});
