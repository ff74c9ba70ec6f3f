import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { listen } from './listen';

const ORIGIN = 'https://mcp.example';
const PAGE = 'https://app.example';

async function deploy(address = '127.0.0.1') {
  const { origin, answerWith } = await listen(0, [PAGE], { address, origin: ORIGIN });
  answerWith(async (sent) => new Response(`${sent.url} ${await sent.text()}`));
  return origin;
}

const local = await deploy();

/** `fetch` would not let a test choose the Host header. */
async function post(headers, origin = local) {
  const sent = request(`${origin}/mcp?a=1`, { method: 'POST', headers }).end('hello');
  const [response] = await once(sent, 'response');
  return { status: response.statusCode, body: await text(response) };
}

test.each([
  [{ host: 'mcp.example' }],
  [{ host: 'mcp.example', origin: ORIGIN }],
  [{ host: 'mcp.example', origin: PAGE }],
  [{ host: '127.0.0.1:3000', origin: ORIGIN }],
])('a deployed server takes %j, and sees its public URL', async (headers) => {
  expect(await post(headers)).toEqual({ status: 200, body: `${ORIGIN}/mcp?a=1 hello` });
});

test.each([
  [{ host: 'other.example' }],
  [{ host: 'other.example', 'x-forwarded-host': 'mcp.example' }],
  [{ host: 'mcp.example', origin: 'https://other.example' }],
  [{ host: 'mcp.example', origin: 'http://mcp.example' }],
  [{ host: '127.0.0.1:3000', origin: 'http://127.0.0.1:3000' }],
])('a deployed server refuses %j', async (headers) => {
  expect((await post(headers)).status).toBe(403);
});

// Only Linux has more loopback addresses than one.
test.runIf(process.platform === 'linux')('it listens on the address that it is given', async () => {
  const origin = await deploy('127.0.0.2');
  expect(new URL(origin).hostname).toBe('127.0.0.2');
  expect((await post({ host: 'mcp.example' }, origin)).status).toBe(200);
});
