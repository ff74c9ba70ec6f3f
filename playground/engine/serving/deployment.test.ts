import { expect, test } from 'vitest';
import { readOptions } from './deployment';

const PUBLIC_ORIGIN = 'https://mcp.example';
const read = (line, env = {}) => readOptions(line.split(' ').filter(Boolean), env);

test.each([
  ['--http', {}, 3000],
  ['--http', { PORT: '' }, 3000],
  ['--http', { PORT: '8080' }, 8080],
  ['--http --cors https://app.example', { PORT: '8080' }, 8080],
  ['--http 4000', { PORT: 'not read' }, 4000],
  ['--http --http 0', { PORT: '8080' }, 0],
])('"%s" with %j takes port %d, on this computer alone', (line, env, port) => {
  const options = read(line, { HOST: '0.0.0.0', ...env });
  expect([options.port, options.deployment]).toEqual([port, undefined]);
});

test('no variable turns stdio into HTTP', () => {
  const env = { PORT: '8080', LISTEN_ADDRESS: '0.0.0.0', PUBLIC_ORIGIN };
  expect(read('', env)).toEqual({ port: undefined, corsOrigins: [] });
});

test.each([
  [{ PUBLIC_ORIGIN: `${PUBLIC_ORIGIN}/` }, '127.0.0.1'],
  [{ PUBLIC_ORIGIN, LISTEN_ADDRESS: '0.0.0.0' }, '0.0.0.0'],
  [{ PUBLIC_ORIGIN, LISTEN_ADDRESS: '::' }, '::'],
])('%j listens on %s', (env, address) => {
  expect(read('--http', env).deployment).toEqual({ address, origin: PUBLIC_ORIGIN });
});

test.each([
  [{ LISTEN_ADDRESS: '0.0.0.0' }, 'also set PUBLIC_ORIGIN'],
  [{ LISTEN_ADDRESS: 'everywhere', PUBLIC_ORIGIN }, 'LISTEN_ADDRESS needs an IP address'],
  [{ PUBLIC_ORIGIN: 'mcp.example' }, 'PUBLIC_ORIGIN needs an origin'],
  [{ PUBLIC_ORIGIN: `${PUBLIC_ORIGIN}/mcp` }, 'PUBLIC_ORIGIN needs an origin'],
  [{ PUBLIC_ORIGIN: 'https://*.example' }, 'PUBLIC_ORIGIN needs an origin'],
  [{ PORT: 'eighty' }, 'PORT needs a port from 0 to 65535, not "eighty"'],
])('%j is refused', (env, message) => {
  expect(() => read('--http', env)).toThrow(message);
});
