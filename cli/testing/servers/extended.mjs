// A stdio server with views and skills, all from the JSON file that it is given:
// { tools, plainTools, resources: { uri: contents }, skills }. `plainTools` are for a client without MCP Apps.
// `delays` has the milliseconds that a method's answer takes.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const {
  tools = [],
  plainTools = tools,
  resources = {},
  skills,
  delays = {},
} = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const extensions = skills && { 'io.modelcontextprotocol/skills': {} };
const drawsViews = (meta) =>
  meta['io.modelcontextprotocol/clientCapabilities'].extensions?.['io.modelcontextprotocol/ui'];

const answers = {
  'server/discover': () => ({
    supportedVersions: ['2026-07-28'],
    capabilities: { tools: {}, resources: {}, extensions },
  }),
  'tools/list': ({ _meta }) => ({ tools: drawsViews(_meta) ? tools : plainTools }),
  'tools/call': () => ({ content: [] }),
  'resources/list': () => ({ resources: [] }),
  'resources/templates/list': () => ({ resourceTemplates: [] }),
  'resources/read': ({ uri }) => resources[uri] && { contents: [{ uri, ...resources[uri] }] },
  'skills/list': () => Array.isArray(skills) && { skills },
  'skills/get': ({ uri }) => ({ skill: skills.find((skill) => skill.uri === uri) }),
};

function answer(method, params) {
  const version = params?._meta?.['io.modelcontextprotocol/protocolVersion'];
  if (version && version !== '2026-07-28') {
    const data = { supported: ['2026-07-28'], requested: version };
    return { error: { code: -32022, message: 'Unsupported version', data } };
  }
  if (!answers[method]) return { error: { code: -32601, message: 'No such method' } };
  const fields = version && answers[method](params);
  if (!fields) return { error: { code: -32602, message: 'Not found' } };
  const _meta = { 'io.modelcontextprotocol/serverInfo': { name: 'extended', version: '1' } };
  return { result: { resultType: 'complete', ttlMs: 0, cacheScope: 'public', _meta, ...fields } };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (delays[method]) await new Promise((done) => setTimeout(done, delays[method]));
  if (id !== undefined)
    console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer(method, params) }));
}
