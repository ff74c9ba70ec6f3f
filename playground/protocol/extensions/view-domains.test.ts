import { expect, test } from 'vitest';
import { NO_DOMAINS, readDomains } from './view-domains';

const connectingTo = (value, site?) => readDomains({ csp: { connectDomains: [value] } }, site);

test('origins are read by kind, once each, with the permissions', () => {
  const csp = {
    connectDomains: ['https://API.example.com/', 'https://api.example.com', 'ws://127.0.0.1:81'],
    resourceDomains: ['https://*.example.com'],
    frameDomains: ['https://player.example'],
    baseUriDomains: ['https://cdn.example'],
  };
  expect(readDomains({ csp, permissions: { camera: {}, microphone: null } })).toEqual({
    domains: {
      connect: ['https://api.example.com', 'ws://127.0.0.1:81'],
      resource: ['https://*.example.com'],
      frame: ['https://player.example'],
      baseUri: ['https://cdn.example'],
    },
    refused: [],
    permissions: ['camera'],
  });
});

test.each([undefined, null, 3, [], { csp: 'x' }, { csp: {} }])('%j asks for nothing', (meta) => {
  expect(readDomains(meta)).toEqual({ domains: NO_DOMAINS, refused: [], permissions: [] });
});

test.each([
  ['*', 'every host'],
  ['https://*', 'every host'],
  ['https://*:*', 'every host'],
  ['https://*.com', 'too many hosts'],
  ['http://*.0.0.1', 'too many hosts'],
  ["'self'", 'keyword'],
  ["'unsafe-eval'", 'keyword'],
  ['https:', 'scheme alone'],
  ['data:', 'scheme alone'],
  ['https://a.example; script-src *', 'add rules'],
  ['https://a.example https://b.example', 'add rules'],
  ['https://a.example\n', 'add rules'],
  ['https://a.example"><script>', 'add rules'],
  ['a.example', 'not an origin'],
  ['', 'not an origin'],
  ['https://a.example:*', 'not an origin'],
  ['https://a.example:70000', 'not an origin'],
  ['https://a.example/path', 'not an origin'],
  ['https://bank.example@a.example', 'not an origin'],
  ['https://bаnk.example', 'not an origin'],
  ['ftp://a.example', 'not an origin'],
])('%j is refused: %s', (value, why) => {
  const { domains, refused } = connectingTo(value);
  expect(domains).toEqual(NO_DOMAINS);
  expect(refused).toEqual([{ kind: 'connect', value, why: expect.stringContaining(why) }]);
});

test('a value of the wrong type is listed as JSON', () => {
  expect(connectingTo({ a: 1 }).refused).toMatchObject([{ value: '{"a":1}' }]);
  expect(readDomains({ csp: { frameDomains: 'https://a.example' } }).refused).toEqual([
    { kind: 'frame', value: 'https://a.example', why: 'frameDomains must be an array.' },
  ]);
});

test.each([
  ['http://127.0.0.1:4000', 'http://127.0.0.1:4000', true],
  ['http://127.0.0.1:4000', 'ws://localhost:04000', true],
  ['http://127.0.0.1:4000', 'http://rebound.example:4000', true],
  ['http://127.0.0.1:4000', 'http://127.0.0.1:4001', false],
  ['https://mcp.example.edu', 'http://MCP.example.edu', true],
  ['https://mcp.example.edu', 'wss://mcp.example.edu:443', true],
  ['https://mcp.example.edu', 'https://*.example.edu', true],
  ['https://mcp.example.edu', 'https://example.edu', false],
  ['https://mcp.example.edu', 'https://mcp.example.edu:8443', false],
])('on %s, %s counts as the site: %s', (site, value, isSite) => {
  expect(connectingTo(value, site).domains.connect).toHaveLength(isSite ? 0 : 1);
});
