import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { afterEach, expect, it, vi } from 'vitest';
import createKitchen from '@/playground/servers/kitchen';
import createWeather from '@/playground/servers/weather';
import { createFolder } from '@/scripts/testing/create-folder';
import { handwritten, listening } from '../testing/targets';
import { runCheck } from './run-check';

afterEach(() => vi.restoreAllMocks());

async function check(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
  const code = await runCheck(args);
  return { code, printed: log.mock.lastCall[0] };
}

const sentIn = (file) =>
  JSON.parse(readFileSync(file, 'utf8')).events.flatMap(
    ({ from, message }) => (from === 'client' && message?.method) || [],
  );

it('passes a server of the official SDK, having probed it and called no tool', async () => {
  const url = await listening(toNodeHandler(createMcpHandler(createKitchen)));
  const file = path.join(createFolder({}), 'run.json');
  const { code, printed } = await check('--json', '--trace', file, '--url', url);

  expect([code, JSON.parse(printed).findings]).toEqual([0, []]);
  expect(sentIn(file)).toEqual(
    expect.arrayContaining(['tools/list', 'resources/read', 'prompts/get']),
  );
  expect(sentIn(file)).not.toContain('tools/call');
});

it('finds by a probe what ordinary traffic would not show', async () => {
  const serve = toNodeHandler(createMcpHandler(createKitchen));
  const url = await listening(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()));
    request.headers['mcp-method'] = body.method;
    await serve(request, response, body);
  });
  const { code, printed } = await check('--json', '--url', url);
  expect([code, JSON.parse(printed).findings]).toMatchObject([
    1,
    [{ rule: 'http-mismatch-refused', level: 'MUST' }],
  ]);
});

it('exits 1 on a broken MUST, keeps the server’s text out of the terminal’s controls, and reads its own trace', async () => {
  const file = path.join(createFolder({}), 'run.json');
  const live = await check('--trace', file, '--', ...handwritten('banner'));
  expect(live.code).toBe(1);
  expect(live.printed).toMatch(/MUST {2}stdio-\S+.*Listening/s);
  expect(live.printed).not.toContain('\u001b');

  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}`, 'utf16le');
  expect((await check(file)).printed).toContain(live.printed.split('\n\n')[1]);
});

it('calls a tool when told to', async () => {
  const file = path.join(createFolder({}), 'run.json');
  await check('--call', 'report={"a":"x=1"}', '--trace', file, '--', ...handwritten('plain'));
  expect(readFileSync(file, 'utf8')).toContain('"arguments":{"a":"x=1"}');
});

it('names a call that crashed the server, and quotes what it printed', async () => {
  const { printed } = await check('--call', 'report', '--', ...handwritten('crash'));
  expect(printed).toContain(
    'Note: tools/call report failed. The server has exited, with code 3.\nIt printed:\nCalled,',
  );
});

it('passes on a tool’s error', async () => {
  const url = await listening(toNodeHandler(createMcpHandler(createWeather)));
  const { code, printed } = await check('--call', 'forecast={"city":"Oz"}', '--url', url);
  expect([code, printed]).toEqual([
    0,
    expect.stringContaining(
      'Note: tools/call forecast gave isError: There is no forecast for "Oz"',
    ),
  ]);
});

it.each([
  ['throw new Error("KEY is not " + "set")', 'Error: KEY is not set'],
  ['console.log("Please set " + "KEY")', 'Please set KEY'],
])('gives the last words of %s once, with no stack', async (script, words) => {
  const { message } = await check('--', process.execPath, '-e', script).catch((error) => error);
  expect(message.split(words)).toHaveLength(2);
  expect(message).not.toContain('    at ');
});

it.each([
  ['', true],
  ['console.log("Ready")', true],
  ['process.exit(1)', false],
])('suspects a missing transport only after a clean exit: "%s"', async (script, isSuspected) => {
  const command = [process.execPath, '-e', `${script};`];
  const { message } = await check('--', ...command).catch((error) => error);
  expect(message).toContain('The server has exited');
  expect(message.includes('connects to a stdio transport')).toBe(isSuspected);
});

it('quotes the body of an HTTP 500', async () => {
  const url = await listening((_, response) => response.writeHead(500).end('db is undefined'));
  await expect(check('--url', url)).rejects.toThrow('HTTP 500. It said: db is undefined');
});

it('says that an older server was not held to this revision', async () => {
  const { code, printed } = await check('--', ...handwritten('older'));
  expect([code, printed]).toEqual([0, expect.stringContaining('speaks 2025-11-25')]);
});

it.each([
  [[], 'check takes one of'],
  [['a.json', '--', 'node'], 'check takes one of'],
  [['missing.json'], 'missing.json: There is no such file.'],
  [['--url', 'ftp://a.example'], '--url: That is not an http or https address'],
  [['--call', 'add=[1]', '--', 'node'], '--call takes'],
  [
    ['--', process.execPath, '-e', 'console.error("No config"); process.exit(4)'],
    /code 4.*No config/s,
  ],
])('could not run with %j, and says why', async (args, why) => {
  await expect(check(...args)).rejects.toThrow(why);
});
